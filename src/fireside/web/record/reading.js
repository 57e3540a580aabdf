// Reading a record's text, from storage, a file or another device. Nothing in it is trusted.

import { FORMAT, VERSION } from "./ledger.js";

/** @import {Ledger} from "./ledger.js" */

/** Gives the value, with nothing more in it than is known, or throws. @typedef {(value: any, at: string) => unknown} Check */

export class NewerRecord extends Error {}

/**
 * @param {string} text
 * @returns {Ledger}
 * @throws {Error} With a message fit to show.
 */
export function readLedger(text) {
  let fields;
  try {
    fields = JSON.parse(text.trim());
  } catch {
    throw new Error("The record is cut short, or has been edited. Save it again.");
  }
  if (fields?.format !== FORMAT) throw new Error("It is not a record that Fireside saved.");
  if (fields.version > VERSION) throw new NewerRecord("A newer Fireside made that record.");
  return /** @type {Ledger} */ (LEDGER(fields, "record"));
}

/** @type {(test: (value: any) => boolean) => Check} */
const passing = (test) => (value, at) => {
  if (!test(value)) throw new Error(`The record is damaged, at ${at}.`);
  return value;
};

/** @type {(pattern: RegExp) => Check} */
const text = (pattern) => passing((value) => typeof value === "string" && pattern.test(value));

/** @type {(check: Check) => Check} */
const optional = (check) => (value, at) =>
  value === null || value === undefined ? value : check(value, at);

/** @type {(check: Check) => Check} */
const nullable = (check) => (value, at) => (value === null ? null : check(value, at));

/** @type {(most: number, check: Check) => Check} */
const list = (most, check) => (value, at) => {
  passing((items) => Array.isArray(items) && items.length <= most)(value, at);
  return /** @type {unknown[]} */ (value).map((item, n) => check(item, `${at}[${n}]`));
};

/** @type {(checks: Record<string, Check>) => Check} */
const shape = (checks) => (value, at) =>
  Object.fromEntries(
    Object.entries(checks).map(([name, check]) => [name, check(value?.[name], `${at}.${name}`)]),
  );

const word = text(/^[\w-]{1,40}$/);
// In any other case, a game or a deck would be kept but never shown.
const key = text(/^[a-z\d_-]{1,40}$/);
const whole = passing(Number.isSafeInteger);
const count = passing((value) => Number.isSafeInteger(value) && value >= 0);
const flag = passing((value) => typeof value === "boolean");
const day = passing(
  (value) => /^\d{4}-\d\d-\d\d$/.test(value) && Number.isFinite(Date.parse(value)),
);
const marks = list(4, text(/^(hints|undo|bot|resumed)$/));

const LEDGER = shape({
  format: passing((value) => value === FORMAT),
  version: passing((value) => value === VERSION),
  device: word,
  count,
  games: list(
    1000,
    shape({
      deal: word,
      by: word,
      n: count,
      table: word,
      game: key,
      preset: nullable(key),
      day: nullable(day),
      ended: count,
      score: nullable(whole),
      won: flag,
      marks,
      level: nullable(word),
      board: optional(
        shape({
          players: list(20, shape({ name: text(/^.{0,200}$/su), score: whole, won: flag })),
          yours: list(20, count),
        }),
      ),
    }),
  ),
  folded: list(
    1000,
    shape({
      by: word,
      through: count,
      ended: count,
      sums: list(
        100,
        shape({
          game: key,
          preset: nullable(key),
          played: count,
          won: count,
          helped: count,
          best: whole,
          marks,
        }),
      ),
    }),
  ),
  runs: list(1000, shape({ game: key, first: day, last: day })),
  begun: list(100, shape({ deal: word, table: word, game: key, day: nullable(day) })),
});
