// What a hint lights up. Whatever is lit is a step towards the hinted move, and nothing else is.

import { keyed, takeOut } from "../kit/lists.js";

/** @import {Aim} from "./aim.js" */
/** @import {Move} from "./moves.js" */
/** @import RoastScene from "./scene.js" */

/**
 * The keys of the cards, buttons and sticks to light.
 * @param {RoastScene} scene
 * @returns {string[]}
 */
export function lit(scene) {
  const { hint, aim, warning } = scene;
  if (!hint || scene.hold) return [];
  if (warning) return [warning.notation === hint ? "burn" : "cancel"];
  const move = scene.moveCalled(hint);
  const { verb, cards, picks } = move;
  if (aim) return [...picks, nextInAiming(aim, verb === "use" ? cards[0] : null, picks)];
  if (!scene.choosing || ["smore", "feed", "end"].includes(verb)) return wholeMove(move);
  const changes = cardsToTap(scene, cards);
  const ready = verb === "roast" ? scene.roast.notation === hint : changes.length === 0;
  // Roast may be ready with nothing picked, and then its cards are lit to show which they are.
  // A stick is not lit until it can be aimed at: before that, a tap on it would make a s'more.
  return [...changes, ...(ready ? [verb] : [])];
}

/**
 * The keys to mark for the move that the hint is compared with.
 * @param {RoastScene} scene
 * @param {string[]} lit
 * @returns {string[]}
 */
export function compared(scene, lit) {
  const { hint, other, aim } = scene;
  if (!other || scene.hold || scene.warning) return [];
  const move = scene.moveCalled(other);
  const { verb, cards, picks } = move;
  if (aim) return verb === "use" && cards[0] === aim.card ? picks : [];
  if (!hint || !scene.choosing) return wholeMove(move);
  const hinted = scene.moveCalled(hint);
  // What the hint has yet to light must not look like the other move's alone.
  const toCome = wholeMove(hinted).filter((key) => !lit.includes(key));
  const sameSpecial = verb === "use" && hinted.verb === "use" && hinted.cards[0] === cards[0];
  const unmarked = sameSpecial ? [...toCome, ...picks] : toCome;
  return wholeMove(move).filter((key) => !unmarked.includes(key));
}

/**
 * The keys of a move's button, cards and targets.
 * @param {Move} move
 */
function wholeMove({ notation, verb, cards, picks }) {
  if (verb === "smore") return [notation];
  if (verb === "feed") return [notation, ...picks];
  return [verb, ...keyed("hand", cards).map(({ key }) => key), ...picks];
}

/**
 * The cards still to be picked, and those picked by mistake. Any twin will do for another.
 * @param {RoastScene} scene
 * @param {string[]} cards
 */
function cardsToTap({ hand, selection }, cards) {
  const wanted = [...cards];
  const claim = (/** @type {string} */ card) => {
    const found = wanted.includes(card);
    takeOut(wanted, [card]);
    return found;
  };
  const extra = hand.filter(({ card, key }) => selection.has(key) && !claim(card));
  const missing = hand.filter(({ card, key }) => !selection.has(key) && claim(card));
  return [...extra, ...missing].map(({ key }) => key);
}

/**
 * @param {Aim} aim
 * @param {string | null} card
 * @param {string[]} picks
 */
function nextInAiming(aim, card, picks) {
  if (aim.card !== card || aim.picks.some((pick, n) => pick !== picks[n])) return "cancel";
  const next = picks[aim.picks.length];
  const place = aim.placeOf(next);
  return aim.isCard(next) || aim.pointed === place ? `aim ${next}` : `point ${place}`;
}
