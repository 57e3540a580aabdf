// Telling the server how each puzzle went, and hearing back the rating and what to try next.

import { refreshProfile } from "../record/profile.js";
import { rememberTries, sendTries, unsentTries } from "../record/unsent-tries.js";
import { getYourPuzzles } from "../server/api.js";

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
    return (
      this.#yours.untried.includes(id) && !unsentTries(this.#game).some(([each]) => each === id)
    );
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
    rememberTries(this.#game, [...unsentTries(this.#game), [id, solved]]);
    await this.#send();
    return counts && unsentTries(this.#game).length === 0 ? this.rating - before : null;
  }

  async #send() {
    const answer = await sendTries(this.#game).catch(() => {});
    if (!answer) return;
    this.#yours = answer;
    // The front page draws from this browser's copy of the record.
    refreshProfile();
  }
}
