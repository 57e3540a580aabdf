// One seat's costliest decisions.

import { getReview } from "../server/api.js";
import { button, dropdown } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { counted, sentence } from "../ui/words.js";

/** @import {Scene} from "../games/kit/scene.js" */
/** @import {Mistake, Replay, Review} from "../server/shapes.js" */
/** @import {Child, Sketch} from "../ui/sketch.js" */

/**
 * @param {string} id
 * @param {Replay} replay
 * @param {Scene} scene
 * @param {(seat: number, mistakes: Mistake[]) => void} found
 * @param {(seat: number, mistake: Mistake) => void} visit
 */
export function reviewPanel(id, replay, scene, found, visit) {
  let seat = replay.yours[0] ?? 0;
  /** @type {Map<number, Promise<Review>>} */
  const asked = new Map();
  /** @type {Child} */
  let findings = button("Find the costliest decisions", review);
  const panel = new Widget(sketch);

  /** @param {Child[]} next */
  function report(...next) {
    findings = next;
    panel.redraw();
  }

  async function review() {
    const whose = seat;
    report(h("p", { class: "quiet thinking" }, "Going over every decision…"));
    const answer = asked.get(whose) ?? getReview(id, whose);
    asked.set(whose, answer);
    try {
      const result = await answer;
      if (whose === seat) tell(result);
    } catch (error) {
      asked.delete(whose);
      if (whose !== seat) return;
      report(h("p", { class: "fault" }, messageOf(error)), button("Try again", review));
    }
  }

  /** @param {Review} result */
  function tell({ mistakes, judged, decisions }) {
    found(seat, mistakes);
    if (judged === 0 && decisions > 0)
      return report(h("p", null, "There was no time to check any decision."));
    const checked =
      judged < decisions
        ? `There was time to check ${judged} of ${counted(decisions, "decision")}`
        : `${counted(decisions, "decision")} checked`;
    report(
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
        comparison(scene, seat, mistake),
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

  function sketch() {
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
      h("div", { class: "stack", "aria-live": "polite" }, findings),
    );
  }

  // A review is heavy work for the server, so only the players get one without asking.
  if (replay.yours.length > 0) review();
  return panel.element;
}

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Mistake} mistake
 * @param {{lit: string, point: (move: string) => void}} [onShow] Beside the scene, either move can
 *   be pressed to light it up.
 */
export function comparison(scene, seat, { played, better }, onShow) {
  /** @type {(label: string, move: string) => Sketch} */
  const line = (label, move) => {
    const words = [h("b", null, label), ` ${sentence(scene.describe(move, seat))} `];
    if (!onShow) return h("span", null, words);
    const onclick = () => onShow.point(move);
    const pointer = { class: "pointer", "aria-pressed": move === onShow.lit, onclick };
    return h("span", null, h("button", pointer, words), " ");
  };
  return [line("Played:", played), line("Better:", better)];
}
