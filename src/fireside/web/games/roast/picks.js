// A pick is a seat, stick or card that a move is aimed at. The server and the page's `data-key`s
// call them by the same names: "seat 1", "stick 1b", "card gram".

/** @import {Frame} from "./frame.js" */

/**
 * @typedef {{kind: "card", card: string}
 *   | {kind: "seat", seat: number}
 *   | {kind: "stick", seat: number, index: number}} Target
 */

export const LETTERS = "abcd";

/**
 * What each pick stands for.
 * @param {Pick<Frame, "view" | "legend">} frame
 */
export function targetsOf({ view, legend }) {
  /** @type {Record<string, Target>} */
  const targets = {};
  for (const card of Object.keys(legend.cards)) targets[`card ${card}`] = { kind: "card", card };
  for (const [seat, sticks] of view.sticks.entries()) {
    targets[`seat ${seat}`] = { kind: "seat", seat };
    for (const index of sticks.keys())
      targets[`stick ${seat}${LETTERS[index]}`] = { kind: "stick", seat, index };
  }
  return targets;
}

/**
 * @param {Frame} frame
 * @param {string} pick
 */
export function stickAt(frame, pick) {
  const target = targetsOf(frame)[pick];
  return target.kind === "stick" ? frame.view.sticks[target.seat][target.index] : null;
}
