// The end of a game: why it ended, the scores counted up, and what to do next.

import { prefersReducedMotion, wait } from "../device/timing.js";
import { cover } from "../games/load.js";
import { avatar, seatColour } from "../ui/avatar.js";
import { button, goTo, linkButton } from "../ui/controls.js";
import { focus, Widget } from "../ui/draw.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { counted, listed, named } from "../ui/words.js";
import { hasSay } from "./visit.js";

/** @import {Breakdown} from "../games/kit/scene.js" */
/** @import {GameUpdate} from "../server/updates.js" */
/** @import {Visit} from "./visit.js" */

const COUNT_FOR = 2600;
const TICK = 40;

export class Results {
  #widget = new Widget(() => this.#sketch());
  /** How far the scores have climbed. */
  #reached = 0;
  #counted = false;
  #visit;
  #update;
  #breakdowns;
  #totals;
  #best;
  #seeScene;

  /**
   * @param {Visit} visit
   * @param {GameUpdate} update
   * @param {Breakdown[]} breakdowns By seat.
   * @param {() => void} seeScene
   */
  constructor(visit, update, breakdowns, seeScene) {
    this.#visit = visit;
    this.#update = update;
    this.#breakdowns = breakdowns;
    this.#totals = breakdowns.map(total);
    this.#best = Math.max(1, ...this.#totals);
    this.#seeScene = seeScene;
    this.element = this.#widget.element;
  }

  /** @param {GameUpdate} update */
  show(update) {
    this.#update = update;
    this.#widget.redraw();
  }

  focus() {
    focus(this.element, "h2", { preventScroll: true });
  }

  /**
   * Every score climbs at the same rate, so the winner is the last one still climbing.
   * @param {number} pace
   */
  async countUp(pace) {
    const length = prefersReducedMotion() ? 0 : COUNT_FOR * pace;
    const began = performance.now();
    for (let spent = 0; spent < length; spent = performance.now() - began) {
      this.#reached = (this.#best * spent) / length;
      this.#widget.redraw();
      await wait(TICK);
    }

    const rows = /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(".standing")]);
    const before = rows.map((row) => row.offsetTop);
    this.#reached = this.#best;
    this.#counted = true;
    this.#widget.redraw();
    for (const [seat, row] of rows.entries()) {
      const translate = [`0 ${before[seat] - row.offsetTop}px`, "0 0"];
      if (length) row.animate({ translate }, { duration: 450, easing: "ease-in-out" });
    }
    announce(`${verdict(this.#update)} ${counted(Math.max(...this.#totals), "point")}.`);
  }

  #sketch() {
    const { table, view } = this.#update;
    const seats = [...this.#totals.keys()];
    if (this.#counted) seats.sort((a, b) => this.#totals[b] - this.#totals[a]);
    return h(
      "section",
      { class: "results", "aria-label": "Final scores" },
      h(
        "div",
        { class: "results-body", tabindex: 0, role: "group", "aria-label": "Standings" },
        cover(table.game),
        h("h2", { tabindex: -1 }, this.#counted ? verdict(this.#update) : "Counting up…"),
        h("p", { class: "quiet" }, view.ending?.text),
        h(
          "ol",
          { class: "standings" },
          seats.map((seat) => this.#standing(seat)),
        ),
      ),
      this.#actions(),
    );
  }

  /** @param {number} seat */
  #standing(seat) {
    const { table, view } = this.#update;
    const sitter = table.seats[seat];
    const lines = this.#breakdowns[seat];
    const score = Math.min(this.#reached, this.#totals[seat]);
    return h(
      "li",
      {
        class: ["standing", this.#counted && view.winners.includes(seat) && "winner"],
        "data-key": seat,
        "data-seat": seat,
        style: { "--colour": seatColour(seat), "--share": score / this.#best },
      },
      avatar(seat, sitter.person ? { name: sitter.name } : sitter),
      h("span", { class: "standing-name" }, h("bdi", null, sitter.name), icon("crown")),
      h("span", { class: "standing-score" }, Math.floor(score)),
      h(
        "ul",
        { class: "standing-parts" },
        lines.map(({ label, points }, n) =>
          h(
            "li",
            { class: this.#reached < total(lines.slice(0, n)) && "uncounted" },
            label,
            points !== 0 && h("b", null, ` +${points}`),
          ),
        ),
      ),
    );
  }

  #actions() {
    const { table, you } = this.#update;
    const { request, tv } = this.#visit;
    const rematch = async () => goTo(`/t/${table.rematch ?? (await request("rematch", {})).table}`);
    const label = hasSay(you) ? "Join the rematch" : "Watch the rematch";
    return h(
      "div",
      { class: "results-actions" },
      !tv &&
        (hasSay(you) || table.rematch) &&
        button(table.rematch ? label : "Rematch", rematch, { primary: true, icon: "again" }),
      linkButton("Replay and review", `/replay/${table.id}`, { icon: "chart" }),
      button("See the table", this.#seeScene),
    );
  }
}

/** @param {Breakdown} lines */
function total(lines) {
  return lines.reduce((sum, { points }) => sum + points, 0);
}

/** @param {GameUpdate} update */
function verdict({ view, table, you }) {
  const isYou = (/** @type {number} */ seat) => you.seats.length === 1 && you.seats[0] === seat;
  const names = view.winners.map((seat) => (isYou(seat) ? "You" : named(table.seats[seat].name)));
  if (names.length === view.players) return "It’s a tie!";
  if (names.length > 1) return `${listed(names)} share the win!`;
  return isYou(view.winners[0]) ? "You win!" : `${names[0]} wins!`;
}
