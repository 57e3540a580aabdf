// Roof's scene, and the choice that its player is part-way through.

import { say } from "../../ui/notices.js";
import { h } from "../../ui/sketch.js";
import { counted } from "../../ui/words.js";
import { keyed } from "../kit/parts.js";
import { Scene } from "../kit/scene.js";
import { board, ringsInUse } from "./board.js";
import { cellsOf } from "./cells.js";
import { enact } from "./events.js";
import { actions, allCards, hand, instruction } from "./hand.js";
import { market, piles, players } from "./lawn.js";
import { Payment } from "./payment.js";
import { cardName } from "./pieces.js";

/** @import {Choice} from "../kit/surface.js" */
/** @import {Frame} from "./frame.js" */

const LINE_IN_PLAY = ["discard", "keep", "earn", "carry"];

/** @extends {Scene<Frame>} */
export default class RoofScene extends Scene {
  /**
   * The market as it lies. The view sorts it, but a card here stays where it was put.
   * @type {(string | null)[]}
   */
  slots = [];
  /** @type {string | null} */
  lastDiscard = null;
  /** @type {number | null} */
  #slotTaken = null;
  /** @type {Payment | null} */
  #payment = null;
  /** @type {string | null} */
  #lifted = null;
  /** @type {string | undefined} */
  #dragFrom;

  picture() {
    const { view, revealed } = this.frame;
    const open = Boolean(revealed || view.kept);
    const playing = view.seat !== null && !open;
    this.#layOutMarket();
    return h(
      "div",
      {
        class: ["roof", view.seat === null && "watching"],
        onkeydown: ({ key }) => key === "Escape" && this.cancel(),
        onpointerdown: (event) => this.#startDrag(event),
        onpointerup: (event) => this.#endDrag(event),
      },
      instruction(this),
      playing && actions(this),
      h(
        "div",
        { class: "roof-lawn" },
        h(
          "div",
          { class: "roof-scale", style: { "--rings": ringsInUse(view) } },
          board(this),
          market(this),
          piles(this),
          players(this),
        ),
      ),
      playing && hand(this),
      open && allCards(this),
    );
  }

  forget() {
    this.#payment = this.#lifted = null;
  }

  /** @type {Scene<Frame>["enact"]} */
  enact(event, view) {
    return enact(this, event, view);
  }

  /** @param {string | null} move */
  highlight(move) {
    if (move?.startsWith("carry ")) this.#lifted = move.split(" ")[1];
    super.highlight(move);
  }

  /**
   * @param {Frame} frame
   * @param {number} seat
   */
  breakdown({ view, legend }, seat) {
    const kept = view.kept?.[seat];
    if (!kept) return [];
    return [
      { label: `${counted(kept.cards.length, "card")} kept`, points: kept.card_points },
      ...Object.entries(kept.set_points).map(([symbol, points]) => {
        const copies = kept.cards.filter((card) => legend.cards[card].symbol === symbol).length;
        return { label: `Sets: ${symbol} ×${copies}`, points };
      }),
    ];
  }

  /** @param {string} move */
  describe(move) {
    const [verb, first, second] = move.split(" ");
    const card = () => cardName(this.frame.legend, first);
    switch (verb) {
      case "draw":
        return first === "deck" ? "Draw from the deck" : `Take ${card()} from the market`;
      case "line":
        return `Play the line from ${first} to ${second}`;
      case "discard":
        return `Discard ${card()}`;
      case "keep":
        return `Keep ${card()}`;
      case "carry":
        return `Carry the tile on ${first} to ${second}`;
      default:
        return "End the turn";
    }
  }

  get hand() {
    const { view, legend } = this.frame;
    const order = Object.keys(legend.cards);
    return keyed(
      "hand",
      (view.hand ?? []).toSorted((a, b) => order.indexOf(a) - order.indexOf(b)),
    );
  }

  // --- Drawing ---

  get drawing() {
    return this.choosing && this.frame.view.draws_left > 0;
  }

  /**
   * @param {string} move
   * @param {number | null} slot
   */
  draw(move, slot) {
    this.#slotTaken = slot;
    this.send([move]);
  }

