// Roast's moves, and the words for them.

import { tr, trc, trn } from "../../ui/i18n.js";
import { listed } from "../../ui/words.js";
import { tallied } from "../kit/words.js";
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

const ORDINALS = [
  trc("which stick", "the first"),
  trc("which stick", "the second"),
  trc("which stick", "the third"),
  trc("which stick", "the fourth"),
];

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
 * A card, seat or stick, as the values of a message.
 * @typedef {object} Pointed
 * @property {"card" | "seat" | "own stick" | "stick"} kind
 * @property {string} name The card's, the player's, or that of the stick's owner.
 * @property {string} [which] What tells a stick from its owner's others.
 */

/**
 * @param {Frame} frame
 * @param {string} pick
 * @param {number} seat Who is spoken to.
 * @param {boolean} inSight Whether the frame shows the moment in question.
 * @returns {Pointed}
 */
export function pointOut(frame, pick, seat, inSight) {
  const { view, legend, seats } = frame;
  const target = targetsOf(frame)[pick];
  if (target.kind === "card") return { kind: "card", name: legend.cards[target.card].name };
  const { name } = seats[target.seat];
  if (target.kind === "seat") return { kind: "seat", name };
  const which = whichStick(inSight ? view.sticks[target.seat] : [], target.index);
  return { kind: target.seat === seat ? "own stick" : "stick", name, which };
}

/**
 * @param {Frame["view"]["sticks"][number]} sticks
 * @param {number} index
 */
function whichStick(sticks, index) {
  const stick = sticks[index];
  const others = sticks.filter((_, n) => n !== index);
  if (!stick) return ORDINALS[index];
  if (!others.some((other) => other?.cards.length === stick.cards.length))
    return trn("{count} mallow", "{count} mallows", stick.cards.length);
  if (!others.some((other) => other?.level === stick.level))
    return tr("level {level}", { level: stick.level });
  return ORDINALS[index];
}

/**
 * @param {Frame} frame
 * @param {Move} move
 * @param {number} seat
 * @param {boolean} inSight Whether the frame shows the moment of the move.
 */
export function describe(frame, { verb, cards, picks }, seat, inSight) {
  const { legend } = frame;
  const names = tallied(cards.map((card) => legend.cards[card].name));
  const things = picks.map((pick) => pointOut(frame, pick, seat, inSight));
  switch (verb) {
    case "roast":
      // Translators: An instruction. {cards} is a list of cards' names.
      return tr("Roast {cards}", { cards: names });
    case "swap":
      // Translators: An instruction, to discard these cards and draw as many.
      return tr("Swap {cards}", { cards: names });
    case "smore":
      // Translators: {which} tells the stick from another: "3 mallows", "level 2" or "the first".
      return tr("Make a s’more from your stick ({which})", things[0]);
    case "feed": {
      const given = targetsOf(frame)[picks[0]];
      if (given.kind !== "card") return tr("Give the bears your stick ({which})", things[0]);
      const portion = Array(portionOf(legend, given.card)).fill(things[0].name);
      return tr("Give the bears {cards}", { cards: tallied(portion) });
    }
    case "use":
      return describeUse(names, things);
    default:
      return tr("End the turn");
  }
}

/**
 * @param {string} card The special's name.
 * @param {Pointed[]} things
 */
function describeUse(card, things) {
  const values = { card, ...things.at(-1) };
  switch (things.map(({ kind }) => kind).join()) {
    case "":
      return tr("Use {card}", values);
    case "seat":
      return tr("Use {card} on {name}", values);
    case "card":
      // Translators: {taken} is a card from the discards.
      return tr("Use {card} to take {taken}", { card, taken: things[0].name });
    case "own stick":
      // Translators: {which} tells the stick from another: "3 mallows", "level 2" or "the first".
      return tr("Use {card} on your stick ({which})", values);
    case "stick":
      // Translators: {which} tells the stick from another: "3 mallows", "level 2" or "the first".
      return tr("Use {card} on {name}’s stick ({which})", values);
    case "own stick,stick": {
      const both = { ...values, own: things[0].which };
      // Translators: {own} and {which} each tell a stick from another, as "3 mallows" does.
      return tr("Use {card} on your stick ({own}) and {name}’s stick ({which})", both);
    }
    default: {
      const choices = listed(things.map(nameOf));
      // Translators: {choices} is a list of players, sticks and cards.
      return tr("Use {card} with these choices: {choices}", { card, choices });
    }
  }
}

/** @param {Pointed} thing */
function nameOf(thing) {
  // Translators: In a list. {which} is such as "3 mallows".
  if (thing.kind === "own stick") return tr("your stick ({which})", thing);
  // Translators: In a list. {which} is such as "3 mallows".
  return thing.kind === "stick" ? tr("{name}’s stick ({which})", thing) : thing.name;
}
