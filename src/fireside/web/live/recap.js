// What has been happening: its last lines over the table, and the whole round on request.

import { fill, h } from "../dom.js";
import { seatColour } from "../shell/avatar.js";
import { openSheet } from "../shell/dialog.js";
import { isTold } from "../shell/words.js";

/** @import {GameEvent} from "../types.js" */
/** @import {GameState} from "../shell/protocol.js" */

const TICKER_LINES = 2;

export class Recap {
  #count = h("span", { class: "tag" });
  #lines = h("span", { class: "ticker-lines" });
  #sheet = h("div");
  ticker = h(
    "button",
    { class: "ticker", onclick: () => openSheet("The last round", this.#sheet, { wide: true }) },
    this.#lines,
    this.#count,
  );
  #scroll = h("div", { class: "recap-scroll", tabindex: 0, role: "group", "aria-label": "Recap" });
  /** The same, for screens with room to keep it open. */
  panel = h("section", { class: "recap-panel" }, h("h2", null, "The last round"), this.#scroll);

  /** @param {GameState} state */
  show({ log, you }) {
    const start = sinceYourTurn(log, you.seat);
    const told = log.filter(isTold);
    const fresh = start === null ? 0 : log.slice(start).filter(isTold).length;
    fill(
      this.#lines,
      told.slice(-TICKER_LINES).map(({ text }) => h("span", null, text, " ")),
      told.length === 0 && h("span", null, "The cards are dealt."),
    );
    fill(this.#count, "Recap", fresh > TICKER_LINES && ` ${fresh}`);
    fill(this.#sheet, story(log, start));
    fill(this.#scroll, story(log, start));
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}

/**
 * Where the log goes on from the end of this seat's last turn, or `null` if it does not.
 * @param {GameEvent[]} log
 * @param {number | null} seat
 */
function sinceYourTurn(log, seat) {
  let start = null;
  let turn = null;
  for (const [index, event] of log.entries()) {
    if (event.kind !== "turn") continue;
    if (turn === seat && seat !== null) start = index;
    turn = event.seat;
  }
  return start;
}

/**
 * @param {GameEvent[]} log
 * @param {number | null} start
 */
function story(log, start) {
  const earlier = turns(log.slice(0, start ?? undefined));
  const since = start === null ? [] : turns(log.slice(start));
  return h(
    "div",
    { class: "recap" },
    earlier.length + since.length === 0 && h("p", { class: "quiet" }, "Nothing has happened yet."),
    earlier,
    since.length > 0 && [h("h3", null, "Since your turn"), since],
  );
}

/**
 * A list for each turn, in its player's colour.
 * @param {GameEvent[]} events
 */
function turns(events) {
  const lists = [h("ul")];
  for (const event of events) {
    if (event.kind === "turn") {
      lists.push(h("ul", { style: { "--colour": seatColour(event.seat ?? 0) } }));
    } else if (isTold(event)) {
      lists.at(-1)?.append(h("li", null, event.text));
    }
  }
  return lists.filter((list) => list.childElementCount > 0);
}
