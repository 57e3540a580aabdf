// The cards that a player is about to give up: which to keep, and which to discard.

import { keyed, takeOut } from "../kit/lists.js";

/** @import {Payment as Suggestion, RoofMoveDetails} from "./shapes.js" */

/** @typedef {{card: string, key: string, keep: boolean}} Entry */

/**
 * The cards that a gesture keeps, and those that it discards.
 * @param {RoofMoveDetails[]} moves
 */
export function cardsPaid(moves) {
  const cards = (/** @type {string} */ fate) =>
    moves.flatMap(({ verb, card }) => (verb === fate && card ? [card] : []));
  return { keep: cards("keep"), discard: cards("discard") };
}

/**
 * The cards that tell a gesture from another: those that it alone keeps, or else alone discards.
 * @param {RoofMoveDetails[]} moves
 * @param {RoofMoveDetails[]} beside
 */
export function cardsApart(moves, beside) {
  const [{ keep, discard }, other] = [cardsPaid(moves), cardsPaid(beside)];
  takeOut(keep, other.keep);
  takeOut(discard, other.discard);
  return keep.length > 0 ? keep : discard;
}

export class Payment {
  /**
   * @param {Suggestion} suggestion
   * @param {string | null} line The line to play first, unless it is already played.
   */
  constructor({ keep, discard }, line) {
    this.line = line;
    /** How many cards it takes. */
    this.size = keep.length + discard.length;
    /**
     * The first is the next to be swapped out. One that the player has just chosen comes last.
     * @type {Entry[]}
     */
    this.entries = keyed("hand", [...discard, ...keep]).map((entry, index) => ({
      ...entry,
      keep: index >= discard.length,
    }));
  }

  get kept() {
    return this.entries.filter(({ keep }) => keep).map(({ card }) => card);
  }

  get discarded() {
    return this.entries.filter(({ keep }) => !keep).map(({ card }) => card);
  }

  /** How many cards are still to be picked. */
  get missing() {
    return this.size - this.entries.length;
  }

  get moves() {
    return [
      ...(this.line ? [this.line] : []),
      ...this.discarded.map((card) => `discard ${card}`),
      ...this.kept.map((card) => `keep ${card}`),
    ];
  }

  /** @param {string} key */
  entryFor(key) {
    return this.entries.find((entry) => entry.key === key);
  }

  /**
   * What pressing a card does: one that is in changes places between kept and discarded, and
   * one that is out stands in for one like it. `null` if there is nothing to change with.
   * @param {{card: string, key: string}} pressed
   * @param {(card: string) => boolean} alike
   */
  change(pressed, alike) {
    const own = this.entryFor(pressed.key);
    const other = this.entries.find(({ card, keep }) => (own ? keep !== own.keep : alike(card)));
    if (!other) return null;
    return () => {
      this.entries = this.entries.filter((entry) => entry !== own && entry !== other);
      // Nobody chose to move this one, so the next press moves it back before any other.
      if (own) this.entries.unshift({ ...other, keep: own.keep });
      this.entries.push({ ...pressed, keep: other.keep });
    };
  }

  /**
   * Makes a card the next to be swapped out.
   * @param {Entry} entry
   */
  offerUp(entry) {
    this.entries = [entry, ...this.entries.filter((other) => other !== entry)];
  }

  /**
   * Crosses a card, or takes its cross off, where any card may be discarded.
   * @param {{card: string, key: string}} pressed
   */
  toggle(pressed) {
    const others = this.entries.filter(({ key }) => key !== pressed.key);
    const crossed = this.entryFor(pressed.key) ? [] : [{ ...pressed, keep: false }];
    this.entries = [...others, ...crossed].slice(-this.size);
  }
}
