// Which language this device wants: the one chosen here, or else the browser's first that we have.

import { recall, remember, storedText } from "./storage.js";

// Browsers may call Norwegian by any of three codes.
/** @type {Record<string, string>} */
const ALIASES = { no: "nb", nn: "nb" };

const listed = globalThis.document?.querySelector("meta[name=languages]")?.getAttribute("content");

/** The code of each language that there is a translation for, and English. */
export const LANGUAGES = (listed ?? "en").split(" ");

export const browserLanguages = globalThis.navigator?.languages ?? [];

export const preferredLanguage = bestLanguage([recall("language"), ...browserLanguages], LANGUAGES);

/**
 * Sets the language for the next page, and gives whether the browser let it be stored.
 * Choosing the browser's own language goes back to following the browser.
 * @param {string} code
 */
export function rememberLanguage(code) {
  const choice = code === bestLanguage(browserLanguages, LANGUAGES) ? "" : code;
  remember("language", choice);
  return storedText("fireside.language") === JSON.stringify(choice);
}

/**
 * @param {readonly string[]} wanted Tags such as "es-MX", the most wanted first.
 * @param {string[]} offered
 */
export function bestLanguage(wanted, offered) {
  return wanted.map(codeOf).find((code) => offered.includes(code)) ?? "en";
}

/** @param {string} tag As in "es-MX". Android's voices have "es_MX". */
export function codeOf(tag) {
  const [code] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(ALIASES, code) ? ALIASES[code] : code;
}
