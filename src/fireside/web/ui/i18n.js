// Messages in this device's language. docs/programmers/translating.md has the rules.
//
// A message is one whole English sentence with named values: tr("{name} won.", { name }).
// Importing this waits for the translation, so even a constant can be translated.

import { translation } from "../device/language.js";

/** @typedef {Record<string, string | number | null | undefined>} Values */

const RTL_LETTER = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;
// A letter, or a number with a sign or a dash, which would otherwise end up on its other side.
const LTR_TEXT = /(?![\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc])\p{L}|[-+−]\d/u;
const PLACEHOLDER = /\{(\w+)\}/g;
const SIGNED = /[+−]\{\w+\}/g;

const messages = new Map(Object.entries(translation.messages));

/** "ltr" or "rtl". */
export const direction = translation.direction;

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function tr(message, values) {
  return filled(lookUp(message)?.[0] ?? message, values);
}

/**
 * A message whose form depends on a whole number, which it may show as `{count}`.
 * @param {string} singular
 * @param {string} plural
 * @param {number} count
 * @param {Values} [values]
 */
export function trn(singular, plural, count, values) {
  const size = Math.abs(count);
  const form = translation.plurals[size < 200 ? size : 100 + (size % 100)];
  const message = lookUp(singular)?.[form] || (size === 1 ? singular : plural);
  return filled(message, { count, ...values });
}

/**
 * For English that has two meanings. The context tells translators which this is.
 * @param {string} context
 * @param {string} message
 * @param {Values} [values]
 */
export function trc(context, message, values) {
  return filled(lookUp(`${context}\u0004${message}`)?.[0] ?? message, values);
}

/**
 * Puts elements into a translated message: withElements(tr("Read the {link}."), { link }).
 * @template Element
 * @param {string} text
 * @param {Record<string, Element>} elements
 * @returns {(string | Element)[]}
 */
export function withElements(text, elements) {
  return text
    .split(PLACEHOLDER)
    .map((part, index) => (index % 2 ? (elements[part] ?? `{${part}}`) : part));
}

/**
 * Keeps text that runs the other way, such as a name, from reordering the sentence around it.
 * @param {string} text
 */
export function isolated(text) {
  return (direction === "rtl" ? LTR_TEXT : RTL_LETTER).test(text) ? `\u2068${text}\u2069` : text;
}

/**
 * "+3", with its sign on the left in any language.
 * @param {number} points
 */
export function plus(points) {
  return filled("+{points}", { points });
}

/** @param {string} key */
function lookUp(key) {
  const found = messages.get(key);
  return typeof found === "string" ? [found] : found;
}

/**
 * @param {string} message
 * @param {Values} [values]
 */
function filled(message, values) {
  if (!values) return message;
  // Left alone, the sign of "+{points}" would go to the other side of its number.
  const signed = direction === "rtl" ? message.replace(SIGNED, "\u2066$&\u2069") : message;
  return signed.replace(PLACEHOLDER, (whole, name) =>
    Object.hasOwn(values, name) ? isolated(String(values[name] ?? "")) : whole,
  );
}
