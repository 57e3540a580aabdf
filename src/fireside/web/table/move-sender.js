// Sends this device's moves, one at a time.

import { recall, remember } from "../device/storage.js";
import { wait } from "../device/timing.js";
import { Refusal } from "../server/api.js";
import { tr } from "../ui/i18n.js";
import { say, sayError } from "../ui/notices.js";
import { END } from "./forced-end.js";

/** @import {Visit} from "./visit.js" */

// A second tap this soon after a move was meant for that move, not for the next one.
const DOUBLE_TAP = 700;

export class MoveSender {
  sending = false;
  #sentAt = -Infinity;
  /** What the last page on this device may have failed to send. */
  #leftOver = recall("unanswered");
  #table;
  #request;
  #step;
  #changed;

  /**
   * @param {Visit} visit
   * @param {() => number | undefined} step The one on the screen, while a move may be made from it.
   * @param {() => void} changed
   */
  constructor({ id, request }, step, changed) {
    this.#table = id;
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
    return this.#send((step) => this.#sendGesture(step, moves));
  }

  endTurn() {
    return this.#playUnlessMade([END]);
  }

  /**
   * Leaves a gesture for the next page that shows this table.
   * @param {string[]} moves
   */
  postpone(moves) {
    remember("unanswered", { table: this.#table, step: this.#step(), moves });
  }

  /** Makes the gesture that an earlier page left, if the game is still waiting for it. */
  resume() {
    const { table, step, moves } = this.#leftOver;
    this.#leftOver = {};
    if (moves && table === this.#table && step === this.#step()) this.#playUnlessMade(moves);
  }

  /** @param {string[]} moves */
  #playUnlessMade(moves) {
    /** @param {unknown} error */
    const unlessMade = (error) => {
      // Another tab, or the clock, got there first.
      if (!(error instanceof Refusal && error.code === "stale")) throw error;
    };
    return this.#send((step) => this.#sendGesture(step, moves).catch(unlessMade));
  }

  /**
   * A page that is closing may take its socket, or the pocket edition's engine, with it.
   * @param {number} step
   * @param {string[]} moves
   */
  #sendGesture(step, moves) {
    this.postpone(moves);
    return this.#request("play", { step, moves }).finally(() => remember("unanswered", {}));
  }

  async undo() {
    if (await this.#send((step) => this.#request("undo", { step }))) say(tr("Move taken back."));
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
