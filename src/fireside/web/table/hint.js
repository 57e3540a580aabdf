// What a strong bot would do: said in the callout, and lit in the scene.

import { tr } from "../ui/i18n.js";
import { markedMove } from "../ui/marked-move.js";
import { h } from "../ui/sketch.js";

/** @import {Scene} from "../games/kit/scene.js" */
/** @import {GameUpdate} from "../server/updates.js" */
/** @import {Callout} from "./callout.js" */
/** @import {Visit} from "./visit.js" */

/**
 * @param {Visit} visit
 * @param {GameUpdate} update What is on the screen.
 * @param {{scene: Scene, callout: Callout, tool: HTMLElement}} parts The focus goes back to `tool`.
 */
export async function showHint(visit, update, { scene, callout, tool }) {
  const dismiss = () => {
    callout.remark(null);
    scene.highlight([]);
    tool.focus();
  };
  callout.remark({ text: tr("Thinking…") });
  try {
    const hint = await visit.request("hint", { step: update.step });
    const { moves, other_moves, step } = hint;
    const [ofOurs, ofOther] = hint.reason_parts;
    if (step !== visit.latest.step || update.you.seat !== visit.latest.you.seat) return;
    const seat = update.view.to_act ?? 0;
    scene.addMoveDetails(hint.move_details);
    callout.remark({
      lead: markedMove("better", null, scene.describeGesture(moves, other_moves, seat)),
      text: ofOurs,
      tail: ofOther && h("span", { class: "move-key other" }, ofOther),
      actions: [[tr("OK"), dismiss]],
    });
    scene.highlight(moves, other_moves);
  } catch (error) {
    callout.remark(null);
    if (update.step === visit.latest.step) throw error;
  }
}
