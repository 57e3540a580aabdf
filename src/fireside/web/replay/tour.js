// Going through a review on the table: each mistake in turn, and then the best move.

import { button } from "../ui/controls.js";
import { tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { TapGuard } from "../ui/taps.js";
import { Retry, showBest } from "./retry.js";

/** @import {Review} from "../server/shapes.js" */
/** @import {Child} from "../ui/sketch.js" */
/** @import {Setting} from "./retry.js" */

// Next comes up where Show answer was, so a double tap would skip the answer.
const taps = new TapGuard(() => () => true);

/**
 * How many moves had been made at one of a review's stops, or `null` past the last.
 * @param {Review} review
 * @param {number} stop
 */
export function movesBefore({ mistakes, best }, stop) {
  const finding = [...mistakes, best][stop];
  return finding ? finding.move_number - 1 : null;
}

/** One stop, once the scene has arrived at it. */
export class Stop {
  /** @type {Retry | undefined} */
  retry;
  /** @type {Child} */
  #praise = null;
  #last;
  #next;

  /**
   * @param {Setting} setting
   * @param {Review} review
   * @param {number} stop
   * @param {() => unknown} next
   */
  constructor(setting, review, stop, next) {
    const { mistakes, best } = review;
    const mistake = mistakes.at(stop);
    this.title = mistake
      ? tr("Mistake {number} of {total}", { number: stop + 1, total: mistakes.length })
      : tr("Best move");
    this.#next = next;
    this.#last = movesBefore(review, stop + 1) === null;
    if (mistake) this.retry = new Retry(setting, mistake);
    else if (best) this.#praise = showBest(setting.scene, setting.seat, best);
  }

  get caption() {
    return this.retry?.caption ?? this.#praise;
  }

  /** Whether there is nothing left to try here. */
  get isSettled() {
    return this.retry?.answered ?? true;
  }

  get button() {
    const { retry } = this;
    return h(
      "div",
      { class: "tour-step", ...taps.listeners },
      retry && !retry.answered
        ? button(tr("Show answer"), () => retry.answer())
        : button(this.#last ? tr("Done") : tr("Next"), this.#next, { primary: true }),
    );
  }
}
