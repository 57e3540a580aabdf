// The whole record, game by game.

import { button } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { counted } from "../ui/words.js";
import { saveRecordFile } from "./file.js";
import { streaksOf, totalsOf } from "./record.js";
import { scoreWithHelp, winsLine } from "./words.js";

/** @import {GameDescription} from "../server/shapes.js" */

/** @param {GameDescription[]} games */
export function showRecord(games) {
  openSheet("Your record", [
    games.map(gameRecord),
    h(
      "p",
      { class: "quiet" },
      "To take it to another Fireside, save it, and choose “Open a saved game” there.",
    ),
    button("Save my record", saveRecordFile, { icon: "download" }),
  ]);
}

/** @param {GameDescription} game */
function gameRecord({ name, title, presets }) {
  const sums = totalsOf(name);
  const helped = sums.reduce((total, sum) => total + sum.helped, 0);
  const { now, longest } = streaksOf(name);
  const facts = [
    ["In all", winsLine(name)],
    ...(helped ? [["Wins with help", helped]] : []),
    ...sums.map(({ preset, best, marks }) => [
      `Best, ${presets.find(({ key }) => key === preset)?.title ?? "other decks"}`,
      scoreWithHelp(best, marks),
    ]),
    ["Daily streak", counted(now, "day") + (longest > now ? `, longest ${longest}` : "")],
  ];
  return h(
    "section",
    { class: "record", "aria-label": title },
    h("h3", null, title),
    sums.length === 0
      ? h("p", { class: "quiet" }, "No games yet.")
      : h(
          "dl",
          null,
          facts.map(([label, value]) => [h("dt", null, label), h("dd", null, value)]),
        ),
  );
}
