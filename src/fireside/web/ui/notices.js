// Short messages: toasts for everyone, and announcements for screen readers alone.

import { draw, make } from "./draw.js";
import { h } from "./sketch.js";
import { sentence } from "./words.js";

/** @import {Sketch} from "./sketch.js" */

/** The latest few messages, wherever they can be seen and heard. */
class Noticeboard {
  /** @type {Sketch[]} */
  #messages = [];
  #count = 0;
  #element;
  #most;

  /**
   * @param {Sketch<HTMLElement>} sketch
   * @param {number} most
   */
  constructor(sketch, most) {
    this.#element = document.body.appendChild(make(sketch));
    this.#most = most;
  }

  /**
   * @param {string} text
   * @param {string} [className]
   */
  add(text, className) {
    // An open dialog covers the page and silences it, so a message has to go inside.
    const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    if (this.#element.parentElement !== front) {
      this.clear();
      front.append(this.#element);
    }
    // Each has its own key, so that the same words are shown and read out afresh.
    const message = h("p", { class: className, "data-key": this.#count++ }, text);
    this.#messages = [...this.#messages, message].slice(-this.#most);
    draw(this.#element, this.#messages);
  }

  clear() {
    this.#messages = [];
    draw(this.#element);
  }
}

const toasts = new Noticeboard(h("div", { class: "toasts", role: "status" }), 1);
const announcements = new Noticeboard(h("div", { class: "visually-hidden", role: "log" }), 20);
let fading = 0;

/**
 * @param {string} text
 * @param {{asItIs?: boolean}} [options] For someone's own words, which are not ours to tidy.
 */
export function say(text, { asItIs = false } = {}) {
  toasts.add(asItIs ? text : sentence(text), "toast");
  clearTimeout(fading);
  fading = setTimeout(() => toasts.clear(), 3000 + 45 * text.length);
}

/** @param {unknown} error */
export function sayError(error) {
  say(messageOf(error));
}

/** @param {string} text */
export function announce(text) {
  announcements.add(text);
}

/** For when a device changes hands: what was read out may have named a player's cards. */
export function forgetAnnouncements() {
  announcements.clear();
}

/** @param {unknown} error */
export function messageOf(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}
