// Loading a game's table into the page.

import { confirm } from "../ui/dialog.js";
import { h } from "../ui/draw.js";
import { say } from "../ui/notices.js";

/**
 * @param {string} game
 * @param {HTMLElement} root
 * @param {import("./kit/frame.js").Host["play"]} play
 * @returns {Promise<import("./kit/frame.js").Table>}
 */
export async function mountTable(game, root, play) {
  /** @type {[{mount: import("./kit/frame.js").Mount}, void]} */
  const [{ mount }] = await Promise.all([
    import(`./${game}/scene.js`),
    loadStyle(`/static/games/${game}/scene.css`),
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
