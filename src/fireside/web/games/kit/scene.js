// What every game's table does alike: holding a frame, redrawing it, and sending moves.

import { h } from "../../ui/draw.js";
import { Motion } from "./motion.js";
import { Surface } from "./surface.js";

/** @typedef {import("./frame.js").GameEvent} GameEvent */

/**
 * A game's table extends this with `picture`, `forget`, `enact`, `describe` and `breakdown`.
 * @template {import("./frame.js").Frame} Frame
 */
export class BaseTable {
  /** @type {Frame} */
  // @ts-expect-error: nothing is drawn before the first `show`.
  frame;
  /** @type {import("./frame.js").ShowOptions} */
  options = { interactive: false, layout: "player" };
  /** @type {string | null} */
  hint = null;
  /** @type {string | null} */
  preview = null;
  #shown = "";
  #prompt = { text: "", urgent: false };
  #sending = false;
  /** @type {object | null} */
  #animation = null;

  /**
   * @param {HTMLElement} root
   * @param {import("./frame.js").Host} host
   */
  constructor(root, host) {
    this.host = host;
    this.surface = new Surface(root, host.say, (move) => {
      if (move === this.preview) return;
      this.preview = move;
      this.redraw();
    });
    this.motion = new Motion(this.surface);
  }

  /**
   * @param {Frame} frame
   * @param {import("./frame.js").ShowOptions} options
   */
  show(frame, options) {
    const shown = JSON.stringify(frame.view);
    this.#animation = null;
    this.frame = frame;
    this.options = options;
    if (shown !== this.#shown) this.#moveOn();
    this.#shown = shown;
    this.redraw();
  }

  /**
   * @param {GameEvent[]} events
   * @param {Frame} next
   * @param {{pace: number}} options
   */
  async animate(events, next, { pace }) {
    if (!this.frame || pace === 0 || events.length === 0) return;
    const animation = {};
    this.#animation = animation;
    this.#shown = "";
    // Each event moves the pieces of a copy, and `show` then puts up the real thing.
    this.frame = { ...this.frame, view: structuredClone(this.frame.view), guide: null };
    this.#moveOn();
    this.motion.pace = pace;
    for (const event of events) {
      if (event.kind === "move") {
        this.motion.hurried = event.seat === next.view.seat && this.options.interactive;
      }
      if (event.kind === "turn") this.motion.hurried = false;
      await this.enact(event, this.frame.view);
      if (this.#animation !== animation) return;
      this.redraw();
    }
  }

  /** @param {string | null} move */
  highlight(move) {
    this.hint = move;
    this.redraw();
    this.surface.element.querySelector(".kit-hinted")?.scrollIntoView({ block: "nearest" });
  }

  destroy() {
    this.#animation = null;
    this.surface.element.remove();
    this.motion.layer.remove();
  }

  redraw() {
    if (this.frame) this.surface.draw(this.picture());
  }

  /**
   * What to do now. The keyboard's focus comes back here between choices.
   * @param {string} words
   */
  prompt(words) {
    // It stays as it is while this player's own move is shown, instead of flickering.
    if (!(this.#animation && this.motion.hurried)) {
      this.#prompt = { text: words, urgent: this.choosing };
    }
    const { text, urgent } = this.#prompt;
    const attributes = { class: ["kit-prompt", urgent && "urgent"], tabindex: -1 };
    return h("p", { ...attributes, "aria-live": urgent ? "polite" : "off" }, text);
  }

  /** Whether this player has a choice to make now. */
  get choosing() {
    return this.options.interactive && this.frame.guide !== null;
  }

  /** The moves on offer. */
  get offered() {
    const { only } = this.options;
    /** @type {string[]} */
    const legal = this.choosing ? this.frame.view.legal_moves : [];
    return only ? legal.filter((move) => only.includes(move)) : legal;
  }

  /**
   * Why a move cannot be made, or `null` if it can.
   * @param {string} move
   * @param {string} [reason] What to say if it is against the rules and the guide is silent.
   */
  refusal(move, reason = "that cannot be done now") {
    const { view, guide } = this.frame;
    if (!this.choosing) return view.over ? "the game is over" : "it is not your move";
    if (this.offered.includes(move)) return null;
    if (view.legal_moves.includes(move))
      return "you could in a real game, but follow the guide now";
    return /** @type {string} */ (guide.refusals[move] ?? reason);
  }

  /** @param {string[]} moves */
  async send(moves) {
    if (this.#sending) return;
    this.#sending = true;
    try {
      await this.host.play(moves);
    } finally {
      this.#sending = false;
    }
  }

  /** @param {number} seat */
  nameOf(seat) {
    return seat === this.frame.view.seat ? "You" : this.frame.seats[seat].name;
  }

  #moveOn() {
    this.hint = this.preview = null;
    this.forget();
  }

  /** @returns {HTMLElement} */
  picture() {
    throw new Error("A table must draw its own picture.");
  }

  /** Drops a half-made selection, because the game has moved. */
  forget() {}

  /**
   * Shows one event, and changes the view to match.
   * @param {GameEvent} _event
   * @param {Frame["view"]} _view
   */
  async enact(_event, _view) {}
}
