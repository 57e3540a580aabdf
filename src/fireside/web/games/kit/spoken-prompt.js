import { hush, speak } from "../../device/voice.js";

/** Says each new prompt once, on a device that reads aloud. */
export class SpokenPrompt {
  #words = "";
  #due = "";
  #moment = "";

  /** A move is on its way, so a prompt that was about to be said is out of date. */
  drop() {
    this.#due = "";
  }

  /**
   * @param {string} words
   * @param {string} moment It changes when the game moves.
   */
  show(words, moment) {
    if (words === this.#words && moment === this.#moment) return;
    // The player has tapped something, and need not hear the last prompt out.
    if (this.#words && words && moment === this.#moment) hush();
    [this.#words, this.#due, this.#moment] = [words, words, moment];
    // The screen that is being drawn first says whose turn it is.
    queueMicrotask(() => {
      speak(this.#due);
      this.drop();
    });
  }
}
