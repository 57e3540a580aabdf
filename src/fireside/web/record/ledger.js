// A record as plain data: adding to it, merging two, and adding it up. docs/formats.md has its form.
//
// Each game is numbered by the device that first recorded it. The oldest are folded into sums for
// that device, which say how far they reach. So two records can be merged any number of times.

import { daysBetween } from "./days.js";

/** @import {Mark} from "../server/shapes.js" */

export const FORMAT = "fireside record";
export const VERSION = 1;
const KEPT = { games: 1000, scoreboards: 30, runs: 100, begun: 30 };

/**
 * @typedef {object} Entry
 * @property {string} deal
 * @property {string} by
 * @property {number} n
 * @property {string} table
 * @property {string} game
 * @property {string | null} preset
 * @property {string | null} day
 * @property {number} ended
 * @property {number | null} score Null if several people played on the device.
 * @property {boolean} won
 * @property {Mark[]} marks
 * @property {string | null} level If every rival was a bot of one level.
 * @property {Scoreboard} [board] Only the latest games have one.
 */

/** @typedef {{players: {name: string, score: number, won: boolean}[], yours: number[]}} Scoreboard */

/**
 * Games with one deck. `helped` counts the wins that have a mark, and `marks` are the best score's.
 * @typedef {Pick<Entry, "game" | "preset" | "marks"> & Record<"played" | "won" | "helped" | "best", number>} Sum
 */

/** @typedef {{by: string, through: number, ended: number, sums: Sum[]}} Folded */
/** Days in a row with a daily deal. @typedef {{game: string, first: string, last: string}} Run */
/** @typedef {{deal: string, table: string, game: string, day: string | null}} Begun */

/**
 * @typedef {object} Ledger
 * @property {string} format
 * @property {number} version
 * @property {string} device
 * @property {number} count How many games this device has numbered.
 * @property {Entry[]} games The latest first.
 * @property {Folded[]} folded
 * @property {Run[]} runs
 * @property {Begun[]} begun The latest first.
 */

/** @type {(device: string) => Ledger} */
export const blank = (device) => ({
  format: FORMAT,
  version: VERSION,
  device,
  count: 0,
  games: [],
  folded: [],
  runs: [],
  begun: [],
});

/**
 * A deal counts once, so a game that is seen or played again changes nothing.
 * @param {Ledger} ledger
 * @param {Omit<Entry, "by" | "n">} game
 * @param {boolean} onItsDay
 * @returns {Ledger}
 */
export function withGame(ledger, game, onItsDay) {
  const known =
    ledger.games.some(({ deal }) => deal === game.deal) ||
    ledger.folded.some(({ ended }) => game.ended <= ended);
  if (known) return ledger;
  const count = ledger.count + 1;
  const run = game.day && onItsDay ? [{ game: game.game, first: game.day, last: game.day }] : [];
  const games = [...ledger.games, { ...game, by: ledger.device, n: count }];
  return tidied({ ...ledger, count, games, runs: [...ledger.runs, ...run] });
}

/** @type {(ledger: Ledger, begun: Begun) => Ledger} */
export const withBegun = (ledger, begun) => tidied({ ...ledger, begun: [begun, ...ledger.begun] });

/**
 * @param {Ledger} ours
 * @param {Ledger} theirs
 * @returns {Ledger}
 */
export function merged(ours, theirs) {
  const furthestFirst = [...ours.folded, ...theirs.folded].sort((a, b) => b.through - a.through);
  const folded = firstOfEach(furthestFirst, ({ by }) => by);
  const firstTryFirst = [...ours.games, ...theirs.games].sort(earlier);
  const games = firstOfEach(firstTryFirst, ({ deal }) => deal).filter(
    ({ by, n }) => !folded.some((sums) => sums.by === by && n <= sums.through),
  );
  const count = theirs.device === ours.device ? Math.max(ours.count, theirs.count) : ours.count;
  const runs = [...ours.runs, ...theirs.runs];
  return tidied({ ...ours, count, games, folded, runs, begun: [...ours.begun, ...theirs.begun] });
}

