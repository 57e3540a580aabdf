// What a scene is drawn on, and the buttons in it.

import { focus, Widget } from "../../ui/draw.js";
import { say } from "../../ui/notices.js";
import { h } from "../../ui/sketch.js";
import { buttonAt, TapGuard } from "./taps.js";

/** @import {Attributes, Child, Children} from "../../ui/sketch.js" */

/**
 * What a button does, or why it cannot be used.
 * @typedef {object} Choice
 * @property {() => void} [act]
 * @property {string | null} [refusal]
 * @property {string} [preview] A move to show while the mouse or the focus rests on it.
 */

/**
 * A button. One with a refusal stays reachable, so that pressing it can say why.
 * @param {Choice} choice
 * @param {Attributes} attributes
 * @param {Children} children
 */
export function control({ act, refusal, preview }, attributes, ...children) {
  const pressing = refusal
    ? { onclick: () => say(refusal), "aria-disabled": true, title: refusal }
    : { onclick: act };
  return h(
    "button",
    { type: "button", "data-preview": preview, ...attributes, ...pressing },
    children,
  );
}

export class Surface {
  /** @type {Child} */
  #picture = null;
  #taps = new TapGuard();
  #widget;

  /** @param {(move: string | null) => void} preview */
  constructor(preview) {
    /** @param {Event} event */
    const restOn = (event) => preview(buttonAt(event)?.dataset.preview ?? null);
    this.#widget = new Widget(() =>
      h(
        "div",
        {
          class: "kit-surface",
          ...this.#taps.listeners,
          onkeyup: restOn,
          onpointerover: (event) => event.pointerType === "mouse" && restOn(event),
        },
        this.#picture,
      ),
    );
    this.element = this.#widget.element;
  }

  /** @param {Child} picture */
  draw(picture) {
    const hadFocus = this.element.contains(document.activeElement);
    this.#picture = picture;
    this.#widget.redraw();
    // When the focused button has gone, the keyboard carries on from the prompt.
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus(".kit-prompt");
  }

  /** @param {string} selector */
  focus(selector) {
    focus(this.element, selector, { preventScroll: true });
  }

  /** @param {string} key An element's `data-key`. */
  find(key) {
    return this.element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  }
}
