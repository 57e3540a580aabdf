// The end of a game: why it ended, the scores counted up, and what to do next.

import { cover } from "../games/load.js";
import { avatar, seatColour } from "../ui/avatar.js";
import { button, goTo, linkButton, redraw } from "../ui/controls.js";
import { fill, h, prefersReducedMotion, wait } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { counted, listed, named } from "../ui/words.js";
import { hasSay } from "./menu.js";

/** @import {GameState} from "../server/protocol.js" */
/** @typedef {{label: string, points: number}[]} Breakdown */

const COUNT_FOR = 2600;
const TICK = 40;

export class Results {
  #headline = h("h2", { tabindex: -1 }, "Counting up…");
  #list = h("ol", { class: "standings" });
  #actions = h("div", { class: "results-actions" });
  #room;
  #seeTable;

  /**
   * @param {import("../pages/table.js").Room} room
   * @param {GameState} state
   * @param {() => void} seeTable
   */
  constructor(room, state, seeTable) {
    this.#room = room;
    this.#seeTable = seeTable;
    this.element = h(
      "section",
      { class: "results", "aria-label": "Final scores" },
      h(
        "div",
        { class: "results-body", tabindex: 0, role: "group", "aria-label": "Standings" },
        cover(state.table.game),
        this.#headline,
        h("p", { class: "quiet" }, state.view.ending?.text),
        this.#list,
      ),
      this.#actions,
    );
  }

  focus() {
    this.#headline.focus({ preventScroll: true });
  }

  /**
   * Every score climbs at the same rate, so the winner is the last one still climbing.
   * @param {GameState} state
   * @param {Breakdown[]} breakdowns By seat.
   * @param {number} pace
   */
  async countUp(state, breakdowns, pace) {
    const rows = breakdowns.map((lines, seat) => standing(state, seat, lines));
    const best = Math.max(1, ...rows.map(({ total }) => total));
    fill(
      this.#list,
      rows.map(({ element }) => element),
    );
    const length = prefersReducedMotion() ? 0 : COUNT_FOR * pace;
    const began = performance.now();
    for (let spent = 0; spent < length; spent = performance.now() - began) {
      for (const row of rows) row.countTo((best * spent) / length, best);
      await wait(TICK);
    }
    for (const row of rows) row.countTo(best, best);

    const before = rows.map(({ element }) => element.offsetTop);
    const ranked = [...rows].sort((a, b) => b.total - a.total);
    this.#list.append(...ranked.map(({ element }) => element));
    for (const [seat, { element }] of rows.entries()) {
      element.classList.toggle("winner", state.view.winners.includes(seat));
      const translate = [`0 ${before[seat] - element.offsetTop}px`, "0 0"];
      if (length) element.animate({ translate }, { duration: 450, easing: "ease-in-out" });
    }
    this.#headline.textContent = verdict(state);
    announce(`${verdict(state)} ${counted(ranked[0].total, "point")}.`);
  }

  /** @param {GameState} state */
  show({ table, you }) {
    const { request, tv } = this.#room;
    const rematch = async () => goTo(`/t/${table.rematch ?? (await request("rematch")).table}`);
    const label = hasSay(you) ? "Join the rematch" : "Watch the rematch";
    redraw(
      this.#actions,
      !tv &&
        (hasSay(you) || table.rematch) &&
        button(table.rematch ? label : "Rematch", rematch, {
          primary: true,
          icon: "again",
          key: "rematch",
        }),
      linkButton("Replay and review", `/replay/${table.id}`, { icon: "chart", key: "replay" }),
      button("See the table", this.#seeTable, { key: "table" }),
    );
  }
}

/**
 * @param {GameState} state
 * @param {number} seat
 * @param {Breakdown} lines
 */
function standing({ table }, seat, lines) {
  const sitter = table.seats[seat];
  let total = 0;
  const parts = lines.map(({ label, points }) => {
    const from = total;
    total += points;
    return { from, element: h("li", null, label, points !== 0 && h("b", null, ` +${points}`)) };
  });
  const score = h("span", { class: "standing-score" });
  const element = h(
    "li",
    { class: "standing", "data-seat": seat, style: { "--colour": seatColour(seat) } },
    avatar(seat, sitter.person ? { name: sitter.name } : sitter),
    h("span", { class: "standing-name" }, h("bdi", null, sitter.name), icon("crown")),
    score,
    h(
      "ul",
      { class: "standing-parts" },
      parts.map((part) => part.element),
    ),
  );
  /** @type {(reached: number, best: number) => void} */
  const countTo = (reached, best) => {
    score.textContent = String(Math.min(Math.floor(reached), total));
    element.style.setProperty("--share", String(Math.min(reached, total) / best));
    for (const part of parts) part.element.classList.toggle("uncounted", reached < part.from);
  };
  return { element, total, countTo };
}

/** @param {GameState} state */
function verdict({ view, table, you }) {
  const isYou = (/** @type {number} */ seat) => you.seats.length === 1 && you.seats[0] === seat;
  const names = view.winners.map((seat) => (isYou(seat) ? "You" : named(table.seats[seat].name)));
  if (names.length === view.players) return "It’s a tie!";
  if (names.length > 1) return `${listed(names)} share the win!`;
  return isYou(view.winners[0]) ? "You win!" : `${names[0]} wins!`;
}
