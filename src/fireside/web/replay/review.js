// One seat's costliest decisions, its best move and its luck.

import { untilLeft } from "../pocket/router.js";
import { getReview } from "../server/api.js";
import { button, dropdown } from "../ui/controls.js";
import { Widget } from "../ui/draw.js";
import { tr, trc, trn } from "../ui/i18n.js";
import { messageOf } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { moveSentence } from "../ui/words.js";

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
  let findings = button(tr("Find the costliest decisions"), review);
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
        report(h("p", { class: "fault" }, messageOf(error)), button(tr("Carry on"), review));
    }
  }

  /** @param {Review} result */
  function tell(result) {
    const { mistakes, best, luck, judged, decisions } = result;
    scene.addMoveDetails(result.move_details);
    found(seat, mistakes);
    if (judged === 0 && decisions > 0)
      return report(h("p", null, tr("There was no time to check any decision.")));
    const checked =
      judged < decisions
        ? trn(
            "There was time to check {judged} of {count} decision, on what could be known at the time.",
            "There was time to check {judged} of {count} decisions, on what could be known at the time.",
            decisions,
            { judged },
          )
        : trn(
            "{count} decision checked, on what could be known at the time.",
            "{count} decisions checked, on what could be known at the time.",
            decisions,
          );
    const learn = replay.yours.includes(seat)
      ? tr("Learn from your mistakes")
      : tr("Learn from {name}’s mistakes", { name: replay.seats[seat].name });
    /** @param {number} stop */
    const goTo = (stop) => () => visit(seat, result, stop);
    const entries = mistakes.map((mistake, stop) => h("li", null, entry(mistake, goTo(stop))));
    report(
      mistakes.length > 0
        ? [button(learn, goTo(0), { primary: true }), h("ol", { class: "mistakes" }, entries)]
        : h("p", null, tr("In the decisions checked, no move was clearly better.")),
      best && entry(best, goTo(mistakes.length)),
      luck && h("p", { class: "luck" }, luckInWords(luck, replay, seat)),
      h("p", { class: "quiet" }, checked),
    );
  }

  /**
   * It keeps the better move and the reason back, for whoever wants to try again.
   * @param {Mistake | BestMove} finding
   * @param {() => unknown} onclick
   */
  function entry(finding, onclick) {
    const { move_number: number, played_moves } = finding;
    const best = "gain" in finding;
    const beside = best ? finding.obvious_moves : finding.better_moves;
    const heading = best
      ? trn(
          "Best move: move {number} gained about {count} point",
          "Best move: move {number} gained about {count} points",
          wholePoints(finding.gain),
          { number },
        )
      : trn(
          "Move {number} cost about {count} point",
          "Move {number} cost about {count} points",
          wholePoints(finding.cost),
          { number },
        );
    return h(
      "button",
      { class: ["finding", best && "best"], onclick },
      h("b", null, heading),
      h(
        "small",
        null,
        ` ${moveSentence(scene.describeGesture(played_moves, beside, seat, false))}`,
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
        h("h2", null, trc("noun: a look back at a game", "Review")),
        dropdown(
          tr("Whose decisions to review"),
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
  const count =
    review && tr("{number} of {total}", { number: review.judged, total: review.decisions });
  return [
    h(
      "p",
      { class: "quiet" },
      tr("Going over every decision…"),
      " ",
      h("span", { "aria-hidden": true }, count),
    ),
    h("progress", { class: "progress", value, max: 1, "aria-label": tr("Decisions reviewed") }),
  ];
}

/**
 * @param {Luck} luck
 * @param {Replay} replay
 * @param {number} seat
 */
function luckInWords({ lead, points, margin }, { seats }, seat) {
  const { name } = seats[seat];
  const place = finish(lead, name, seats.length === 2 ? seats[1 - seat].name : null);
  const [size, values] = [wholePoints(points), { name, margin: Math.max(1, Math.ceil(margin)) }];
  const [heading, share] =
    Math.abs(points) <= Math.max(1, margin)
      ? [tr("Luck was about even."), tr("The cards made no clear difference.")]
      : points > 0
        ? [
            tr("Luck helped."),
            trn(
              "The cards gave {name} about {count} point, give or take {margin}.",
              "The cards gave {name} about {count} points, give or take {margin}.",
              size,
              values,
            ),
          ]
        : [
            tr("Luck got in the way."),
            trn(
              "The cards cost {name} about {count} point, give or take {margin}.",
              "The cards cost {name} about {count} points, give or take {margin}.",
              size,
              values,
            ),
          ];
  return [h("b", null, heading), ` ${place} ${share}`];
}

/**
 * @param {number} lead
 * @param {string} name
 * @param {string | null} rival With more than one, the lead is over their average.
 */
function finish(lead, name, rival) {
  const gap = Math.round(Math.abs(lead));
  if (rival === null) {
    if (gap === 0) return tr("{name} finished level with the others’ average.", { name });
    return lead > 0
      ? trn(
          "{name} finished about {count} point ahead of the others’ average.",
          "{name} finished about {count} points ahead of the others’ average.",
          gap,
          { name },
        )
      : trn(
          "{name} finished about {count} point behind the others’ average.",
          "{name} finished about {count} points behind the others’ average.",
          gap,
          { name },
        );
  }
  if (gap === 0) return tr("{name} finished level with {rival}.", { name, rival });
  return lead > 0
    ? trn(
        "{name} finished {count} point ahead of {rival}.",
        "{name} finished {count} points ahead of {rival}.",
        gap,
        { name, rival },
      )
    : trn(
        "{name} finished {count} point behind {rival}.",
        "{name} finished {count} points behind {rival}.",
        gap,
        { name, rival },
      );
}

/**
 * A measured figure's size, to no more precision than it has.
 * @param {number} points
 */
export function wholePoints(points) {
  return Math.max(1, Math.round(Math.abs(points)));
}
