// The one thing over the table that most needs saying, in place of the recap.

import { button, redraw } from "../ui/controls.js";
import { h } from "../ui/draw.js";
import { named, sentence } from "../ui/words.js";
import { hasSay } from "./menu.js";

/** @import {GameState} from "../server/protocol.js" */
/** @typedef {{lead?: string, text: string, action?: [label: string, run: () => unknown]}} Message */

// The server lets the others hand over a seat that has kept them waiting for a minute.
const SLOW = 62_000;

export class Callout {
  element = h("div", { class: "callout", role: "status" });
  #said = "";
  #step = -1;
  #slow = false;
  #timer = 0;
  /** @type {Message | null} */
  #remark = null;
  /** @type {GameState | undefined} */
  #state;
  #request;

  /** @param {import("../server/protocol.js").Request} request */
  constructor(request) {
    this.#request = request;
  }

  /** @param {GameState} state */
  show(state) {
    if (state.step !== this.#step || state.you.seat !== this.#state?.you.seat) {
      [this.#step, this.#slow, this.#remark] = [state.step, false, null];
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#slow = true;
        this.#draw();
      }, SLOW);
    }
    this.#state = state;
    this.#draw();
  }

  /**
   * Says something until the next move.
   * @param {Message | null} message
   */
  remark(message) {
    this.#remark = message;
    this.#draw();
  }

  #draw() {
    const message = (this.#state && this.#emptySeat(this.#state)) ?? this.#remark;
    const said = JSON.stringify(message);
    if (said === this.#said) return;
    this.#said = said;
    redraw(
      this.element,
      message &&
        h(
          "p",
          null,
          message.lead && h("b", null, `${sentence(message.lead)} `),
          sentence(message.text),
        ),
      message?.action && button(...message.action, { key: "callout" }),
    );
  }

  /**
   * @param {GameState} state
   * @returns {Message | null}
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
