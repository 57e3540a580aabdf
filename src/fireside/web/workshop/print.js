// The deck as sheets of poker-size cards. print.css has their measurements.

import { button, chips } from "../ui/controls.js";
import { draw, make } from "../ui/draw.js";
import { tr, trc, trn } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { deckSize } from "./contents.js";

/** @import {Child} from "../ui/sketch.js" */
/** @import {OpenDeck} from "./open-deck.js" */

const ACROSS = 3;
const ON_A_SHEET = ACROSS * ACROSS;
/** @type {[string, string][]} */
const PAPERS = [
  ["a4", trc("paper size", "A4")],
  ["letter", trc("paper size", "Letter")],
];
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5, 0.42, 0.35];

/** @param {OpenDeck} openDeck */
export function printPart(openDeck) {
  let paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  const printout = document.body.appendChild(make(h("div", { class: "printout" })));

  function layOut() {
    if (!openDeck.deck.rules || openDeck.undealt[openDeck.players]) return draw(printout);
    const cards = openDeck.kinds.flatMap(({ face, copies }) => Array(copies).fill(fitted(face)));
    const count = Math.ceil(cards.length / ON_A_SHEET);
    const sheets = Array.from({ length: count }, (_, n) =>
      sheet(paper, cards.slice(n * ON_A_SHEET, (n + 1) * ON_A_SHEET)),
    );
    draw(printout, sheets);
  }
  // The browser's own Print gives the same sheets.
  addEventListener("beforeprint", layOut, { signal: openDeck.left });
  openDeck.left.addEventListener("abort", () => printout.remove());

  async function printDeck() {
    await openDeck.playable();
    layOut();
    print();
  }

  /** @param {string} chosen */
  function choose(chosen) {
    paper = chosen;
    openDeck.tell();
  }

  return () => {
    const sheets = Math.ceil(openDeck.size / ON_A_SHEET);
    return h(
      "section",
      { class: "card" },
      deckSize(openDeck),
      chips(tr("Paper"), PAPERS, paper, choose),
      button(trn("Print {count} sheet", "Print {count} sheets", sheets), printDeck, {
        primary: true,
      }),
      h(
        "p",
        { class: "quiet" },
        tr("The cards are poker size, 63.5 × 88.9 mm, with marks to cut along."),
        " ",
        tr("Print at 100% or “Actual size”, not “Fit to page”. For a PDF, choose “Save as PDF”."),
      ),
    );
  };
}

/**
 * A card with the largest words that fit on it.
 * @param {Child} face
 */
function fitted(face) {
  /** @param {number} scale */
  const card = (scale) => h("div", { class: "printed", style: { "--fit": scale } }, face);
  const trial = document.body.appendChild(make(h("div", { class: "fitting" })));
  const scale = SCALES.find((each) => {
    draw(trial, card(each));
    const drawn = /** @type {Element} */ (trial.querySelector(".printed > *"));
    const limit =
      drawn.getBoundingClientRect().bottom - parseFloat(getComputedStyle(drawn).paddingBottom);
    return [...drawn.children].every((part) => part.getBoundingClientRect().bottom <= limit + 1);
  });
  trial.remove();
  return card(scale ?? SCALES[SCALES.length - 1]);
}

/**
 * @param {string} paper
 * @param {Child[]} cards
 */
function sheet(paper, cards) {
  const marks = ["down", "across"].flatMap((way) =>
    Array.from({ length: ACROSS + 1 }, (_, n) =>
      h("i", { class: ["cut", way], style: { "--n": n } }),
    ),
  );
  return h("div", { class: ["paper", paper] }, h("div", null, marks, cards));
}
