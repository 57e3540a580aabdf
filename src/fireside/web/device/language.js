// The language that the page is in, and its translation. Importing this waits for that to arrive.

import { browserLanguages, codeOf, preferredLanguage } from "./preferred-language.js";

/**
 * What `core/po_files.py` makes of a PO file.
 * @typedef {object} Translation
 * @property {string} direction
 * @property {number[]} plurals The form that each count below 200 takes.
 * @property {Record<string, string | string[]>} messages
 */

/** @type {Translation} */
const ENGLISH = { direction: "ltr", plurals: [], messages: {} };
const REGION = /^[a-z]+(?:[-_][a-z]{4})?[-_]([a-z]{2}|\d{3})\b/i;

// With no network, a page in English is better than none.
export const translation = await fetchTranslation(preferredLanguage).catch(() => ENGLISH);

/** The language that the page is really in, as in "es". */
export const language = translation === ENGLISH ? "en" : preferredLanguage;

/** As in "es-MX", for dates and lists. Digits stay Western, as they are on the cards. */
export const locale = localeFor(language, browserLanguages);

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
