// The tile that a player is about to carry out of the House, and where to.

import { centreOf } from "./cells.js";

export class Carry {
  /**
   * A space that is chosen, but not yet confirmed.
   * @type {string | null}
   */
  space = null;
  #carries;

  /** @param {Record<string, string[]>} carries The spaces that each House tile may go to. */
  constructor(carries) {
    this.#carries = carries;
    this.stacks = Object.keys(carries);
    /** The House tile that is raised. */
    this.stack = this.stacks[0];
  }

  /** The open spaces, clockwise. */
  get spaces() {
    return this.#carries[this.stack].toSorted((a, b) => bearing(a) - bearing(b));
  }

  /** @param {string | null} space */
  moveTo(space, stack = this.stack) {
    return carryMove(stack, space);
  }
}

/**
 * The guide's carries, less those that a lesson does not offer. `null` if that leaves none.
 * @param {Record<string, string[]>} carries
 * @param {string[]} offered
 */
export function carryAmong(carries, offered) {
  const open = Object.entries(carries).flatMap(([stack, all]) => {
    const spaces = all.filter((space) => offered.includes(carryMove(stack, space)));
    return spaces.length > 0 ? [[stack, spaces]] : [];
  });
  return open.length > 0 ? new Carry(Object.fromEntries(open)) : null;
}

/**
 * @param {string} stack
 * @param {string | null} space
 */
function carryMove(stack, space) {
  return `carry ${stack} ${space}`;
}

/** @param {string} cell */
function bearing(cell) {
  const { x, y } = centreOf(cell);
  return Math.atan2(y, x);
}
