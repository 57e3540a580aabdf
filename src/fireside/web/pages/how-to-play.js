import { findGame } from "../server/api.js";
import { setTitle, topBar } from "../shell/bar.js";
import { howToPlay } from "../shell/how-to-play.js";
import { draw } from "../ui/draw.js";
import { h } from "../ui/sketch.js";

/**
 * @param {HTMLElement} root
 * @param {string} name
 */
export async function howToPlayPage(root, name) {
  const { title } = await findGame(name);
  setTitle("Rules", title);
  draw(root, topBar({ title }), h("div", { class: "column reading" }, await howToPlay(name)));
}
