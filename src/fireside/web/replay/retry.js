// Back at a costly decision, to try again before the answer is shown.

import { areAlike } from "../games/kit/lists.js";
import { judgeRetry } from "../server/api.js";
import { tr, trn } from "../ui/i18n.js";
import { markedMove } from "../ui/marked-move.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { wholePoints } from "./review.js";

/** @import {Scene} from "../games/kit/scene.js" */
/** @import {BestMove, Mistake, RetryGrade} from "../server/shapes.js" */
/** @import {Child} from "../ui/sketch.js" */

/**
 * @typedef {object} Setting
 * @property {string} id
 * @property {Scene} scene It shows the decision, as its seat saw it.
 * @property {number} seat
 * @property {() => void} changed
 */

// Translators: In a review, the label before the move that was really made in the game.
const PLAYED = tr("Played:");

export class Retry {
  answered = false;
  /** @type {Child} */
  caption = null;
  #left = false;
  #setting;
  #mistake;

  /**
   * @param {Setting} setting
   * @param {Mistake} mistake
   */
  constructor(setting, mistake) {
    this.#setting = setting;
    this.#mistake = mistake;
  }

  start() {
    const { scene } = this.#setting;
    // As in a lesson, a turn's last action is sent at once, since there is nothing to take back.
    const only = scene.frame.view.legal_moves;
    scene.show(scene.frame, { interactive: true, only, log: scene.options.log });
    this.#ask(tr("Find a better move."), null);
  }

  leave() {
    this.#left = true;
    this.#freeze();
  }

  /** @param {string[]} moves One gesture. It is judged, and never played. */
  async attempt(moves) {
    const { id, changed } = this.#setting;
    const { move_number, played_moves, better_moves: better } = this.#mistake;
    if (areAlike(moves, played_moves))
      return this.#ask(tr("That is the move from the game."), tr("Try another."));
    // Translators: Shown while the computer tests a move that the player has tried.
    this.caption = h("span", { class: "thinking" }, tr("Playing that out…"));
    changed();
    try {
      const verdict = await judgeRetry(id, { move_number, better, moves });
      if (!this.#left && !this.answered) this.#tell(moves, verdict);
    } catch (error) {
      if (this.#left || this.answered) return;
      this.#ask(null, messageOf(error));
    }
  }

  /** @param {string | null} [praise] */
  answer(praise = null) {
    const { scene, seat, changed } = this.#setting;
    const { better_moves, played_moves, reason } = this.#mistake;
    this.answered = true;
    this.#freeze();
    this.caption = [
      praise && h("b", { class: "praise" }, `${praise} `),
      compare(scene, seat, [tr("Better:"), better_moves], [PLAYED, played_moves], reason),
    ];
    changed();
  }

  /**
   * @param {string[]} moves
   * @param {RetryGrade} verdict
   */
  #tell(moves, { grade, cost }) {
    const { better, better_moves } = this.#mistake;
    const found = areAlike(moves, better_moves);
    if (grade === "good")
      return this.answer(found ? tr("You found it!") : tr("Yes! Yours is about as good."));
    const points = wholePoints(cost);
    if (moves.includes(better))
      this.#ask(
        tr("Nearly."),
        trn(
          "That choice of cards gives up about {count} point. Try again.",
          "That choice of cards gives up about {count} points. Try again.",
          points,
        ),
      );
    else if (grade === "closer")
      this.#ask(
        tr("Closer!"),
        trn(
          "But that still gives up about {count} point. Try again.",
          "But that still gives up about {count} points. Try again.",
          points,
        ),
      );
    else
      this.#ask(
        tr("Not that one."),
        trn(
          "It gives up about {count} point. Try again.",
          "It gives up about {count} points. Try again.",
          points,
        ),
      );
  }

  /**
   * @param {string | null} lead
   * @param {string | null} words
   */
  #ask(lead, words) {
    const { scene, seat, changed } = this.#setting;
    const { played_moves, better_moves } = this.#mistake;
    scene.forget();
    scene.highlight([], played_moves);
    this.caption = [
      lead && h("b", null, `${lead} `),
      words && `${words} `,
      markedMove("other", PLAYED, scene.describeGesture(played_moves, better_moves, seat, true)),
    ];
    changed();
  }

  #freeze() {
    const { scene } = this.#setting;
    scene.forget();
    scene.show(scene.frame, { interactive: false, log: scene.options.log });
  }
}

/**
 * Marks a seat's best move on the table, and gives its caption.
 * @param {Scene} scene
 * @param {number} seat
 * @param {BestMove} best
 */
export function showBest(scene, seat, { played_moves, obvious_moves, reason, gain }) {
  return [
    h(
      "b",
      { class: "praise" },
      trn(
        "This move gained about {count} point.",
        "This move gained about {count} points.",
        wholePoints(gain),
      ),
      " ",
    ),
    compare(scene, seat, [PLAYED, played_moves], [tr("Other choice:"), obvious_moves], reason),
  ];
}

/**
 * Marks two gestures on the table, and returns the caption that says which mark is which.
 * @param {Scene} scene
 * @param {number} seat
 * @param {[label: string, moves: string[]]} better
 * @param {[label: string, moves: string[]]} other
 * @param {string} reason
 */
function compare(scene, seat, better, other, reason) {
  scene.highlight(better[1], other[1]);
  // The reason calls the better move "this", so it must come straight after it.
  return [
    markedMove("other", other[0], scene.describeGesture(other[1], better[1], seat, true)),
    markedMove("better", better[0], scene.describeGesture(better[1], other[1], seat, true)),
    h("span", { class: "reason" }, reason),
  ];
}
