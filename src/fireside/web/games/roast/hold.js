// A turn's last action cannot be undone once it is sent, so it waits here for a moment first.

/** @import {Move} from "./moves.js" */

const MOMENT = 2500;
// Hearing what is about to happen and finding Undo take longer than seeing and tapping.
const BY_KEYBOARD = 8000;
// What a move needs to reach the server before the turn clock runs out.
const JOURNEY = 1500;

/**
 * How long a move made now may be held, in milliseconds. It may be none at all.
 * @param {number | null | undefined} deadline The turn clock's, by `performance.now()`.
 */
export function timeToHold(deadline) {
  const wanted = document.activeElement?.matches("button:focus-visible") ? BY_KEYBOARD : MOMENT;
  return Math.max(0, Math.min(wanted, (deadline ?? Infinity) - performance.now() - JOURNEY));
}

export class Hold {
  #timer;
  #watching = new AbortController();

  /**
   * @param {Move} move
   * @param {number} milliseconds
   * @param {() => void} send
   */
  constructor(move, milliseconds, send) {
    this.move = move;
    this.milliseconds = milliseconds;
    this.release = () => {
      this.drop();
      send();
    };
    this.#timer = setTimeout(this.release, milliseconds);
    // A page that is put away or reloaded may never get to its timer.
    const { signal } = this.#watching;
    for (const leaving of ["beforeunload", "pagehide", "visibilitychange"])
      addEventListener(leaving, this.release, { signal });
  }

  drop() {
    clearTimeout(this.#timer);
    this.#watching.abort();
  }
}
