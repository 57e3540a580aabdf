// What a strong bot would do: said in the callout, and lit in the scene.

import { keyedMove } from "../ui/move-key.js";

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
    scene.highlight(null);
    tool.focus();
  };
  callout.remark({ text: "Thinking…" });
  try {
    const { move, other, reason, step } = await visit.request("hint", { step: update.step });
    if (step !== visit.latest.step || update.you.seat !== visit.latest.you.seat) return;
    callout.remark({
      lead: keyedMove("better", null, scene.describe(move, update.view.to_act ?? 0)),
      text: reason,
      // The reason has named it.
      tail: other && keyedMove("other", null, "The other move"),
      actions: [["OK", dismiss]],
    });
    scene.highlight(move, other);
  } catch (error) {
    callout.remark(null);
    if (update.step === visit.latest.step) throw error;
  }
}
