// Telling the second half of a double tap from a tap that is meant.

// Milliseconds and pixels. Two taps this close together are one double tap.
const SOON = 450;
const NEAR = 40;

/** Stops a double tap from pressing whatever its first half brought up under the finger. */
export class TapGuard {
  /** @type {{at: number, x: number, y: number, places: Map<Element, DOMRect>} | null} */
  #last = null;
  #byMouse = false;

  /** For the element around the buttons. */
  listeners = {
    // Safari says that every click came from a mouse, but is right about the press before it.
    oncapturepointerdown: (/** @type {PointerEvent} */ { pointerType }) => {
      this.#byMouse = pointerType === "mouse";
    },
    oncaptureclick: (/** @type {MouseEvent} */ event) => {
      // A click from the keyboard has no count, and no place.
      if (event.detail === 0) return;
      if (this.#isSecond(event) && !this.#wasThere(event)) event.stopPropagation();
      else this.#remember(event);
    },
  };

  /** @param {MouseEvent} event */
  #isSecond({ detail, timeStamp, clientX, clientY }) {
    // A mouse counts its own clicks, but an iPhone calls every tap the first.
    if (this.#byMouse || !this.#last) return detail > 1;
    const { at, x, y } = this.#last;
    return timeStamp - at < SOON && Math.hypot(clientX - x, clientY - y) < NEAR;
  }

  /**
   * Whether the pressed button already lay where it lies now, as a neighbouring card did.
   * @param {MouseEvent} event
   */
  #wasThere(event) {
    const button = buttonAt(event);
    const before = button && this.#last?.places.get(button);
    if (!before) return false;
    const now = button.getBoundingClientRect();
    const [x, y] = [now.x + now.width / 2, now.y + now.height / 2];
    return x >= before.left && x <= before.right && y >= before.top && y <= before.bottom;
  }

  /** @param {MouseEvent} event */
  #remember({ currentTarget, timeStamp, clientX, clientY }) {
    const buttons = [.../** @type {Element} */ (currentTarget).querySelectorAll("button")];
    const places = new Map(buttons.map((button) => [button, button.getBoundingClientRect()]));
    this.#last = { at: timeStamp, x: clientX, y: clientY, places };
  }
}

/** @param {Event} event */
export function buttonAt({ target }) {
  return target instanceof Element ? target.closest("button") : null;
}
