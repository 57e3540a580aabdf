// Days, written as "2026-12-25". One starts at midnight on this device's own clock.

import { locale } from "../device/language.js";

const DAY = 86_400_000;

/** @param {Date} [time] */
export function dayAt(time = new Date()) {
  return written(Date.UTC(time.getFullYear(), time.getMonth(), time.getDate()));
}

/**
 * Counted on the calendar, so summer time makes no difference.
 * @param {string} from
 * @param {string} to
 */
export function daysBetween(from, to) {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY);
}

/** @param {string} day */
export function dayName(day) {
  return new Date(day).toLocaleDateString(locale, { dateStyle: "medium", timeZone: "UTC" });
}

/** @param {number} time */
function written(time) {
  return new Date(time).toISOString().slice(0, 10);
}
