import { h } from "./sketch.js";
import { moveSentence } from "./words.js";

/**
 * A move in words, after a sample of the mark that it has on the table.
 * @param {"better" | "other"} mark
 * @param {string | null} label
 * @param {string} words
 */
export function markedMove(mark, label, words) {
  return h("span", { class: ["move-key", mark] }, label && `${label} `, `${moveSentence(words)} `);
}
