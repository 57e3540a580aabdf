// This device's record, which lives in the browser and so outlasts any server's tables.

import { dayAt } from "./days.js";
import { blank, merged, withBegun, withGame } from "./ledger.js";
import { NewerRecord, readLedger } from "./reading.js";

/** @import {Outcome} from "../server/shapes.js" */
/** @import {Begun, Entry, Ledger} from "./ledger.js" */

/** @typedef {{id: string, outcome: Outcome | null, yours: number[]}} Played */

const KEY = "fireside.record";
// The server's clock says when a game began, and this device's which day it asked for.
const CLOCKS_MAY_DIFFER = 3600;
const WINS_TO_MOVE_UP = 3;

let trouble = "";
/** A page reads it many times over. @type {{text: string, ledger: Ledger} | undefined} */
let lastRead;

/** Why a game could not be recorded, if one could not. */
export const recordTrouble = () => trouble;

export function yourRecord() {
  try {
    return stored();
  } catch {
    return blank("");
  }
}

export function hasRecord() {
  const { games, begun } = yourRecord();
  return games.length + begun.length > 0;
}

/**
 * Adds whichever of these tables are new to it.
 * @param {Played[]} tables
 */
export function recordGames(tables) {
  const inOrder = tables.toSorted((a, b) => (a.outcome?.ended ?? 0) - (b.outcome?.ended ?? 0));
  quietly((ledger) => inOrder.reduce(withTable, ledger));
}

/** @param {Begun} begun */
export function recordBegun(begun) {
  quietly((ledger) => withBegun(ledger, begun));
}

/**
 * @param {string} text Another device's record.
 * @throws {Error} With a message fit to show. This device's record is then as it was.
 */
export function mergeRecord(text) {
  const theirs = readLedger(text);
  change((ledger) => merged(ledger, theirs));
}

/**
 * The level to try next, after enough wins in a row at this one with nothing but undo.
 * @param {string} game
 * @param {string} level
 * @param {string[]} levels
 */
export function nextLevel(game, level, levels) {
  const next = levels[levels.indexOf(level) + 1];
  // A game at the next level starts the count again, so going back down is not nagged at.
  const latest = yourRecord()
    .games.filter((each) => each.game === game && [level, next].includes(each.level ?? ""))
    .slice(0, WINS_TO_MOVE_UP);
  const wins = latest.filter(
    (each) => each.level === level && each.won && each.marks.every((mark) => mark === "undo"),
  );
  return next && wins.length === WINS_TO_MOVE_UP ? { level: next, wins: wins.length } : null;
}

/**
 * @param {Ledger} ledger
 * @param {Played} table
 */
function withTable(ledger, { id, outcome, yours }) {
  if (!outcome?.deal || yours.length === 0) return ledger;
  const { deal, game, preset, day, began, ended, players } = outcome;
  const you = yours.length === 1 ? players[yours[0]] : null;
  const rivals = new Set(players.filter((each) => each !== you).map(({ bot }) => bot));
  /** @type {Omit<Entry, "by" | "n">} */
  const entry = {
    deal,
    table: id,
    game,
    preset,
    day,
    ended: Math.floor(ended),
    score: you?.score ?? null,
    won: you?.won ?? false,
    marks: [...new Set(yours.flatMap((seat) => players[seat].marks))],
    level: rivals.size === 1 ? [...rivals][0] : null,
    board: { players: players.map(({ name, score, won }) => ({ name, score, won })), yours },
  };
  // It is the start that has to be on the day: a game may run past midnight.
  const onItsDay = day !== null && dayAt(new Date((began - CLOCKS_MAY_DIFFER) * 1000)) <= day;
  return withGame(ledger, entry, onItsDay);
}

function stored() {
  const text = localStorage.getItem(KEY);
  if (text === null) return blank(newDevice());
  try {
    if (lastRead?.text !== text) lastRead = { text, ledger: readLedger(text) };
    return lastRead.ledger;
  } catch (error) {
    if (error instanceof NewerRecord) throw error;
    trouble = "This browser’s record could not be read. It is set aside, and a new one begun.";
    localStorage.setItem(`${KEY}.damaged`, text);
    return blank(newDevice());
  }
}

/**
 * Reads afresh each time, so that what another tab has added stays.
 * @param {(ledger: Ledger) => Ledger} changed
 */
function change(changed) {
  try {
    const before = stored();
    const after = changed(before);
    if (after === before) return;
    const text = JSON.stringify(after);
    // Whatever could not be read back would cost the whole record.
    readLedger(text);
    localStorage.setItem(KEY, text);
  } catch (error) {
    if (error instanceof NewerRecord) {
      throw new Error("A newer Fireside keeps this browser’s record, so it is left as it is.");
    }
    if (!(error instanceof DOMException)) throw error;
    throw new Error("Your record cannot be kept: this browser’s storage is full or forbidden.");
  }
}

/**
 * A game goes on without its record. The front page says so, and tries again.
 * @param {(ledger: Ledger) => Ledger} changed
 */
function quietly(changed) {
  try {
    change(changed);
  } catch (error) {
    trouble = /** @type {Error} */ (error).message;
  }
}

function newDevice() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
