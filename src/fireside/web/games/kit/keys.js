// Keys that have a screen reader say part of the table, wherever its focus is.
//
// In its browse mode a screen reader keeps the letters for itself. So each key is also a button in
// a sheet, and a hand or a board is a toolbar or a grid, in which NVDA passes letters on.

import { recall, remember } from "../../device/storage.js";
import { button, toggle } from "../../ui/controls.js";
import { isSheetOpen, openSheet } from "../../ui/dialog.js";
import { tr } from "../../ui/i18n.js";
import { announce } from "../../ui/notices.js";
import { h } from "../../ui/sketch.js";
import { letterOf } from "./letters.js";

/** @import {Scene} from "./scene.js" */

/**
 * @typedef {object} Question
 * @property {string} letter
 * @property {string} label
 * @property {() => string} answer It must tell no more than the scene shows.
 */

/** @type {Pick<Scene, "questions" | "inSight"> | undefined} */
let current;
let introduced = false;

addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey, repeat } = event;
  const typing = target instanceof Element && target.closest("input, textarea, select");
  if (typing || ctrlKey || metaKey || altKey || repeat || isSheetOpen()) return;
  const letter = letterOf(event);
  if (!letter || !current?.inSight || !recall("shortcuts")) return;
  const question = current.questions.find((each) => each.letter === letter);
  if (question) ask(question);
  else if (letter === "?") listKeys();
  else return;
  event.preventDefault();
});

/**
 * Gives the keys to the scene that is on show.
 * @param {NonNullable<typeof current>} scene
 * @param {boolean} playing Whether its player has a choice to make.
 */
export function answerFor(scene, playing) {
  current = scene;
  if (introduced || !playing) return;
  introduced = true;
  // Translators: Said once by a screen reader. "Keyboard help" is a button.
  announce(tr("Keys can say the scores, your hand and more. Press ? or find Keyboard help."));
}

/** It is seen only while it has the focus. */
export function keysButton() {
  const attributes = { type: "button", class: "kit-keys visually-hidden", onclick: listKeys };
  return h("button", attributes, tr("Keyboard help"));
}

/** @param {Question} question */
function ask({ answer }) {
  if (current?.inSight) announce(answer());
}

function listKeys() {
  const questions = current?.questions ?? [];
  const choices = questions.map((each) => button(`${each.letter}: ${each.label}`, () => ask(each)));
  const moving = tr(
    "Tab goes to the next choice, Enter makes it, and Escape takes it back. The arrow keys move among cards and across a board.",
  );
  // Translators: Browse mode and focus mode are a screen reader's terms.
  const modes = tr(
    "Your screen reader may keep letters for itself in browse mode. If so, switch it to focus mode, or use these buttons.",
  );
  const setOn = (/** @type {boolean} */ on) => remember("shortcuts", on);
  openSheet(
    tr("Keyboard help"),
    h(
      "div",
      { class: "stack" },
      h("p", null, moving),
      h("p", null, tr("These keys have a screen reader say part of the table."), " ", modes),
      h("div", { class: "actions" }, choices),
      toggle(
        tr("Single-key shortcuts"),
        tr("Turn them off if you press them by accident."),
        recall("shortcuts"),
        setOn,
      ),
    ),
  );
}
