// Fetching a game's files. Its folder holds scene.js, scene.css and cover.svg.

import { make } from "../ui/draw.js";
import { h } from "../ui/sketch.js";

/** @import {Play, Scene} from "./kit/scene.js" */

/**
 * @param {string} game
 * @param {Play} play
 */
export async function loadScene(game, play) {
  /** @type {[{default: new (play: Play) => Scene}, unknown]} */
  const [{ default: GameScene }] = await Promise.all([
    import(`./${game}/scene.js`),
    loadStyle(`/static/games/${game}/scene.css`),
  ]);
  return new GameScene(play);
}

/**
 * The game's character.
 * @param {string} game
 */
export function cover(game) {
  return h("img", { class: "cover", src: `/static/games/${game}/cover.svg`, alt: "" });
}

/**
 * A page plays one game after another, and keeps the style of only the latest.
 * @param {string} href
 */
async function loadStyle(href) {
  const earlier = document.querySelectorAll("link[data-scene]");
  await new Promise((onload, reject) => {
    const onerror = () => reject(new Error("Part of the page did not load."));
    const link = h("link", { rel: "stylesheet", href, "data-scene": true, onload, onerror });
    document.head.append(make(link));
  });
  for (const link of earlier) link.remove();
}
