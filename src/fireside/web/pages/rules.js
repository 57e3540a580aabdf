import { fill, h } from "../dom.js";
import { findGame } from "../shell/api.js";
import { setTitle, topBar } from "../shell/bar.js";
import { rulesText } from "../shell/rules.js";

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export async function rulesPage(root, name) {
  const { title } = await findGame(name);
  setTitle("Rules", title);
  fill(root, topBar({ title }), h("div", { class: "column reading" }, await rulesText(name)));
}
