import { Widget } from "../ui/draw.js";
import { tr, trn } from "../ui/i18n.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";

/** @import {Update} from "../server/updates.js" */

const HURRY = 10;

/** The turn clock's face. The server keeps the real time. */
export class Clock {
  /** @type {number | null} */
  #seconds = null;
  #ticking = 0;
  #widget = new Widget(() => this.#sketch());
  element = this.#widget.element;

  /**
   * @param {Update} update
   * @param {boolean} ours
   */
  show(update, ours) {
    const { deadline, table } = update;
    clearTimeout(this.#ticking);
    const hurried = this.#hurry;
    const left = deadline === null ? null : Math.max(0, deadline - performance.now());
    // It stands at the full time while the player's page is still showing the others' moves.
    this.#seconds = left && Math.min(Math.ceil(left / 1000), table.clock ?? 0);
    if (ours && this.#hurry && !hurried) {
      announce(trn("{count} second left.", "{count} seconds left.", this.#seconds ?? 0));
    }
    this.#widget.redraw();
    // A game that was given up for another must not go on counting aloud.
    const tick = () => this.element.isConnected && this.show(update, ours);
    if (left) this.#ticking = setTimeout(tick, (left % 1000) + 5);
  }

  get #hurry() {
    return this.#seconds !== null && this.#seconds <= HURRY;
  }

  #sketch() {
    const seconds = this.#seconds ?? 0;
    return h(
      "span",
      {
        class: ["clock", this.#hurry && "hurry"],
        role: "timer",
        "aria-label": tr("Time left"),
        hidden: this.#seconds === null,
      },
      icon("clock"),
      h("span", null, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`),
    );
  }
}
