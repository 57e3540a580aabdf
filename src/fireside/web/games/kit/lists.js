// Working with lists of cards and moves, in which the same one may come twice.

/** @import {View} from "../../server/shapes.js" */

/**
 * Gives each card a key that tells it from its twins.
 * @param {string} place
 * @param {string[]} cards
 */
export function keyed(place, cards) {
  return cards.map((card, index) => {
    const twins = cards.slice(0, index).filter((other) => other === card).length;
    return { card, key: `${place} ${card} ${twins}` };
  });
}

/**
 * The next in a list, going round.
 * @param {string} current
 * @param {string[]} list
 */
export function after(current, list) {
  return list[(list.indexOf(current) + 1) % list.length];
}

/**
 * Takes one of each card out of a list, if it is there.
 * @param {string[] | null} list
 * @param {(string | null)[]} cards
 */
export function takeOut(list, cards) {
  for (const card of cards) {
    const index = card === null ? -1 : (list?.indexOf(card) ?? -1);
    if (index >= 0) list?.splice(index, 1);
  }
}

/**
 * Moves cards into or out of a hand, in a view that is being animated.
 * @param {View} view
 * @param {number} seat
 * @param {(string | null)[]} cards
 * @param {1 | -1} way
 */
export function changeHand(view, seat, cards, way) {
  view.hand_sizes[seat] += way * cards.length;
  if (seat !== view.seat) return;
  if (way < 0) takeOut(view.hand, cards);
  else view.hand?.push(...cards.filter((card) => card !== null));
}

/**
 * Whether two lists hold the same cards or moves, in any order.
 * @param {string[]} one
 * @param {string[]} other
 */
export function areAlike(one, other) {
  return String(one.toSorted()) === String(other.toSorted());
}
