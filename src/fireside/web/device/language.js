// Which language this device reads: the one chosen here, or else the browser's first that we have.

import { recall, remember, storedText } from "./storage.js";

/**
 * What `core/po_files.py` makes of a PO file.
 * @typedef {object} Translation
 * @property {string} direction
 * @property {number[]} plurals The form that each count below 200 takes.
 * @property {Record<string, string | string[]>} messages
 */

/** @type {Translation} */
const ENGLISH = { direction: "ltr", plurals: [], messages: {} };
// Browsers may call Norwegian by any of three codes.
/** @type {Record<string, string>} */
const ALIASES = { no: "nb", nn: "nb" };
const REGION = /^[a-z]+(?:[-_][a-z]{4})?[-_]([a-z]{2}|\d{3})\b/i;

const listed = globalThis.document?.querySelector("meta[name=languages]")?.getAttribute("content");

/** The code of each language that there is a translation for, and English. */
export const LANGUAGES = (listed ?? "en").split(" ");

const browsers = globalThis.navigator?.languages ?? [];

const preferred = bestLanguage([recall("language"), ...browsers], LANGUAGES);

// With no network, a page in English is better than none.
export const translation = await fetchTranslation(preferred).catch(() => ENGLISH);

/** The language that the page is really in, as in "es". */
export const language = translation === ENGLISH ? "en" : preferred;

/** As in "es-MX", for dates and lists. Digits stay Western, as they are on the cards. */
export const locale = localeFor(language, browsers);

/**
 * @param {string} code
 * @returns {Promise<Translation>}
 */
export async function fetchTranslation(code) {
  if (code === "en") return ENGLISH;
  const response = await fetch(new URL(`../locales/${code}.json`, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} was refused.`);
  return response.json();
}

/**
 * Only the region is taken from the browser, whose tag may be one that `Intl` refuses: "en-US@posix".
 * @param {string} code
 * @param {readonly string[]} tags
 */
export function localeFor(code, tags) {
  const [, region] = tags.find((tag) => codeOf(tag) === code)?.match(REGION) ?? [];
  return new Intl.Locale(code, { region, numberingSystem: "latn" }).toString();
}

/**
 * Sets the language for the next page, and gives whether the browser let it be stored.
 * Choosing the browser's own language goes back to following the browser.
 * @param {string} code
 */
export function rememberLanguage(code) {
  const choice = code === bestLanguage(browsers, LANGUAGES) ? "" : code;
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
