// Ends a turn in which nothing else can be done, once its player has had a look at their cards.

import { recall } from "../device/storage.js";

/** @import {GameUpdate} from "../server/updates.js" */

export const END = "end";
const MOMENT = 1000;
// A shared device is about to hide the hand for a whole round.
const SHARED_MOMENT = 2000;

export class ForcedEnd {
  /** The step that is about to be ended. @type {number | null} */
  #step = null;
  /** The last position to be ended, and its step. */
  #last = { position: "", step: -1 };
  #timer = 0;
  #end;

  /** @param {() => unknown} end */
  constructor(end) {
    this.#end = end;
  }

  get due() {
    return this.#step !== null;
  }

  /**
   * @param {GameUpdate} update What is on the screen.
   * @param {boolean} canAct
   */
  consider(update, canAct) {
    const step = canAct && this.#isForced(update) ? update.step : null;
    if (step === this.#step) return;
    clearTimeout(this.#timer);
    this.#step = step;
    if (step === null) return;
    const pace = recall("pace");
    const moment = update.shared ? SHARED_MOMENT * Math.max(pace, 1) : MOMENT * Math.max(pace, 0.5);
    this.#timer = setTimeout(this.#end, moment);
  }

  /** @param {GameUpdate} update */
  #isForced({ view, step, can_undo }) {
    if (can_undo || view.legal_moves.length !== 1 || view.legal_moves[0] !== END) return false;
    // Someone who has undone the end, to look again before discarding, can end it themselves.
    const position = JSON.stringify(view);
    if (position !== this.#last.position) this.#last = { position, step };
    return step === this.#last.step;
  }
}
