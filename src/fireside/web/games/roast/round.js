// The last round, under the house rule that lets it be finished once the fire is out.

/** @import {View} from "./frame.js" */

/** @param {View} view */
export function isLastRound({ last_seat, fires, fires_to_end, over }) {
  return last_seat !== undefined && fires >= fires_to_end && !over;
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
