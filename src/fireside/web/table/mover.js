// Sends this device's moves, one at a time.

import { wait } from "../device/timing.js";
import { Refusal } from "../server/api.js";
import { say, sayError } from "../ui/notices.js";
import { END } from "./forced-end.js";

/** @import {Request} from "../server/connection.js" */

// A second tap this soon after a move was meant for that move, not for the next one.
const DOUBLE_TAP = 700;

export class Mover {
  sending = false;
  #sentAt = -Infinity;
  #request;
  #step;
  #changed;

  /**
   * @param {Request} request
   * @param {() => number | undefined} step The one on the screen, while a move may be made from it.
   * @param {() => void} changed
   */
  constructor(request, step, changed) {
    this.#request = request;
    this.#step = step;
    this.#changed = changed;
  }

  get justMoved() {
    return performance.now() - this.#sentAt < DOUBLE_TAP;
  }

  /** Waits until most double taps would be over. */
  settled() {
    return wait(this.#sentAt + DOUBLE_TAP / 2 - performance.now());
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.#send((step) => this.#request("play", { step, moves }));
  }

  endTurn() {
    /** @param {unknown} error */
    const unlessMade = (error) => {
      // Another tab, or the clock, got there first.
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    };
    return this.#send((step) => this.#request("play", { step, moves: [END] }).catch(unlessMade));
  }

  async undo() {
    if (await this.#send((step) => this.#request("undo", { step }))) say("Move taken back.");
  }

  /**
   * Sends a change to the game as it is shown, unless one is already under way.
   * @param {(step: number) => Promise<unknown>} request
   */
  async #send(request) {
    const step = this.#step();
    if (step === undefined || this.sending) return false;
    this.sending = true;
    this.#sentAt = performance.now();
    this.#changed();
    try {
      await request(step);
      return true;
    } catch (error) {
      sayError(error);
      return false;
    } finally {
      this.sending = false;
      this.#changed();
    }
  }
}
