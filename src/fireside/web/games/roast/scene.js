// Roast's scene, and the choice that its player is part-way through.

import { confirm } from "../../ui/dialog.js";
import { h } from "../../ui/sketch.js";
import { counted } from "../../ui/words.js";
import { keyed } from "../kit/parts.js";
import { Scene } from "../kit/scene.js";
import { clearing, ownPlate, rivals } from "./camp.js";
import { enact } from "./events.js";
import { actions, allHands, hand, instruction } from "./hand.js";
import { describe, partsOf } from "./moves.js";
import { LETTERS } from "./pieces.js";

/** @import {Choice} from "../kit/surface.js" */
/** @import {Frame} from "./frame.js" */

const HAND_ORDER = ["mallow", "food", "special"];

/** @extends {Scene<Frame>} */
export default class RoastScene extends Scene {
  /**
   * The keys of the cards picked from the hand.
   * @type {Set<string>}
   */
  selection = new Set();
  /**
   * The special being aimed, and what has been picked for it so far.
   * @type {{card: string, picks: string[]} | null}
   */
  aim = null;

  picture() {
    const { view, revealed } = this.frame;
    const playing = view.seat !== null && !revealed;
    return h(
      "div",
      {
        class: ["roast", view.seat === null && "watching"],
        onkeydown: ({ key }) => key === "Escape" && this.cancel(),
      },
      h(
        "div",
        { class: "roast-status" },
        view.seat !== null && ownPlate(this, view.seat),
        instruction(this),
      ),
      rivals(this),
      clearing(this),
      playing && hand(this),
      playing && !view.over && actions(this),
      revealed && allHands(this, revealed.hands),
    );
  }

  forget() {
    this.selection.clear();
    this.aim = null;
  }

  /** @type {Scene<Frame>["enact"]} */
  enact(event, view) {
    return enact(this, event, view);
  }

  /**
   * @param {Frame} frame
   * @param {number} seat
   */
  breakdown({ view }, seat) {
    const wasted = view.sticks[seat].reduce((sum, stick) => sum + (stick?.cards.length ?? 0), 0);
    const lines = [{ label: "S’mores", points: view.scores[seat] }];
    if (wasted) lines.push({ label: `${counted(wasted, "mallow")} left on the fire`, points: 0 });
    return lines;
  }

  /**
   * @param {string} move
   * @param {number} seat
   */
  describe(move, seat) {
    return describe(this.frame, move, seat);
  }

  get hand() {
    const { view, legend } = this.frame;
    const rank = (/** @type {string} */ card) => HAND_ORDER.indexOf(legend.cards[card].kind);
    return keyed(
      "hand",
      (view.hand ?? []).toSorted().sort((a, b) => rank(a) - rank(b)),
    );
  }

  /** The picked cards, in the order that notation lists them. */
  get picked() {
    const picked = this.hand.filter(({ key }) => this.selection.has(key)).map(({ card }) => card);
    const listed = this.frame.view.hand ?? [];
    return picked.sort((a, b) => listed.indexOf(a) - listed.indexOf(b));
  }

  /** The keys of the cards, buttons and targets that make up the hinted move. */
  get hinted() {
    if (!this.hint) return [];
    const { verb, cards, picks } = partsOf(this.hint, this.frame.view.turn);
    if (verb === "feed" || verb === "smore") return [this.hint];
    return [verb, ...keyed("hand", cards).map(({ key }) => key), ...picks];
  }

  /** @param {string} key */
  toggle(key) {
    if (this.aim) this.forget();
    else if (!this.selection.delete(key)) this.selection.add(key);
    this.redraw();
  }

  cancel() {
    this.forget();
    this.redraw();
  }

  /** @param {string} card */
  use(card) {
    this.aim = { card, picks: [] };
    this.#carryOn();
  }

  /** The uses on offer that agree with what has been picked. */
  get #uses() {
    const { aim, offered } = this;
    const uses = aim && this.frame.guide?.specials[aim.card].uses;
    return Object.entries(uses ?? {}).filter(
      ([move, picks]) => offered.includes(move) && aim?.picks.every((pick, n) => pick === picks[n]),
    );
  }

  get nextPicks() {
    return this.#uses.map(([, picks]) => picks[this.aim?.picks.length ?? 0]);
  }

  /**
   * What pressing a seat, stick or card would do for the special being aimed, if anything.
   * @param {string} pick
   * @returns {Choice | null}
   */
  aimAt(pick) {
    const { aim } = this;
    if (!aim || !this.choosing) return null;
    if (this.nextPicks.includes(pick)) {
      const act = () => {
        this.aim = { ...aim, picks: [...aim.picks, pick] };
        this.#carryOn();
      };
      return { act };
    }
    const refusal = this.frame.guide?.specials[aim.card].refusals?.[aim.picks.length][pick];
    return refusal ? { refusal } : null;
  }

  #carryOn() {
    const [[move, picks]] = this.#uses;
    if (picks.length === this.aim?.picks.length) {
      this.aim = null;
      this.redraw();
      this.play(move);
    } else {
      this.redraw();
      this.surface.focus(".roast-target:not([aria-disabled]), .kit-actions .primary");
    }
  }

  /**
   * Makes a move, after a warning if it would waste a stick.
   * @param {string} move
   */
  async play(move) {
    const { view, guide } = this.frame;
    const letters = guide?.burns[move];
    if (letters) {
      const worths = letters.map((letter) => {
        const points = view.sticks[view.turn][LETTERS.indexOf(letter)]?.points ?? 0;
        // A special may heat or trade the stick first, so what it is worth now would mislead.
        return `stick ${letter}${move.startsWith("use ") ? "" : ` (${counted(points, "point")})`}`;
      });
      const ready = letters.find((letter) => view.legal_moves.includes(`smore ${letter}`));
      const instead = ready ? ` You could make a s’more of stick ${ready} instead.` : "";
      const last = move !== "end" && view.actions_left === 1 ? "This is your last action. " : "";
      const sure = await confirm({
        title: "Let it burn?",
        text: `${last}Your ${worths.join(" and ")} will burn.${instead}`,
        yes: "Let it burn",
        no: "Go back",
      });
      // A turn clock may have moved the game on while the question was open.
      if (!sure || JSON.stringify(view) !== JSON.stringify(this.frame.view)) return;
    }
    await this.send([move]);
  }
}
