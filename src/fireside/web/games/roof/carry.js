// The tile that a player is about to carry out of the House, and where to.

import { centreOf } from "./cells.js";

export class Carry {
  /**
   * A space that is chosen, but not yet confirmed.
   * @type {string | null}
   */
  space = null;
  #moves;

  /** @param {string[]} moves The carries on offer. */
  constructor(moves) {
    this.#moves = moves.map((move) => move.split(" "));
    this.stacks = [...new Set(this.#moves.map(([, stack]) => stack))];
    /** The House tile that is raised. */
    this.stack = this.stacks[0];
  }

  /** The open spaces, clockwise. */
  get spaces() {
    return this.#moves
      .flatMap(([, stack, space]) => (stack === this.stack ? [space] : []))
      .sort((a, b) => bearing(a) - bearing(b));
  }

  /** @param {string | null} space */
  moveTo(space) {
    return `carry ${this.stack} ${space}`;
  }
}

/** @param {string} cell */
function bearing(cell) {
  const { x, y } = centreOf(cell);
  return Math.atan2(y, x);
}
