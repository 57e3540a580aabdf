// How results and records are put into words.

import { counted, listed, named } from "../ui/words.js";
import { dayName } from "./days.js";
import { streaksOf, totalsOf } from "./record.js";

/** @import {Mark} from "../server/shapes.js" */
/** @import {Scoreboard} from "./shapes.js" */

/** @type {Partial<Record<Mark, string>>} */
const HELP = { hints: "hints", undo: "undo", bot: "a bot’s help" };

/**
 * As in "practice, with hints and undo", or nothing.
 * @param {Mark[]} marks
 */
export function withHelp(marks) {
  const help = marks.flatMap((mark) => HELP[mark] ?? []);
  const others = marks.filter((mark) => !HELP[mark]);
  return [...others, ...(help.length > 0 ? [`with ${listed(help)}`] : [])].join(", ");
}

/** @type {(score: number | string, marks: Mark[]) => string} */
export const scoreWithHelp = (score, marks) =>
  marks.length > 0 ? `${score} (${withHelp(marks)})` : String(score);

/**
 * As in "You won, 31 to 24" or "Ember won with 31, you 24".
 * @param {Scoreboard} board
 */
export function howItEnded({ players, yours }) {
  const you = yours.length === 1 ? players[yours[0]] : undefined;
  const winners = players.filter(({ won }) => won);
  const top = Math.max(...winners.map(({ score }) => score));
  if (winners.length === players.length) return `A tie at ${top}`;
  const names = listed(winners.map((each) => (each === you ? "You" : named(each.name))));
  if (you && !you.won) return `${names} won with ${top}, you\u00a0${you.score}`;
  return `${names} won, ${top} to ${Math.max(...players.flatMap((p) => (p.won ? [] : p.score)))}`;
}

/**
 * A game's record in one line, or nothing if it has not been played.
 * @param {string} game
 */
export function recordLine(game) {
  const totals = totalsOf(game);
  if (totals.length === 0) return "";
  // Prefer a preset's best score, since a home-made deck can be built to score anything.
  const { best, marks } = totals.find(({ preset }) => preset !== null) ?? totals[0];
  return `${winsLine(game)} · best\u00a0${scoreWithHelp(best, marks)}`;
}

/** @param {string} game */
export function winsLine(game) {
  /** @param {"played" | "won"} field */
  const total = (field) => totalsOf(game).reduce((sum, each) => sum + each[field], 0);
  return `${counted(total("won"), "win")} in ${counted(total("played"), "game")}`;
}

/** @param {string} game */
export function streakLine(game) {
  const { now } = streaksOf(game);
  return now > 0 ? `${now}-day streak` : "";
}

/** @type {(day: string) => string} */
export const dailyTitle = (day) => `Daily deal, ${dayName(day)}`;