/**
 * One game's sums for each deck, the best score first.
 * @param {Ledger} ledger
 * @param {string} game
 */
export function sumsOf({ folded, games }, game) {
  const all = added([...folded.flatMap(({ sums }) => sums), ...games.flatMap(sumOf)]);
  return all.filter((sum) => sum.game === game).sort((a, b) => b.best - a.best);
}

/**
 * A streak stands until a whole day has been missed.
 * @param {Ledger} ledger
 * @param {string} game
 * @param {string} today
 */
export function streaksOf({ runs }, game, today) {
  const own = runs.filter((run) => run.game === game);
  const standing = own.filter(({ last }) => daysBetween(last, today) <= 1);
  return { now: Math.max(0, ...standing.map(length)), longest: Math.max(0, ...own.map(length)) };
}

/**
 * In order, and within its bounds.
 * @param {Ledger} ledger
 * @returns {Ledger}
 */
function tidied(ledger) {
  let games = ledger.games.toSorted((a, b) => earlier(b, a));
  let { folded } = ledger;
  while (games.length > KEPT.games) {
    const { by, ended } = games[games.length - 1];
    // A device's games are folded in the order in which it numbered them.
    const through = Math.min(...games.filter((each) => each.by === by).map(({ n }) => n));
    const going = games.filter((each) => each.by === by && each.n === through);
    const before = folded.find((each) => each.by === by);
    const sums = added([...(before?.sums ?? []), ...going.flatMap(sumOf)]);
    folded = [...folded.filter((each) => each !== before), { by, through, ended, sums }];
    games = games.filter((each) => !going.includes(each));
  }
  return {
    ...ledger,
    games: games.map((game, n) => (n < KEPT.scoreboards ? game : { ...game, board: undefined })),
    folded,
    runs: joined(ledger.runs),
    begun: firstOfEach(ledger.begun, ({ deal }) => deal).slice(0, KEPT.begun),
  };
}

/**
 * Runs that touch become one. Each game keeps its latest, and its longest.
 * @param {Run[]} runs
 */
function joined(runs) {
  /** @type {Run[]} */
  const whole = [];
  for (const run of runs.toSorted((a, b) => daysBetween(b.first, a.first))) {
    const open = whole.findLast(({ game }) => game === run.game);
    if (!open || daysBetween(open.last, run.first) > 1) whole.push({ ...run });
    else if (run.last > open.last) open.last = run.last;
  }
  const longestFirst = whole.toSorted((a, b) => length(b) - length(a));
  const longest = firstOfEach(longestFirst, ({ game }) => game);
  return whole.filter((run, n) => n >= whole.length - KEPT.runs || longest.includes(run));
}

/** @type {(run: Run) => number} */
const length = ({ first, last }) => daysBetween(first, last) + 1;

/** @type {(a: Entry, b: Entry) => number} */
const earlier = (a, b) => a.ended - b.ended || a.by.localeCompare(b.by, "en");

/** @type {(entry: Entry) => Sum[]} */
function sumOf({ game, preset, score, won, marks }) {
  if (score === null) return [];
  const helped = Number(won && marks.length > 0);
  return [{ game, preset, played: 1, won: Number(won), helped, best: score, marks }];
}

/** @param {Sum[]} sums */
function added(sums) {
  /** @type {Map<string, Sum>} */
  const decks = new Map();
  // Of two equal scores, the one with less help is the best.
  for (const sum of sums.toSorted((a, b) => b.best - a.best || a.marks.length - b.marks.length)) {
    const key = `${sum.game} ${sum.preset}`;
    const total = decks.get(key) ?? { ...sum, played: 0, won: 0, helped: 0 };
    total.played += sum.played;
    total.won += sum.won;
    total.helped += sum.helped;
    decks.set(key, total);
  }
  return [...decks.values()];
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {(item: Item) => string} keyOf
 */
function firstOfEach(items, keyOf) {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
