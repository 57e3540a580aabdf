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

/** @param {string} href */
function loadStyle(href) {
  const links = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("link"));
  if ([...links].some((link) => link.sheet && link.href.endsWith(href))) return null;
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error("Part of the page did not load."));
    document.head.append(make(h("link", { rel: "stylesheet", href, onload, onerror })));
  });
}
