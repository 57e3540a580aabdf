// The one thing over the scene that most needs saying, in place of the recap.

import { button } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { named, sentence } from "../ui/words.js";
import { hasSay } from "./visit.js";

/** @import {Request} from "../server/connection.js" */
/** @import {GameUpdate} from "../server/updates.js" */

/** @typedef {{lead?: string, text: string, action?: [label: string, run: () => unknown]}} Remark */

// The server lets the others hand over a seat that has kept them waiting for a minute.
const SLOW = 62_000;

export class Callout {
  #step = -1;
  #slow = false;
  #timer = 0;
  /** @type {Remark | null} */
  #remark = null;
  /** @type {GameUpdate | undefined} */
  #update;
  #request;
  #widget = new Widget(() => this.#sketch());
  element = this.#widget.element;

  /** @param {Request} request */
  constructor(request) {
    this.#request = request;
  }

  /** @param {GameUpdate} update */
  show(update) {
    if (update.step !== this.#step || update.you.seat !== this.#update?.you.seat) {
      [this.#step, this.#slow, this.#remark] = [update.step, false, null];
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#slow = true;
        this.#widget.redraw();
      }, SLOW);
    }
    this.#update = update;
    this.#widget.redraw();
  }

  /**
   * Says something until the next move.
   * @param {Remark | null} message
   */
  remark(message) {
    this.#remark = message;
    this.#widget.redraw();
  }

  #sketch() {
    const absence = this.#update && this.#emptySeat(this.#update);
    const message = absence ?? this.#remark;
    return h(
      "div",
      { class: ["callout", message && !absence && "remark"], role: "status" },
      message &&
        h(
          "p",
          null,
          message.lead && h("b", null, `${sentence(message.lead)} `),
          sentence(message.text),
        ),
      message?.action && button(...message.action),
    );
  }

  /**
   * @param {GameUpdate} update
   * @returns {Remark | null}
   */
  #emptySeat({ view, table, you }) {
    if (view.to_act === null || !hasSay(you)) return null;
    const lent = you.seats.find((seat) => table.seats[seat].bot);
    if (lent !== undefined && (you.seats.length === 1 || !you.seats.includes(view.to_act))) {
      const whom = you.seats.length === 1 ? "you" : named(table.seats[lent].name);
      return {
        text: `A bot is playing for ${whom}.`,
        action: ["Take my seat back", () => this.#request("take_back", { seat: lent })],
      };
    }
    const seat = view.to_act;
    const { name, bot, connected } = table.seats[seat];
    if (bot || you.seats.includes(seat) || (connected && !this.#slow)) return null;
    return {
      text: `${named(name)} is ${connected ? "taking a while" : "away"}.`,
      action: ["Let a bot play", () => this.#request("stand_in", { seat })],
    };
  }
}
