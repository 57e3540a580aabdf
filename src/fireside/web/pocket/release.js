// What `fireside site` wrote about this release.

import { openPack } from "./packs.js";

/**
 * @typedef {{address: string, size: number}} Pack Its address is relative to this file.
 * @typedef {object} Release
 * @property {Record<"interpreter" | "python" | "fireside" | "readers", Pack>} packs
 * @property {Record<string, unknown>} answers To the routes that never change, by path.
 */

/** @type {Promise<Release> | undefined} */
let known;

export function release() {
  known ??= fetch(new URL("release.json", import.meta.url))
    .then((response) => response.json())
    .catch((error) => {
      known = undefined;
      throw error;
    });
  return known;
}

/**
 * Part of a translation: the engine's messages, or the answers that never change.
 * @param {string} language Any but English.
 * @param {"mo" | "answers"} part
 */
export function openTranslation(language, part) {
  return openPack({ address: `../locales/${language}.${part}.pack`, size: 0 }, () => {});
}
