// Fields that hold whatever is typed, with the game's objections underneath.

import { dropdown } from "../ui/controls.js";
import { tr, trn } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { sentence } from "../ui/words.js";

/** @import {Attributes, Child} from "../ui/sketch.js" */
/** @import {OpenDeck} from "./open-deck.js" */
/** @import {Fault} from "./shapes.js" */

// More than any field allows, but less than the server's limit, so that it can name the fault.
const LONGEST = 500;

export const NUMERIC = { inputmode: "numeric", class: "text number" };

/**
 * @param {Child} label
 * @param {string} value
 * @param {(text: string) => unknown} typed
 * @param {Fault[]} faults
 * @param {Attributes<HTMLInputElement>} [attributes]
 */
export function textField(label, value, typed, faults, attributes) {
  return h(
    "div",
    { class: "entry" },
    h(
      "label",
      null,
      h("span", { class: "entry-label" }, label),
      h("input", {
        class: "text",
        value,
        dir: "auto",
        maxlength: LONGEST,
        autocomplete: "off",
        "aria-invalid": faults.length > 0,
        oninput: ({ currentTarget }) => typed(currentTarget.value),
        ...attributes,
      }),
    ),
    objections(faults),
  );
}

/** @param {Fault[]} faults */
export function objections(faults) {
  return faults.map(({ message }) => h("p", { class: "fault", role: "alert" }, sentence(message)));
}

/** @param {OpenDeck} openDeck */
export function playersChoice(openDeck) {
  /** @type {[number, string][]} */
  const counts = openDeck.game.players.map((count) => [
    count,
    trn("{count} player", "{count} players", count),
  ]);
  return dropdown(tr("Players"), counts, openDeck.players, (count) => openDeck.setPlayers(count));
}
