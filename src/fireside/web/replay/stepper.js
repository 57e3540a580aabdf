// Moving through a finished game: by move, by turn, by slider, or on its own.

import { recall } from "../device/storage.js";
import { get } from "../server/api.js";
import { fill, h, wait } from "../ui/draw.js";
import { icon, toolButton } from "../ui/icons.js";
import { sayError } from "../ui/notices.js";

/** @import {Frame, GameEvent, Table} from "../games/kit/frame.js" */

/**
 * @typedef {object} Place
 * @property {number} move How many moves have been made.
 * @property {number | null} seat Whose view it is.
 * @property {boolean} all Whether every card is shown.
 */

const BETWEEN_MOVES = 600;
// Dragging the slider must not flood the server, or the browser's history.
const BETWEEN_FRAMES = 110;

export class Stepper {
  /** @type {Place} */
  place = { move: 0, seat: null, all: false };
  #slider = h("input", { type: "range", min: 0, "aria-label": "Move" });
  #toggle = h("button", { class: "tool", onclick: () => this.#playOrPause() });
  #journey = 0;
  #drawing = Promise.resolve();
  /** @type {object | null} */
  #run = null;
  #id;
  #last;
  #table;
  #arrived;

  /**
   * @param {string} id
   * @param {import("../server/protocol.js").Replay} replay
   * @param {Table} table
   * @param {(frame: Frame, events: GameEvent[]) => void} arrived
   */
  constructor(id, { moves, turns }, table, arrived) {
    this.#id = id;
    this.#last = moves.length;
    this.#table = table;
    this.#arrived = arrived;
    this.#slider.max = String(this.#last);
    this.#slider.addEventListener("input", () => this.seek({ move: this.#slider.valueAsNumber }));
    /** @param {number} change */
    const step = (change) => this.seek({ move: this.place.move + change });
    const turnBefore = () => turns.findLast((move) => move < this.place.move) ?? 0;
    const turnAfter = () => turns.find((move) => move > this.place.move) ?? this.#last;
    this.element = h(
      "div",
      { class: "stepper", role: "group", "aria-label": "Replay controls" },
      toolButton("first", "Previous turn", () => this.seek({ move: turnBefore() })),
      toolButton("back", "Previous move", () => step(-1)),
      this.#toggle,
      toolButton("forward", "Next move", () => step(1)),
      toolButton("last", "Next turn", () => this.seek({ move: turnAfter() })),
      this.#slider,
    );
    addEventListener("keydown", (event) => {
      const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      const inControl = document.activeElement?.closest("input, select, dialog, .stage");
      if (change && !inControl && !event.altKey && !event.metaKey) step(change);
    });
    this.pause();
  }

  /**
   * @param {Partial<Place>} change
   * @returns {Promise<boolean>} Whether the table got there before being sent elsewhere.
   */
  seek(change) {
    this.pause();
    return this.#go(change, 0);
  }

  pause() {
    this.#setRun(null);
  }

  async play() {
    const run = {};
    this.#setRun(run);
    if (this.place.move === this.#last) await this.#go({ move: 0 }, 0);
    while (this.#run === run && this.place.move < this.#last) {
      const pace = recall("pace");
      if (!(await this.#go({ move: this.place.move + 1 }, pace))) break;
      await wait(BETWEEN_MOVES * (pace ? pace / 2 : 1));
    }
    if (this.#run === run) this.pause();
  }

  #playOrPause() {
    if (this.#run) this.pause();
    else this.play();
  }

  /** @param {object | null} run */
  #setRun(run) {
    this.#run = run;
    this.#toggle.title = this.#toggle.ariaLabel = run ? "Pause" : "Play";
    fill(this.#toggle, icon(run ? "pause" : "play"));
  }

  /**
   * @param {Partial<Place>} change
   * @param {number} pace
   */
  async #go(change, pace) {
    const place = Object.assign(this.place, change);
    place.move = Math.max(0, Math.min(place.move, this.#last));
    this.#slider.value = String(place.move);
    this.#slider.ariaValueText = `Move ${place.move} of ${this.#last}`;
    const journey = ++this.#journey;
    let [fetched, arrived] = [false, false];
    // One at a time, and only the latest: dragging the slider must not queue up every move.
    const drawn = this.#drawing
      .then(async () => {
        if (journey !== this.#journey) return;
        const { frame, events } = await get(
          `/api/tables/${this.#id}/replay/${place.move}?${viewQuery(place)}`,
        );
        this.#table.highlight(null);
        if (pace > 0) await this.#table.animate(events, frame, { pace });
        this.#table.show(frame, { interactive: false, layout: "player" });
        fetched = true;
        arrived = journey === this.#journey;
        if (arrived) this.#arrived(frame, events);
      })
      .catch(sayError);
    this.#drawing = drawn.then(() => (fetched ? wait(BETWEEN_FRAMES) : undefined));
    await drawn;
    return arrived;
  }
}

/** @param {Place} place */
export function viewQuery({ seat, all }) {
  const query = new URLSearchParams();
  if (seat !== null) query.set("seat", String(seat));
  if (all) query.set("all", "1");
  return query;
}
