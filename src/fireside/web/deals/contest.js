// Your score in a fixed deal beside the scores to beat, and the result to paste to friends.

import { dayAt, dayName } from "../record/days.js";
import { scoreWithHelp, streakLine, withHelp } from "../record/words.js";
import { guarded } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { counted } from "../ui/words.js";
import { bestBotScore } from "./best-bot.js";
import { offerLink, sender } from "./sending.js";

/** @import {FixedDeal, Mark} from "../server/shapes.js" */

/** @typedef {{score: number, won: boolean, marks: Mark[]}} Try */
/** @typedef {FixedDeal & {game: string, title: string, site: string}} Deal */

export class Contest {
  #widget;
  #deal;
  #yours;
  /** @type {number | "thinking" | "failed"} */
  #best = "thinking";

  /**
   * @param {Deal} deal
   * @param {Try} yours
   */
  constructor(deal, yours) {
    this.#deal = deal;
    this.#yours = yours;
    this.#widget = new Widget(() => this.#sketch());
    this.element = this.#widget.element;
    this.#ask();
  }

  /** The text to share. It names no card and no move, so it spoils nothing for a friend. */
  share() {
    const { game, title, day, site } = this.#deal;
    const { score, won, marks } = this.#yours;
    const streak = day === dayAt() && streakLine(game);
    const best = this.#best;
    const lines = [
      `Fireside daily deal: ${title}, ${dayName(day ?? dayAt())}`,
      `${won ? "👑 Won with" : "🪵 Scored"} ${scoreWithHelp(counted(score, "point"), marks)}`,
      typeof best === "number" && `🤖 ${margin(score - best)} the best bot`,
      streak && `🔥 ${streak}`,
    ];
    offerLink("Your result", lines.filter(Boolean).join("\n"), site, `daily/${game}?day=${day}`);
  }

  async #ask() {
    const { game, day } = this.#deal;
    if (day === null) return;
    this.#best = "thinking";
    this.#widget.redraw();
    this.#best = await bestBotScore(game, day).catch(() => /** @type {const} */ ("failed"));
    this.#widget.redraw();
  }

  #sketch() {
    const { day, target } = this.#deal;
    const { score, marks } = this.#yours;
    const best = this.#best;
    const [rival, toBeat] = target ? [sender(target), target.score] : ["the best bot", best];
    const retry = h(
      "button",
      { class: "text-button", onclick: guarded(() => this.#ask()) },
      "Try again",
    );
    return h(
      "section",
      { class: "contest", "aria-label": "The score to beat" },
      h(
        "dl",
        null,
        figure("You", score, withHelp(marks)),
        target && figure(sender(target, "Your friend"), target.score, withHelp(target.marks)),
        day !== null && figure("Best bot", typeof best === "number" ? best : "…", "from your seat"),
      ),
      h(
        "p",
        { role: "status" },
        typeof toBeat === "number" && `${margin(score - toBeat)} ${rival}. `,
        day !== null && best === "thinking" && "The best bot is playing your seat…",
        best === "failed" && ["The bot’s score could not be had. ", retry],
      ),
    );
  }
}

/** @type {(name: string, score: number | string, note: string) => import("../ui/sketch.js").Child} */
const figure = (name, score, note) =>
  h("div", null, h("dt", null, name), h("dd", null, h("b", null, score), h("small", null, note)));

/** @param {number} lead */
function margin(lead) {
  if (lead === 0) return "Level with";
  return lead > 0 ? `${lead} ahead of` : `${-lead} behind`;
}
