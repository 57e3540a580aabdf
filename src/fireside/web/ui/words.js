// Small pieces of wording that several screens share.

import { language, locale } from "../device/language.js";
import { isolated } from "./i18n.js";

/** @import {NarratedEvent} from "../server/shapes.js" */

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * The engine words its refusals as clauses.
 * @param {string} clause
 */
export function sentence(clause) {
  return capitalised(clause) + (/[.!?…]["”]?$/.test(clause) ? "" : ".");
}

/**
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** @param {string[]} words */
export function listed(words) {
  // British English puts no comma before "and", as the server's lists do not.
  return new Intl.ListFormat(language === "en" ? "en-GB" : locale).format(words.map(isolated));
}

/** @param {string} level */
export function botLabel(level) {
  return `${capitalised(level)} bot`;
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
}

/** @param {number} then In Unix seconds. */
export function moment(then) {
  const date = new Date(then * 1000);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(locale, {
    dateStyle: today ? undefined : "medium",
    timeStyle: "short",
  });
}

/** @param {number} then In Unix seconds. */
export function ago(then) {
  const minutes = Math.floor((Date.now() / 1000 - then) / 60);
  if (minutes < 1) return "Just now";
  const format = new Intl.RelativeTimeFormat(locale, { style: "short" });
  if (minutes < 60) return format.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? format.format(-hours, "hour") : format.format(-Math.floor(hours / 24), "day");
}

/**
 * Keeps a right-to-left name from reordering the sentence around it.
 * @param {string | null} name
 */
export function named(name) {
  return /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/.test(name ?? "")
    ? `\u2068${name}\u2069`
    : (name ?? "");
}

/**
 * Whether an event belongs in the story of a game. The banner already says whose turn it is.
 * @param {NarratedEvent} event
 */
export function isTold({ kind, text }) {
  return text !== null && kind !== "turn";
}

/** @param {NarratedEvent[]} events */
export function told(events) {
  return events
    .filter(isTold)
    .map(({ text }) => text)
    .join(" ");
}
