// One seat's costliest decisions, its best move and its luck.

import { untilLeft } from "../pocket/router.js";
import { getReview } from "../server/api.js";
import { button, dropdown } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { counted, named, sentence } from "../ui/words.js";

/** @import {Scene} from "../games/kit/scene.js" */
/** @import {BestMove, Luck, Mistake, Replay, Review} from "../server/shapes.js" */
/** @import {Child} from "../ui/sketch.js" */

/**
 * @param {string} id
 * @param {Replay} replay
 * @param {Scene} scene
 * @param {(seat: number, mistakes: Mistake[]) => void} found
 * @param {(seat: number, review: Review, stop: number) => unknown} visit
 *   The stops are the mistakes, and then the best move.
 */
export function reviewPanel(id, replay, scene, found, visit) {
  let seat = replay.yours[0] ?? 0;
  /** @type {Map<number, Review>} */
  const finished = new Map();
  /** Choosing another seat starts a new one, and ends the one before. */
  let attempts = 0;
  const left = untilLeft();
  /** @type {Child} */
  let findings = button("Find the costliest decisions", review);
  const panel = new Widget(sketch);

  /** @param {Child[]} next */
  function report(...next) {
    findings = next;
    panel.redraw();
  }

  async function review() {
    const [whose, attempt] = [seat, ++attempts];
    const isWanted = () => attempt === attempts && !left.aborted;
    try {
      let result = finished.get(whose);
      while (!result?.done) {
        report(progress(result));
        result = await getReview(id, whose);
        if (!isWanted()) return;
      }
      finished.set(whose, result);
      tell(result);
    } catch (error) {
      if (isWanted())
        report(h("p", { class: "fault" }, messageOf(error)), button("Carry on", review));
    }
  }

  /** @param {Review} result */
  function tell(result) {
    const { mistakes, best, luck, judged, decisions } = result;
    scene.addMoveDetails(result.move_details);
    found(seat, mistakes);
    if (judged === 0 && decisions > 0)
      return report(h("p", null, "There was no time to check any decision."));
    const checked =
      judged < decisions
        ? `There was time to check ${judged} of ${counted(decisions, "decision")}`
        : `${counted(decisions, "decision")} checked`;
    const whose = replay.yours.includes(seat) ? "your" : "their";
    /** @param {number} stop */
    const goTo = (stop) => () => visit(seat, result, stop);
    const entries = mistakes.map((mistake, stop) => h("li", null, entry(mistake, goTo(stop))));
    report(
      mistakes.length > 0
        ? [
            button(`Learn from ${whose} mistakes`, goTo(0), { primary: true }),
            h("ol", { class: "mistakes" }, entries),
          ]
        : h("p", null, "In the decisions checked, no move was clearly better."),
      best && entry(best, goTo(mistakes.length)),
      luck && h("p", { class: "luck" }, luckInWords(luck, replay, seat)),
      h("p", { class: "quiet" }, `${checked}, on what could be known at the time.`),
    );
  }

  /**
   * It keeps the better move and the reason back, for whoever wants to try again.
   * @param {Mistake | BestMove} finding
   * @param {() => unknown} onclick
   */
  function entry(finding, onclick) {
    const { move_number, played_moves } = finding;
    const best = "gain" in finding;
    const beside = best ? finding.obvious_moves : finding.better_moves;
    const heading = best
      ? `Best move: move ${move_number} gained ${aboutPoints(finding.gain)}`
      : `Move ${move_number} cost ${aboutPoints(finding.cost)}`;
    return h(
      "button",
      { class: ["finding", best && "best"], onclick },
      h("b", null, heading),
      h("small", null, ` ${sentence(scene.describeGesture(played_moves, beside, seat, false))}`),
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
 * The words stay the same, so that a screen reader says them once.
 * @param {Review} [review]
 */
function progress(review) {
  // Reasons and luck come after the last decision, and get a tenth of the bar.
  const value = review ? (0.9 * review.judged) / (review.decisions || 1) : 0;
  const count = review && `${review.judged} of ${review.decisions}`;
  return [
    h(
      "p",
      { class: "quiet" },
      "Going over every decision… ",
      h("span", { "aria-hidden": true }, count),
    ),
    h("progress", { class: "progress", value, max: 1, "aria-label": "Reviewed" }),
  ];
}

/**
 * @param {Luck} luck
 * @param {Replay} replay
 * @param {number} seat
 */
function luckInWords({ lead, points, margin }, { seats }, seat) {
  const name = named(seats[seat].name);
  const rivals = seats.length === 2 ? named(seats[1 - seat].name) : "the others’ average";
  const gap = counted(Number(Math.abs(lead).toFixed(1)), "point");
  const place = lead === 0 ? "level with" : `${gap} ${lead > 0 ? "ahead of" : "behind"}`;
  const doubt = `give or take ${Math.max(1, Math.ceil(margin))}`;
  const [kind, did] = points > 0 ? ["Good", "gave"] : ["Bad", "cost"];
  const [heading, share] =
    Math.abs(points) <= Math.max(1, margin)
      ? ["Luck was about even.", "The cards made no clear difference"]
      : [`${kind} luck.`, `The cards ${did} ${name} ${aboutPoints(Math.abs(points))}, ${doubt}`];
  return [h("b", null, heading), ` ${name} finished ${place} ${rivals}. ${share}.`];
}

/**
 * A measured figure, to no more precision than it has.
 * @param {number} points
 */
export function aboutPoints(points) {
  return points < 0.75 ? "about half a point" : `about ${counted(Math.round(points), "point")}`;
}
