// Roof's moves and board in words. Nothing on the table is labelled, so these say where it lies.

import { capitalised, counted, listed } from "../../ui/words.js";
import { areAlike } from "../kit/parts.js";
import { cellsOf, centreOf, ringOf, TRACKS, tileOn } from "./cells.js";
import { cardsPaid } from "./payment.js";
import { cardName } from "./pieces.js";

/** @import {View} from "./frame.js" */
/** @import {RoofLegend} from "./shapes.js" */

/**
 * @param {string} move
 * @param {RoofLegend} legend
 * @param {View | null} view The board on which it is to be played, if that is known.
 */
export function describeMove(move, legend, view) {
  const [verb, first, second] = move.split(" ");
  const card = () => cardName(legend, first);
  switch (verb) {
    case "draw":
      return first === "deck" ? "Draw from the deck" : `Take ${card()} from the market`;
    case "line":
      return `Play ${lineName(move, view)}`;
    case "discard":
      return `Discard ${card()}`;
    case "keep":
      return `Keep ${card()}`;
    case "carry":
      return `Carry the ${stackName(first, view)} to ${spaceName(second)}`;
    default:
      return "End the turn";
  }
}

/**
 * A gesture that pays, by the cards that it keeps or, where those tell nothing, that it discards.
 * @param {string[]} moves
 * @param {string[]} beside
 * @param {string} opening Its first move, in words.
 * @param {RoofLegend} legend
 */
export function describePayment(moves, beside, opening, legend) {
  const { keep, discard } = cardsPaid(moves);
  const isLine = moves[0].startsWith("line ");
  const keepsAlike = (!isLine || moves[0] === beside[0]) && areAlike(keep, cardsPaid(beside).keep);
  const [verb, cards] =
    discard.length > 0 && (keep.length === 0 || keepsAlike) ? ["discard", discard] : ["keep", keep];
  const words = `${verb} ${listed(cards.map((card) => cardName(legend, card)))}`;
  return isLine ? `${opening}, and ${words}` : capitalised(words);
}

/**
 * @param {string} line
 * @param {View | null} view
 */
export function lineName(line, view) {
  const cells = cellsOf(line);
  const track = trackOf(cells);
  if (view) {
    const [first, last] = [cells[0], cells[cells.length - 1]].map((cell) => tileOn(view, cell));
    return `the line of ${cells.length} from ${first} to ${last} in the ${track}`;
  }
  const sides = cells.filter((cell) => ringOf(cell) > 0).map(sideOf);
  const reach = [...new Set(sides)].map(
    (side) => `${sides.filter((each) => each === side).length} ${side}`,
  );
  const where = reach.length ? `${listed(reach)} the House` : "all in the House";
  return `a line of ${cells.length} in the ${track} (${where})`;
}

/**
 * @param {string} cell In the House.
 * @param {View | null} view
 */
export function stackName(cell, view) {
  const { x, y } = centreOf(cell);
  const symbol = view && tileOn(view, cell);
  return `${y < 0 ? "upper" : "lower"} ${x < 0 ? "left" : "right"} ${symbol ?? "tile"}`;
}

/** @param {string} cell In the Yard. */
export function spaceName(cell) {
  return `the ${trackOf([cell])}, ${sideOf(cell)} the House`;
}

/**
 * Each row and column from end to end, for a screen reader.
 * @param {View} view
 */
export function boardInWords(view) {
  /** @param {string} cell */
  const tile = (cell) => {
    const stack = view.house[cell];
    if (!stack) return view.yard[cell] ?? [];
    return stack.top ? `${stack.top} in the House (${counted(stack.height, "tile")})` : "a gap";
  };
  return Object.entries(TRACKS).map(
    ([name, cells]) => `The ${name}: ${cells.flatMap(tile).join(", ")}.`,
  );
}

/** @param {string[]} cells */
function trackOf(cells) {
  return Object.keys(TRACKS).find((name) => cells.every((cell) => TRACKS[name].includes(cell)));
}

/** @param {string} cell In the Yard. */
function sideOf(cell) {
  const { x, y } = centreOf(cell);
  if (Math.abs(x) > 1) return x < 0 ? "left of" : "right of";
  return y < 0 ? "above" : "below";
}
