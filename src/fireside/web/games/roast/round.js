// The house rule under which the fire's round is finished, and one last round follows.

/** @import {View} from "./frame.js" */

/**
 * Whether the fire cards have all been drawn, and play goes on.
 * @param {View} view
 */
export function isDying({ last_seat, fires, fires_to_end, over }) {
  return last_seat !== undefined && fires >= fires_to_end && !over;
}

/** @param {View} view */
export function isLastRound({ in_last_round, over }) {
  return Boolean(in_last_round) && !over;
}

/**
 * Whether this seat's turn, as it begins, begins the last round.
 * @param {View} view
 * @param {number} seat
 */
export function opensLastRound(view, seat) {
  return isDying(view) && (seat || view.players) - 1 === view.last_seat;
}

/**
 * Whether this seat's last turn is behind it, so that its sticks can neither score nor rise.
 * @param {View} view
 * @param {number} seat
 */
export function isDone(view, seat) {
  const { last_seat = 0, players, turn } = view;
  const stillToCome = (/** @type {number} */ each) => (last_seat - each + players) % players;
  return isLastRound(view) && stillToCome(seat) > stillToCome(turn);
}
