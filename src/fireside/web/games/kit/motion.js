// Showing what happens. With reduced motion nothing moves, but every pause is kept.

import { prefersReducedMotion, wait } from "../../device/timing.js";
import { make } from "../../ui/draw.js";
import { h } from "../../ui/sketch.js";

/** @import {Child, Sketch} from "../../ui/sketch.js" */
/** @import {Surface} from "./surface.js" */

export class Motion {
  /** A multiplier for every duration. */
  pace = 1;
  /** Whether pieces fly on by themselves, so that players never wait for their own moves. */
  hurried = false;
  layer = make(h("div", { class: "kit-motion", "aria-hidden": true }));

  /** @param {Surface} surface */
  constructor(surface) {
    this.surface = surface;
  }

  /** @param {number} milliseconds */
  async pause(milliseconds) {
    if (this.pace > 0 && !document.hidden) await wait(milliseconds * this.pace);
  }

  /**
   * A pause to take in what someone else has done.
   * @param {number} milliseconds
   */
  async linger(milliseconds) {
    if (!this.hurried) await this.pause(milliseconds);
  }

  /**
   * Sends pieces across the scene, one close behind another.
   * @param {Sketch[]} pieces
   * @param {string} from An element's `data-key`.
   * @param {string} to
   */
  async fly(pieces, from, to, milliseconds = 420) {
    if (pieces.length === 0 || this.pace === 0) return;
    const [start, end] = [this.#centre(from), this.#centre(to)];
    const gap = Math.min(70, 280 / pieces.length);
    const flying = prefersReducedMotion() ? [] : pieces.map((piece) => this.#loose(piece));
    flying.forEach((piece, index) => {
      piece.animate(
        [
          { translate: start, opacity: 0, scale: 0.8 },
          { opacity: 1, offset: 0.1 },
          { opacity: 1, scale: 1.1, offset: 0.75 },
          { translate: end, opacity: 0, scale: 0.7 },
        ],
        { ...this.#timing(milliseconds), delay: index * gap * this.pace },
      );
    });
    const landed = this.pause(milliseconds + gap * (pieces.length - 1)).then(() => {
      for (const piece of flying) piece.remove();
    });
    if (!this.hurried) await landed;
  }

  /**
   * Holds something up over the middle of the scene.
   * @param {Child} picture
   * @param {string} caption
   */
  async spotlight(picture, caption, milliseconds = 1200) {
    const banner = make(h("div", { class: "kit-spotlight" }, picture, h("p", null, caption)));
    this.layer.append(banner);
    await this.pause(milliseconds);
    banner.remove();
  }

  /**
   * Floats a few words up from a part of the scene.
   * @param {Child} words
   * @param {string} over An element's `data-key`.
   */
  async cheer(words, over, milliseconds = 900) {
    const note = this.#loose(h("div", { class: "kit-cheer" }, words), {
      translate: this.#centre(over),
    });
    const faded = this.pause(milliseconds).then(() => note.remove());
    if (!this.hurried) await faded;
  }

  /**
   * Lays a piece over the scene.
   * @param {Sketch} piece
   * @param {object} [style]
   */
  #loose(piece, style) {
    return this.layer.appendChild(make(h("div", { class: "kit-flying", style }, piece)));
  }

  /**
   * @param {number} milliseconds
   * @returns {KeyframeAnimationOptions}
   */
  #timing(milliseconds) {
    return { duration: milliseconds * this.pace, easing: "ease-in-out", fill: "both" };
  }

  /** @param {string} key */
  #centre(key) {
    const origin = this.layer.getBoundingClientRect();
    const box = (this.surface.find(key) ?? this.layer).getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2 - origin.x, box.y + box.height / 2 - origin.y];
    return `${x}px ${y}px`;
  }
}
