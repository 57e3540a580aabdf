import { findGame } from "../server/api.js";
import { setTitle, topBar } from "../shell/bar.js";
import { rulesText } from "../shell/how-to-play.js";
import { fill, h } from "../ui/draw.js";

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export async function rulesPage(root, name) {
  const { title } = await findGame(name);
  setTitle("Rules", title);
  fill(root, topBar({ title }), h("div", { class: "column reading" }, await rulesText(name)));
}
