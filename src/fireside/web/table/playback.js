// Shows the server's updates one after another, at a pace that a person can follow.

import { recall } from "../device/storage.js";

/** @import {GameUpdate} from "../server/updates.js" */

/**
 * @typedef {object} Viewer
 * @property {() => Promise<void>} ready
 * @property {(update: GameUpdate, pace: number) => Promise<void>} animate
 * @property {(update: GameUpdate) => void} show
 */

export class Playback {
  /** @type {GameUpdate[]} */
  #queue = [];
  /** @type {GameUpdate | null} */
  #acting = null;
  #running = false;
  #skipping = false;
  /** @type {() => void} */
  #cutShort = () => {};
  #viewer;
  #signal;

  /**
   * @param {Viewer} viewer
   * @param {AbortSignal} signal Nothing more is shown after it.
   */
  constructor(viewer, signal) {
    this.#signal = signal;
    this.#viewer = viewer;
    // A hidden tab's animations stand still, but its title must go on saying whose turn it is.
    document.addEventListener("visibilitychange", () => this.#cutShort(), { signal });
  }

  /** How many moves have been made that the player has not seen begin. */
  get backlog() {
    return this.#queue.filter(({ events }) => events.length > 0).length;
  }

  /** The update that is being acted out, and those behind it. */
  get unshown() {
    return this.#acting ? [this.#acting, ...this.#queue] : this.#queue;
  }

  /** @param {GameUpdate} update */
  async add(update) {
    if (update.full) this.#queue = [];
    this.#queue.push(update);
    if (this.#running) return;
    this.#running = true;
    try {
      await this.#viewer.ready();
      for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
        this.#acting = next;
        await this.#animate(next);
        this.#acting = null;
        if (this.#signal.aborted) return;
        this.#viewer.show(next);
      }
    } finally {
      this.#running = this.#skipping = false;
    }
  }

  /** Shows what is waiting without its animations. */
  skip() {
    this.#skipping = this.#running;
    this.#cutShort();
  }

  /**
   * @param {GameUpdate} update
   * @returns {Promise<void>}
   */
  #animate(update) {
    return new Promise((resolve) => {
      this.#cutShort = resolve;
      // A fault in an animation must not stop the game from being shown.
      this.#viewer.animate(update, this.#pace()).catch(reportError).finally(resolve);
    });
  }

  #pace() {
    if (this.#skipping || document.hidden) return 0;
    // The further behind, the brisker: the others, and perhaps a clock, are waiting.
    return recall("pace") * Math.max(0.35, 1 - 0.1 * this.backlog);
  }
}
