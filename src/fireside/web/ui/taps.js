// Telling the second half of a double tap from a tap that is meant.

// Milliseconds and pixels. Two taps this close together are one double tap.
const SOON = 450;
const NEAR = 40;

/**
 * Called before a first tap takes effect. It returns a test for an accidental second tap.
 * @typedef {(first: MouseEvent) => (second: MouseEvent) => boolean} Judge
 */

/** Stops the second half of a double tap, where that would be a slip. */
export class TapGuard {
  /** @type {{first: MouseEvent, isSlip: ReturnType<Judge>} | null} */
  #last = null;
  #byMouse = false;
  #judge;

  /** @param {Judge} judge */
  constructor(judge) {
    this.#judge = judge;
  }

  /** For the element around the buttons. */
  listeners = {
    // Safari says that every click came from a mouse, but is right about the press before it.
    oncapturepointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
      this.#byMouse = pointerType === "mouse";
    },
    oncaptureclick: (/** @type {MouseEvent} */ event) => {
      // A click from the keyboard has no count, and no place.
      if (event.detail === 0) return;
      const last = this.#last;
      if (last && this.#follows(last.first, event) && last.isSlip(event)) event.stopPropagation();
      else this.#last = { first: event, isSlip: this.#judge(event) };
    },
  };

  /**
   * @param {MouseEvent} first
   * @param {MouseEvent} next
   */
  #follows(first, next) {
    // A mouse counts its own clicks, but an iPhone calls every tap the first.
    if (this.#byMouse) return next.detail > 1;
    const distance = Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY);
    return next.timeStamp - first.timeStamp < SOON && distance < NEAR;
  }
}

/**
 * It is a slip to press whatever the first tap brought up under the finger, but not a button that
 * already lay there, as a neighbouring card did.
 * @type {Judge}
 */
export function onNewButton({ currentTarget }) {
  const buttons = [.../** @type {Element} */ (currentTarget).querySelectorAll("button")];
  const places = new Map(buttons.map((button) => [button, button.getBoundingClientRect()]));
  return (second) => {
    const button = buttonAt(second);
    const before = button && places.get(button);
    if (!before) return true;
    const now = button.getBoundingClientRect();
    const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
    return x < before.left || x > before.right || y < before.top || y > before.bottom;
  };
}

/** @param {Event} event */
export function buttonAt({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}
