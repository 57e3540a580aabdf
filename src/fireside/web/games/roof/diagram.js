// Draws the worked examples in how-to-play.md with the game's own tiles and cards.
//
// They are written as text, which the terminal shows as it is. Bars enclose the House, a dot is an
// empty space, and brackets mark the tiles of the line:
//
//     .    | arrow    drop   |    .
//  [logs]  |[bricks] [wheel] | [drop]
//
//  Keep: logs 4, drop 5

import { tr, trc } from "../../ui/i18n.js";
import { h } from "../../ui/sketch.js";
import { listed } from "../../ui/words.js";
import { art, chip } from "./pieces.js";
import { faceName, symbolName } from "./words.js";

/** @type {Record<string, string>} */
const FATES = { Keep: trc("on a card", "Keep"), Discard: trc("on a card", "Discard") };

/** @param {string} text */
export default function diagram(text) {
  const spaces = text
    .split("\n")
    .filter((line) => line.includes("|"))
    .flatMap((row) => row.match(/[^\s|]+/g) ?? []);
  const marked = spaces.filter(isMarked).map(symbolOn);
  const tiles = listed(marked.map(symbolName));
  const label = tr("The House and the Yard, with these tiles marked: {tiles}", { tiles });
  return h(
    "figure",
    { class: "roof-diagram" },
    h(
      "div",
      { class: "roof-diagram-board", role: "img", "aria-label": label },
      h("span", { class: "roof-diagram-house" }, trc("Roof’s board", "House")),
      spaces.map(drawSpace),
    ),
    h(
      "figcaption",
      null,
      [...text.matchAll(/^(\w+): +(.+)$/gm)].map(([, fate, cards]) =>
        h("div", null, h("b", null, FATES[fate]), h("span", null, cards.split(", ").map(drawCard))),
      ),
    ),
  );
}

/** @param {string} space */
function isMarked(space) {
  return space.startsWith("[");
}

/** @param {string} space */
function symbolOn(space) {
  return space.replace(/\W/g, "");
}

/** @param {string} space */
function drawSpace(space) {
  const symbol = symbolOn(space);
  const classes = ["roof-diagram-space", isMarked(space) && "in-line"];
  return h("span", { class: classes }, symbol !== "" && chip(symbol));
}

/** @param {string} name As in "logs 4". */
function drawCard(name) {
  const [symbol, value] = name.split(" ");
  const label = faceName({ symbol, value: Number(value) });
  const face = { class: ["roof-card", `of-${symbol}`], role: "img", "aria-label": label };
  return h("span", face, h("b", null, value), art(symbol));
}
