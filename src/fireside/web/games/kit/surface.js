// What a scene is drawn on, and the buttons in it.

import { focus, Widget } from "../../ui/draw.js";
import { say } from "../../ui/notices.js";
import { h } from "../../ui/sketch.js";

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
  /** @type {Element | null} */
  #pressed = null;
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
          oncaptureclick: (event) => this.#ignoreStrayTap(event),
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

  /**
   * A double tap must not press whatever its first tap brought up in the same place.
   * @param {MouseEvent} event
   */
  #ignoreStrayTap(event) {
    const button = buttonAt(event);
    if (event.detail > 1 && button !== this.#pressed) event.stopPropagation();
    else this.#pressed = button;
  }
}

/** @param {Event} event */
function buttonAt({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}