  #layOutMarket() {
    const { view, legend } = this.frame;
    const fresh = [...view.market];
    const size = Math.max(legend.settings.market_size, fresh.length);
    const slots = Array.from({ length: size }, (_, slot) => this.slots[slot] ?? null);
    // Of two cards alike, the one that was pressed is the one that has gone.
    const pressedLast = [...slots.keys()].sort(
      (a, b) => Number(a === this.#slotTaken) - Number(b === this.#slotTaken),
    );
    for (const slot of pressedLast) {
      const index = fresh.indexOf(slots[slot] ?? "");
      slots[slot] = index < 0 ? null : fresh.splice(index, 1)[0];
    }
    this.slots = slots.map((card) => card ?? fresh.shift() ?? null);
  }

  // --- Lines ---

  get lines() {
    const { offered } = this;
    return this.frame.guide?.lines.filter(({ move }) => offered.includes(move)) ?? [];
  }

  /** The line to draw attention to: being chosen, being pointed at, or being paid for. */
  get shownLine() {
    const { view } = this.frame;
    const pointed = this.lines.find(({ move }) => move === this.preview)?.move;
    return this.payment?.line ?? pointed ?? (LINE_IN_PLAY.includes(view.phase) ? view.line : null);
  }

  get payment() {
    if (!this.choosing) return null;
    const owed = this.frame.guide?.owed;
    if (owed) this.#payment ??= new Payment(owed, null);
    return this.#payment;
  }

  /**
   * @param {string} move
   * @param {boolean} [moveFocus]
   */
  choose(move, moveFocus = false) {
    const line = this.lines.find((each) => each.move === move);
    if (!line) return;
    this.#payment = new Payment(line, move);
    this.preview = null;
    this.redraw();
    if (moveFocus) this.surface.focus("[data-key=confirm]");
  }

  cancel() {
    const line = this.payment?.line;
    if (!line) return;
    this.#payment = null;
    this.redraw();
    this.surface.focus(`[data-key="${line}"]`);
  }

  /**
   * @param {string} cell
   * @returns {Choice}
   */
  choiceOfTile(cell) {
    if (this.movableStacks.includes(cell)) {
      const act = () => {
        this.#lifted = cell;
        this.redraw();
      };
      return { act };
    }
    const through = this.lines
      .map(({ move }) => move)
      .filter((move) => cellsOf(move).includes(cell));
    if (through.length === 0)
      return { refusal: this.choosing ? this.frame.guide?.refusals[cell] : null };
    // The best line through the tile comes first, and pressing again goes on to the next.
    const next = through[(through.indexOf(this.payment?.line ?? "") + 1) % through.length];
    return { act: () => this.choose(next), preview: through[0] };
  }

  /**
   * @param {{card: string, key: string}} pressed
   * @returns {Choice}
   */
  choiceOfCard(pressed) {
    const { view, legend } = this.frame;
    const { symbol } = legend.cards[pressed.card];
    const alike = (/** @type {string} */ card) =>
      view.phase === "hand_limit" || legend.cards[card].symbol === symbol;
    const change = this.payment?.change(pressed, alike);
    if (change) {
      const act = () => {
        change();
        this.redraw();
      };
      return { act };
    }
    if (!this.payment?.entryFor(pressed.key))
      return { refusal: `this line needs no ${symbol} card` };
    return { act: () => say("to use another card instead, tap that one") };
  }

  /** @param {PointerEvent} event */
  #startDrag(event) {
    this.#dragFrom = cellUnder(event);
  }

  /**
   * Tracing a line from one end to the other chooses it.
   * @param {PointerEvent} event
   */
  #endDrag(event) {
    const [from, to] = [this.#dragFrom, cellUnder(event)];
    if (!from || !to || from === to || this.lines.length === 0) return;
    const traced = [`line ${from} ${to}`, `line ${to} ${from}`];
    const line = this.lines.find(({ move }) => traced.includes(move));
    if (line) this.choose(line.move);
    else say(`you have no line to play from ${from} to ${to}`);
  }

  // --- Carrying ---

  get movableStacks() {
    const carries = this.offered.filter((move) => move.startsWith("carry "));
    return [...new Set(carries.map((move) => move.split(" ")[1]))];
  }

  /** The House tile that a press on a Yard space would carry there. */
  get lifted() {
    const stacks = this.movableStacks;
    return stacks.find((stack) => stack === this.#lifted) ?? stacks.at(0);
  }
}

/**
 * A finger's events all go to where it landed, so ask what is under it now.
 * @param {PointerEvent} event
 */
function cellUnder({ clientX, clientY }) {
  const tile = document.elementFromPoint(clientX, clientY)?.closest(".roof-tile");
  return tile instanceof HTMLElement ? tile.dataset.cell : undefined;
}
