// Whose turn it is: over the scene, in the tab's title, and aloud.

import { chime } from "../device/sound.js";
import { setTitle } from "../shell/bar.js";
import { Widget } from "../ui/draw.js";
import { announce } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { Clock } from "./clock.js";
import { isOurMove, turnText } from "./turn.js";

/** @import {GameUpdate} from "../server/updates.js" */

export class Banner {
  #clock = new Clock();
  #widget = new Widget(() => this.#sketch());
  /** @type {GameUpdate | undefined} */
  #update;
  #headline;
  #tv;

  /**
   * @param {string} title What to say until the game is shown.
   * @param {boolean} tv
   */
  constructor(title, tv) {
    this.#headline = title;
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
    const text = online ? turnText(update) : "Reconnecting…";
    this.#update = update;
    this.#headline = text;
    this.#widget.redraw();
    setTitle(ours && online ? `● ${text}` : text, update.table.title);
    this.#clock.show(update.deadline, ours);
    if (before && turnText(before) === turnText(update)) return;
    announce(`${text}.`);
    if (ours && (!before || !isOurMove(before))) chime();
  }

  #sketch() {
    const watching = this.#update?.you.seats.length === 0 && !this.#tv;
    return h(
      "div",
      { class: "banner" },
      h("h1", null, this.#headline, watching && h("small", null, " You are watching")),
      this.#clock.element,
    );
  }
}
