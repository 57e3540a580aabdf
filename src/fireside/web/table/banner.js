// Whose turn it is: over the scene, in the tab's title, and aloud.

import { chime } from "../device/sound.js";
import { speak } from "../device/voice.js";
import { setTitle } from "../shell/bar.js";
import { Widget } from "../ui/draw.js";
import { isolated, tr, withElements } from "../ui/i18n.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { Clock } from "./clock.js";
import { isOurMove } from "./turn.js";

/** @import {GameUpdate} from "../server/updates.js" */

/** @typedef {{name?: string | null, words: string}} Headline The words have a {name} to fill. */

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
    this.#headline = online ? whoseTurn(update) : { words: tr("Reconnecting…") };
    const text = textOf(this.#headline);
    this.#widget.redraw();
    setTitle(ours && online ? `● ${text}` : text, update.table.title);
    this.#clock.show(update, ours);
    if (before && textOf(whoseTurn(before)) === textOf(whoseTurn(update))) return;
    announce(text);
    speak(text);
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
        withElements(words, { name: h("bdi", null, name) }),
        watching && h("small", null, " ", tr("You are watching")),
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
  if (view.to_act === null) return { words: tr("Game over") };
  if (table.stopped) return { words: tr("Game stopped") };
  // A seat can be called on in the middle of another's turn.
  const calledOn = view.to_act !== view.turn;
  if (isOurMove(update) && you.seats.length === 1 && you.seat !== null) {
    // Translators: It is your "move" when you must act in the middle of another's turn.
    return { words: calledOn ? tr("Your move") : tr("Your turn") };
  }
  // Translators: It is their "move" when they must act in the middle of another's turn.
  const words = calledOn ? tr("{name}’s move") : tr("{name}’s turn");
  return { name: table.seats[view.to_act].name, words };
}

/** @param {Headline} headline */
function textOf({ name, words }) {
  return withElements(words, { name: isolated(name ?? "") }).join("");
}
