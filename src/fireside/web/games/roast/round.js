// How near the end is. Under a house rule the fire's round is finished, and one last round follows.

import { tr, trn } from "../../ui/i18n.js";

/** @import {Frame, Stick, View} from "./frame.js" */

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

/**
 * A stick rises only as its owner's turn ends, so after their last none is about to burn.
 * @param {View} view
 * @param {number} seat
 * @returns {(Stick | null)[]}
 */
export function sticksOf(view, seat) {
  const sticks = view.sticks[seat];
  return view.over || isDone(view, seat)
    ? sticks.map((stick) => stick && { ...stick, about_to_burn: false })
    : sticks;
}

/**
 * How long the game has left. It has a heading once the fire cards have all been drawn.
 * @param {Frame} frame
 * @returns {{heading?: string, words: string}}
 */
export function fireInWords({ view, seats }) {
  const left = view.fires_to_end - view.fires;
  const safe = view.fire_depth ? view.deck_size - view.fire_depth : 0;
  if (view.over) return { words: left ? tr("The night is over") : tr("The fire is out") };
  if (isLastRound(view)) {
    const last = view.last_seat ?? 0;
    const { name } = seats[last];
    const words = last === view.seat ? tr("You play last") : tr("{name} plays last", { name });
    return { heading: tr("Last round"), words };
  }
  // Translators: A short heading. The campfire has burned low, so the game is nearly over.
  if (isDying(view)) return { heading: tr("Fire’s low"), words: tr("One more round after this") };
  if (safe > 0) {
    // Translators: Keep it short. None of the deck's top {count} cards is a fire card, which brings the game's end nearer.
    const words = trn(
      "The fire is safe for {count} more draw",
      "The fire is safe for {count} more draws",
      safe,
    );
    return { words };
  }
  if (view.last_seat === undefined) {
    // Translators: Keep it short. Fire cards are drawn from the deck.
    const words = trn(
      "The game ends after {count} more fire card",
      "The game ends after {count} more fire cards",
      left,
    );
    return { words };
  }
  // Translators: Keep it short. Fire cards are drawn from the deck.
  const words = trn(
    "Last round comes after {count} more fire card",
    "Last round comes after {count} more fire cards",
    left,
  );
  return { words };
}
