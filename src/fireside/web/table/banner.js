// Whose turn it is: over the scene, in the tab's title, and aloud.

import { chime } from "../device/sound.js";
import { setTitle } from "../shell/bar.js";
import { Widget } from "../ui/draw.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { named } from "../ui/words.js";
import { Clock } from "./clock.js";
import { isOurMove } from "./turn.js";

/** @import {GameUpdate} from "../server/updates.js" */

/** @typedef {{name?: string | null, words: string}} Headline The words follow the name. */

export class Banner {
  #clock = new Clock();
  #widget = new Widget(() => this.#sketch());
  /** @type {GameUpdate | undefined} */
  #update;
  /** @type {Headline} */
  #headline;
  #tv;

  /**
   * @param {string} title What to say until the game is shown.
   * @param {boolean} tv
   */
  constructor(title, tv) {
    this.#headline = { words: title };
    this.#tv = tv;
    this.element = this.#widget.element;
  }

  /**
   * @param {GameUpdate} update
   * @param {boolean} online
   */
  show(update, online) {
    const before = this.#update;
    const ours = isOurMove(update);
    this.#update = update;
    this.#headline = online ? whoseTurn(update) : { words: "Reconnecting…" };
    const text = textOf(this.#headline);
    this.#widget.redraw();
    setTitle(ours && online ? `● ${text}` : text, update.table.title);
    this.#clock.show(update, ours);
    if (before && textOf(whoseTurn(before)) === textOf(whoseTurn(update))) return;
    announce(`${text}.`);
    if (ours && (!before || !isOurMove(before))) chime();
  }

  #sketch() {
    const { name, words } = this.#headline;
    const watching = this.#update?.you.seats.length === 0 && !this.#tv;
    return h(
      "div",
      { class: "banner" },
      h(
        "h1",
        null,
        name && h("bdi", null, name),
        words,
        watching && h("small", null, " You are watching"),
      ),
      this.#clock.element,
    );
  }
}

/**
 * @param {GameUpdate} update
 * @returns {Headline}
 */
function whoseTurn(update) {
  const { view, you, table } = update;
  if (view.to_act === null) return { words: "Game over" };
  if (table.stopped) return { words: "Game stopped" };
  // A seat can be called on in the middle of another's turn.
  const what = view.to_act === view.turn ? "turn" : "move";
  return isOurMove(update) && you.seats.length === 1 && you.seat !== null
    ? { words: `Your ${what}` }
    : { name: table.seats[view.to_act].name, words: `’s ${what}` };
}

/** @param {Headline} headline */
function textOf({ name = null, words }) {
  return named(name) + words;
}
