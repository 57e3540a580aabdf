// Loading a game's table into the page.

import { h } from "../dom.js";
import { confirm } from "./dialog.js";
import { say } from "./notices.js";

/**
 * @param {string} game
 * @param {HTMLElement} root
 * @param {import("../types.js").Host["play"]} play
 * @returns {Promise<import("../types.js").Table>}
 */
export async function mountTable(game, root, play) {
  /** @type {[{mount: import("../types.js").Mount}, void]} */
  const [{ mount }] = await Promise.all([
    import(`../games/${game}/table.js`),
    loadStyle(`/static/games/${game}/table.css`),
  ]);
  return mount(root, { play, say, confirm });
}

/**
 * @param {string} href
 * @returns {Promise<void>}
 */
export function loadStyle(href) {
  return new Promise((resolve, reject) => {
    const onerror = () => reject(new Error("Part of the page did not load."));
    document.head.append(h("link", { rel: "stylesheet", href, onload: () => resolve(), onerror }));
  });
}

/**
 * The game's character.
 * @param {string} game
 */
export function cover(game) {
  return h("img", { class: "cover", src: `/static/games/${game}/cover.svg`, alt: "" });
}
