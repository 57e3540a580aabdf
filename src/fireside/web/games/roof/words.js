// Roof's moves and board in words. Nothing on the table is labelled, so these say where it lies.

import { capitalised, counted, listed } from "../../ui/words.js";
import { areAlike } from "../kit/lists.js";
import { centreOf, ringOf, TRACKS, tileOn } from "./cells.js";
import { cardsPaid } from "./payment.js";

/** @import {View} from "./frame.js" */
/** @import {RoofLegend, RoofMoveDetails} from "./shapes.js" */

/**
 * @param {RoofLegend} legend
 * @param {string} card
 */
export function cardName(legend, card) {
  return `${legend.cards[card].symbol} ${legend.cards[card].value}`;
}

/**
 * @param {RoofMoveDetails} move
 * @param {RoofLegend} legend
 * @param {View | null} view The board on which it is to be played, if that is known.
 */
export function describeMove({ verb, card, cells = [] }, legend, view) {
  const name = card && cardName(legend, card);
  switch (verb) {
    case "draw":
      return name ? `Take ${name} from the market` : "Draw from the deck";
    case "line":
      return `Play ${lineName(cells, view)}`;
    case "discard":
      return `Discard ${name}`;
    case "keep":
      return `Keep ${name}`;
    case "carry":
      return `Carry the ${stackName(cells[0], view)} to ${spaceName(cells[1])}`;
    default:
      return "End the turn";
  }
}

/**
 * A gesture that pays, by the cards that it keeps or, where those tell nothing, that it discards.
 * @param {RoofMoveDetails[]} moves
 * @param {RoofMoveDetails[]} beside
 * @param {string} opening Its first move, in words.
 * @param {RoofLegend} legend
 */
export function describePayment(moves, beside, opening, legend) {
  const { keep, discard } = cardsPaid(moves);
  const isLine = moves[0].verb === "line";
  const sameLine = beside[0]?.verb === "line" && String(moves[0].cells) === String(beside[0].cells);
  const keepsAlike = (!isLine || sameLine) && areAlike(keep, cardsPaid(beside).keep);
  const [verb, cards] =
    discard.length > 0 && (keep.length === 0 || keepsAlike) ? ["discard", discard] : ["keep", keep];
  const words = `${verb} ${listed(cards.map((card) => cardName(legend, card)))}`;
  return isLine ? `${opening}, and ${words}` : capitalised(words);
}

/**
 * @param {string[]} cells
 * @param {View | null} view
 */
export function lineName(cells, view) {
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
