// The small signs on Roast's players: a score, a guard, a stall, and the actions of a turn.

import { h } from "../../ui/sketch.js";
import { counted } from "../../ui/words.js";
import { spoken } from "../kit/drawing.js";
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
  return [
    view.guarded.includes(seat) &&
      sign("roast-guard", "Guarded: safe from rivals and bears", art("guard")),
    lost > 0 &&
      sign("roast-stall", `Loses ${counted(lost, "action")} next turn`, [
        art("stall"),
        pips(legend.settings.actions - lost, lost, "lost"),
      ]),
    isLastRound(view) && seat === view.last_seat && sign("roast-last", "Plays last", art("flag")),
    h("b", { class: "roast-score" }, star, view.scores[seat], spoken(" scored")),
  ];
}

/**
 * What is left of the turn being played.
 * @param {Frame} frame
 */
export function actionsLeft({ view: { actions_left: left }, legend }) {
  const spent = Math.max(0, legend.settings.actions - left);
  return sign("roast-turn", `${counted(left, "action")} left`, pips(left, spent, "spent"));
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
