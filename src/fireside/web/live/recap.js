// What has been happening: the latest move over the table, and the whole round on request.

import { fill, h } from "../dom.js";
import { seatColour } from "../shell/avatar.js";
import { openSheet } from "../shell/dialog.js";
import { isTold, told } from "../shell/words.js";

/** @import {GameEvent} from "../types.js" */
/** @import {GameState} from "../shell/protocol.js" */

export class Recap {
  #latest = h("span", { class: "ticker-text" });
  #sheet = h("div");
  ticker = h(
    "button",
    { class: "ticker", onclick: () => this.#open() },
    this.#latest,
    h("span", { class: "tag" }, "Recap"),
  );
  #scroll = h("div", { class: "recap-scroll", tabindex: 0, role: "group", "aria-label": "Recap" });
  /** The same, for screens with room to keep it open. */
  panel = h("section", { class: "recap-panel" }, h("h2", null, "The last round"), this.#scroll);

  /** @param {GameState} state */
  show({ log, events, full, you }) {
    const lastMove = log.findLast(isTold)?.move;
    const news = told(full ? log.filter(({ move }) => move === lastMove) : events);
    if (news || full) this.#latest.textContent = news || "The cards are dealt.";
    const start = sinceYourTurn(log, you.seat);
    fill(this.#sheet, story(log, start));
    fill(this.#scroll, story(log, start));
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  #open() {
    openSheet("The last round", this.#sheet, { wide: true });
    this.#sheet.querySelector("h3")?.scrollIntoView();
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
    earlier.length + since.length === 0 && h("p", null, "The cards are dealt."),
    earlier,
    since.length > 0 && [h("h3", null, "Since your turn"), since],
  );
}

/**
 * A paragraph for each turn, in its player's colour.
 * @param {GameEvent[]} events
 */
function turns(events) {
  /** @type {GameEvent[][]} */
  const groups = [[]];
  for (const event of events) {
    if (event.kind === "turn") groups.push([]);
    groups.at(-1)?.push(event);
  }
  return groups
    .filter(told)
    .map((group) => h("p", { style: { "--colour": seatColour(group[0].seat ?? 0) } }, told(group)));
}
