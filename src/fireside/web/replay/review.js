// One seat's costliest decisions.

import { get } from "../server/api.js";
import { button, dropdown } from "../ui/controls.js";
import { fill, h } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { counted, sentence } from "../ui/words.js";

/** @import {Mistake, Replay} from "../server/protocol.js" */
/** @typedef {{mistakes: Mistake[], judged: number, decisions: number}} Review */

/**
 * @param {string} id
 * @param {Replay} replay
 * @param {import("../games/kit/frame.js").Table} table
 * @param {(seat: number, mistakes: Mistake[]) => void} found
 * @param {(seat: number, mistake: Mistake) => void} visit
 */
export function reviewPanel(id, replay, table, found, visit) {
  let seat = replay.yours[0] ?? 0;
  /** @type {Map<number, Promise<Review>>} */
  const asked = new Map();
  const findings = h("div", { class: "stack", "aria-live": "polite" });

  async function review() {
    const whose = seat;
    fill(findings, h("p", { class: "quiet thinking" }, "Going over every decision…"));
    const answer = asked.get(whose) ?? get(`/api/tables/${id}/review?seat=${whose}`);
    asked.set(whose, answer);
    try {
      const result = await answer;
      if (whose === seat) draw(result);
    } catch (error) {
      asked.delete(whose);
      if (whose !== seat) return;
      fill(findings, h("p", { class: "fault" }, messageOf(error)), button("Try again", review));
    }
  }

  /** @param {Review} result */
  function draw({ mistakes, judged, decisions }) {
    found(seat, mistakes);
    const checked =
      judged < decisions
        ? `There was time to check ${judged} of ${counted(decisions, "decision")}`
        : `${counted(decisions, "decision")} checked`;
    fill(
      findings,
      mistakes.length > 0
        ? h("ol", { class: "mistakes" }, mistakes.map(entry))
        : h("p", null, "In the decisions checked, no move was clearly better."),
      h("p", { class: "quiet" }, `${checked}, on what could be known at the time.`),
    );
  }

  /** @param {Mistake} mistake */
  function entry(mistake) {
    const { move_number, cost, reason } = mistake;
    return h(
      "li",
      null,
      h(
        "button",
        { class: "mistake", onclick: () => visit(seat, mistake) },
        h("b", null, `Move ${move_number} cost about ${counted(Number(cost.toFixed(1)), "point")}`),
        comparison(table, seat, mistake),
        h("small", null, sentence(reason)),
      ),
    );
  }

  /** @param {number} next */
  function choose(next) {
    seat = next;
    found(seat, []);
    review();
  }

  // A review is heavy work for the server, so only the players get one without asking.
  if (replay.yours.length > 0) review();
  else fill(findings, button("Find the costliest decisions", review));
  return h(
    "section",
    { class: "card review" },
    h(
      "div",
      { class: "card-head" },
      h("h2", null, "Review"),
      dropdown(
        "Whose decisions to review",
        replay.seats.map(({ name }, each) => [each, name]),
        seat,
        choose,
      ),
    ),
    findings,
  );
}

/**
 * @param {import("../games/kit/frame.js").Table} table
 * @param {number} seat
 * @param {Mistake} mistake
 */
export function comparison(table, seat, { played, better }) {
  /** @type {(label: string, move: string) => HTMLElement} */
  const line = (label, move) =>
    h("span", null, h("b", null, label), ` ${sentence(table.describe(move, seat))} `);
  return [line("Played:", played), line("Better:", better)];
}
