// The whole record, game by game.

import { button } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { counted } from "../ui/words.js";
import { dayAt } from "./days.js";
import { saveRecordFile } from "./file.js";
import { streaksOf, sumsOf } from "./ledger.js";
import { yourRecord } from "./record.js";
import { scoreWithHelp, winsLine } from "./words.js";

/** @import {GameDescription} from "../server/shapes.js" */
/** @import {Ledger} from "./ledger.js" */

/** @param {GameDescription[]} games */
export function showRecord(games) {
  const ledger = yourRecord();
  openSheet("Your record", [
    games.map((game) => gameRecord(ledger, game)),
    h(
      "p",
      { class: "quiet" },
      "It is kept in this browser. To add it to another’s, save it, and choose “Open a saved game” there.",
    ),
    button("Save my record", saveRecordFile, { icon: "download" }),
  ]);
}

/**
 * @param {Ledger} ledger
 * @param {GameDescription} game
 */
function gameRecord(ledger, { name, title, presets }) {
  const sums = sumsOf(ledger, name);
  const helped = sums.reduce((total, sum) => total + sum.helped, 0);
  const { now, longest } = streaksOf(ledger, name, dayAt());
  const facts = [
    ["In all", winsLine(ledger, name)],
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
