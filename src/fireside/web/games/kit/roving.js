// A roving tabindex: a row of cards, or a board, is one Tab stop, and the arrows move within it.

/** @import {Scene} from "./scene.js" */

export class Roving {
  /** The `data-key` that the arrows last went to. @type {string | null} */
  #visited = null;
  #scene;

  /** @param {Pick<Scene, "redraw" | "surface">} scene */
  constructor(scene) {
    this.#scene = scene;
  }

  /**
   * Which of these keys is the Tab stop.
   * @param {string[]} keys
   */
  stopAmong(keys) {
    return keys.find((key) => key === this.#visited) ?? keys[0];
  }

  /** Starts again from the first. */
  reset() {
    this.#visited = null;
  }

  /**
   * A `keydown` listener for the element around them.
   * @param {(from: string, pressed: string, within: Element) => string | undefined} step
   */
  listener(step) {
    return (/** @type {KeyboardEvent & {currentTarget: Element}} */ event) => {
      const from = event.target instanceof HTMLElement && event.target.dataset.key;
      if (!from || event.altKey || event.metaKey || event.ctrlKey) return;
      const to = step(from, event.key, event.currentTarget);
      if (!to) return;
      event.preventDefault();
      // A replay would take an arrow for a step through the game.
      event.stopPropagation();
      this.#visited = to;
      this.#scene.redraw();
      const target = this.#scene.surface.find(to);
      if (target instanceof HTMLElement) target.focus();
    };
  }

  /**
   * The attributes for the element around a row of buttons.
   * @param {string[]} keys
   */
  toolbar(keys) {
    const onkeydown = this.listener((from, pressed, row) => {
      const right = getComputedStyle(row).direction === "rtl" ? -1 : 1;
      const way = { ArrowRight: right, ArrowLeft: -right, ArrowDown: 1, ArrowUp: -1 }[pressed];
      if (way) return keys.at((keys.indexOf(from) + way) % keys.length);
      return { Home: keys[0], End: keys.at(-1) }[pressed];
    });
    return { role: "toolbar", onkeydown };
  }
}
