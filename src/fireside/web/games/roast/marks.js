// The small signs on Roast's players: a score, a guard, a stall, and the actions of a turn.

import { tr, trn } from "../../ui/i18n.js";
import { h } from "../../ui/sketch.js";
import { spokenAround } from "../kit/drawing.js";
import { actionPip, art } from "./card.js";
import { isLastRound } from "./round.js";

/** @import {Child} from "../../ui/sketch.js" */
/** @import {Frame} from "./frame.js" */

const MOST_PIPS = 4;

/**
 * @param {Frame} frame
 * @param {number} seat
 */
export function marks({ view, legend }, seat) {
  const lost = view.over ? 0 : (view.stalled?.[seat] ?? 0);
  const star = h("small", { "aria-hidden": true }, "★");
  const score = view.scores[seat];
  // Translators: A player's points so far.
  const scored = trn("{number} scored", "{number} scored", score);
  // Translators: Said of the player who has the game's final turn.
  const playsLast = tr("Plays last");
  return [
    view.guarded.includes(seat) &&
      sign("roast-guard", tr("Guarded: safe from rivals and bears"), art("guard")),
    lost > 0 &&
      sign(
        "roast-stall",
        trn("Loses {count} action next turn", "Loses {count} actions next turn", lost),
        [art("stall"), pips(legend.settings.actions - lost, lost, "lost")],
      ),
    isLastRound(view) && seat === view.last_seat && sign("roast-last", playsLast, art("flag")),
    h("b", { class: "roast-score" }, star, spokenAround(scored, score)),
  ];
}

/**
 * What is left of the turn being played.
 * @param {Frame} frame
 */
export function actionsLeft({ view: { actions_left: left }, legend }) {
  const spent = Math.max(0, legend.settings.actions - left);
  return sign(
    "roast-turn",
    trn("{count} action left.", "{count} actions left.", left),
    pips(left, spent, "spent"),
  );
}

/**
 * @param {number} ready
 * @param {number} gone
 * @param {"spent" | "lost"} how
 */
function pips(ready, gone, how) {
  if (ready + gone > MOST_PIPS)
    return how === "lost" ? [gone, actionPip(how)] : [ready, actionPip("ready")];
  return Array.from({ length: ready + gone }, (_, n) => actionPip(n < ready ? "ready" : how));
}

/**
 * @param {string} kind
 * @param {string} words
 * @param {Child} picture
 */
function sign(kind, words, picture) {
  return h("span", { class: kind, role: "img", "aria-label": words, title: words }, picture);
}
