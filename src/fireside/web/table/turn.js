// Whose move it is, from this device's side.

import { named } from "../ui/words.js";

/** @import {GameState} from "../server/protocol.js" */

/**
 * Whether someone at this device has to move.
 * @param {GameState} state
 */
export function isOurMove({ view, you, table }) {
  return view.to_act !== null && you.seats.includes(view.to_act) && !table.seats[view.to_act].bot;
}

/**
 * Whether the device must be passed to another of its players.
 * @param {GameState} state
 */
export function needsHandOver(state) {
  return isOurMove(state) && state.view.to_act !== state.you.seat;
}

/** @param {GameState} state */
export function turnText(state) {
  const { view, you, table } = state;
  if (view.to_act === null) return "Game over";
  const whose =
    isOurMove(state) && you.seats.length === 1
      ? "Your"
      : `${named(table.seats[view.to_act].name)}’s`;
  // A seat can be called on in the middle of another's turn.
  return `${whose} ${view.to_act === view.turn ? "turn" : "move"}`;
}

/**
 * @param {GameState} state
 * @returns {import("../games/kit/frame.js").Frame}
 */
export function frameOf({ view, legend, guide, revealed, table }) {
  const seats = table.seats.map(({ name, bot, connected }) => ({
    name: name ?? "",
    bot,
    connected,
  }));
  return { view, legend, guide, revealed, seats };
}
