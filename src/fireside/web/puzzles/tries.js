// Telling the server how each puzzle went, and hearing back the rating and what to try next.

import { recall, remember } from "../device/storage.js";
import { refreshProfile } from "../record/profile.js";
import { getYourPuzzles, keepPuzzleTry, Refusal } from "../server/api.js";

/** @import {YourPuzzles} from "../record/shapes.js" */

export class Tries {
  /** @type {YourPuzzles} */
  // @ts-expect-error: nothing is asked before the first `load`.
  #yours;
  #game;

  /** @param {string} game */
  constructor(game) {
    this.#game = game;
  }

  get #unsent() {
    return recall("puzzles_unsent")[this.#game] ?? [];
  }

  set #unsent(tries) {
    remember("puzzles_unsent", { ...recall("puzzles_unsent"), [this.#game]: tries });
  }

  get rating() {
    return this.#yours.rating;
  }

  /** This Fireside's address for others, if it is not the page's own. */
  get site() {
    return this.#yours.site;
  }

  /** How many of this game's puzzles have never been tried, and how many never solved. */
  get left() {
    const { untried, unsolved } = this.#yours;
    return { untried: untried.length, unsolved };
  }

  /**
   * Whether a try at this puzzle would be the first, and so move the rating.
   * @param {string} id
   */
  counts(id) {
    return this.#yours.untried.includes(id) && !this.#unsent.some(([each]) => each === id);
  }

  /**
   * Asks afresh, since another device may have been used meanwhile. Gives the puzzle to try next.
   * @param {string} [after] The one on show.
   */
  async load(after) {
    await this.#send();
    this.#yours = await getYourPuzzles(this.#game, after);
    return this.#yours.next;
  }

  /**
   * Gives how far the rating moved, or null if this try has not counted. If the server is out of
   * reach, it is sent along with the next request, in this visit or a later one.
   * @param {string} id
   * @param {boolean} solved
   */
  async keep(id, solved) {
    const [counts, before] = [this.counts(id), this.rating];
    this.#unsent = [...this.#unsent, [id, solved]];
    await this.#send().catch(() => {});
    return counts && this.#unsent.length === 0 ? this.rating - before : null;
  }

  async #send() {
    while (this.#unsent.length > 0) {
      const [id, solved] = this.#unsent[0];
      this.#yours = await keepPuzzleTry(this.#game, id, { solved }).catch((error) => {
        // An upgrade has dropped that puzzle, so sending it again would be no use.
        if (error instanceof Refusal && error.code === "missing") return this.#yours;
        throw error;
      });
      // Not simply the first, since another tab may have sent that one meanwhile.
      this.#unsent = this.#unsent.filter((each) => each[0] !== id || each[1] !== solved);
      // The front page draws from this browser's copy of the record.
      refreshProfile();
    }
  }
}
