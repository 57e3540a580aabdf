// Roast's moves, and the words for them.

import { counted, listed, named } from "../../ui/words.js";
import { targetsOf } from "./picks.js";

/** @import {Frame} from "./frame.js" */
/** @import {RoastLegend, RoastMoveDetails} from "./shapes.js" */

/**
 * @typedef {object} Move
 * @property {string} notation What the server calls it.
 * @property {string} verb
 * @property {string[]} cards Those that are roasted, swapped or used.
 * @property {string[]} picks What it is aimed at, in order. See picks.js.
 */

const ORDINALS = ["first", "second", "third", "fourth"];

/**
 * @param {string} notation
 * @param {RoastMoveDetails} details
 * @param {number} seat Whose move it is.
 * @returns {Move}
 */
export function moveOf(notation, { verb, cards, own_stick, picks = [] }, seat) {
  const own = own_stick ? [`stick ${seat}${own_stick}`] : [];
  return { notation, verb, cards, picks: [...own, ...picks] };
}

/**
 * A move that is aimed at nothing.
 * @param {"roast" | "swap" | "end"} verb
 * @param {string[]} cards
 * @returns {Move}
 */
export function plainMove(verb, cards = []) {
  return { notation: [verb, ...cards].join(" "), verb, cards, picks: [] };
}

/**
 * A move that gives up one of the player's own sticks.
 * @param {"smore" | "feed"} verb
 * @param {number} seat
 * @param {string} letter
 */
export function stickMove(verb, seat, letter) {
  return moveOf(`${verb} ${letter}`, { verb, cards: [], own_stick: letter }, seat);
}

/**
 * How many of a card the bears will take in place of a stick, or 0 if they will not.
 * @param {RoastLegend} legend
 * @param {string} card
 */
export function portionOf({ settings, cards }, card) {
  return settings.bears_demand
    ? (settings.bears_demand[card] ?? 0)
    : Number(cards[card].kind === "food");
}

/**
 * A card, seat or stick, as a player would point it out.
 * @param {Frame} frame
 * @param {string} pick
 * @param {number} seat Who is spoken to.
 * @param {boolean} inSight Whether the frame shows the moment in question.
 */
export function inWords(frame, pick, seat, inSight) {
  const { view, legend, seats } = frame;
  const target = targetsOf(frame)[pick];
  if (target.kind === "card") return legend.cards[target.card].name;
  if (target.kind === "seat") return named(seats[target.seat].name);
  const { seat: owner, index } = target;
  const whose = owner === seat ? "your" : `${named(seats[owner].name)}’s`;
  const stick = view.sticks[owner][index];
  if (!inSight || !stick) return `${whose} ${ORDINALS[index]} stick`;
  const others = view.sticks[owner].filter((_, n) => n !== index);
  if (!others.some((other) => other?.cards.length === stick.cards.length))
    return `${whose} stick with ${counted(stick.cards.length, "mallow")}`;
  if (!others.some((other) => other?.level === stick.level))
    return `${whose} stick at level ${stick.level}`;
  return `${whose} ${ORDINALS[index]} stick`;
}

/**
 * @param {Frame} frame
 * @param {Move} move
 * @param {number} seat
 * @param {boolean} inSight Whether the frame shows the moment of the move.
 */
export function describe(frame, { verb, cards, picks }, seat, inSight) {
  const { legend } = frame;
  const last = targetsOf(frame)[picks[picks.length - 1]];
  const names = listed(
    [...new Set(cards)].map((card) => {
      const copies = cards.filter((each) => each === card).length;
      return legend.cards[card].name + (copies > 1 ? ` ×${copies}` : "");
    }),
  );
  const things = picks.map((pick) => inWords(frame, pick, seat, inSight));
  switch (verb) {
    case "roast":
      return `Roast ${names}`;
    case "swap":
      return `Swap ${names}`;
    case "smore":
      return `Make a s’more from ${things[0]}`;
    case "feed": {
      const copies = last.kind === "card" ? portionOf(legend, last.card) : 1;
      return `Give the bears ${things[0]}${copies > 1 ? ` ×${copies}` : ""}`;
    }
    case "use": {
      const taken = last?.kind === "card" ? ` to take ${things.pop()}` : "";
      return `Use ${names}${things.length > 0 ? ` on ${listed(things)}` : ""}${taken}`;
    }
    default:
      return "End the turn";
  }
}
