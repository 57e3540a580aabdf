// The whole record, game by game.

import { button } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { tr, trn } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { saveRecordFile } from "./file.js";
import { streaksOf, totalsOf } from "./record.js";
import { scoreWithHelp, winsLine } from "./words.js";

/** @import {GameDescription} from "../server/shapes.js" */

/** @param {GameDescription[]} games */
export function showRecord(games) {
  // Translators: A person's results so far: wins, best scores and streaks.
  openSheet(tr("Your record"), [
    games.map(gameRecord),
    h(
      "p",
      { class: "quiet" },
      tr("To take it to another Fireside, save it, and choose “Open a saved game” there."),
    ),
    button(tr("Save my record"), saveRecordFile, { icon: "download" }),
  ]);
}

/** @param {string | undefined} deck */
function bestWith(deck) {
  // Translators: A label for your best score with the deck of that name.
  return deck ? tr("Best, {deck}", { deck }) : tr("Best, other decks");
}

/** @param {GameDescription} game */
function gameRecord({ name, title, presets }) {
  const sums = totalsOf(name);
  const helped = sums.reduce((total, sum) => total + sum.helped, 0);
  const { now, longest } = streaksOf(name);
  const facts = [
    // Translators: A label for the total of wins and games.
    [tr("In all"), winsLine(name)],
    ...(helped ? [[tr("Wins with help"), helped]] : []),
    ...sums.map(({ preset, best, marks }) => [
      bestWith(presets.find(({ key }) => key === preset)?.title),
      scoreWithHelp(best, marks),
    ]),
    [
      // Translators: How many days running the daily deal was played.
      tr("Daily streak"),
      longest > now
        ? // Translators: {longest} is the days in the longest streak so far.
          trn("{count} day, longest {longest}", "{count} days, longest {longest}", now, { longest })
        : trn("{count} day", "{count} days", now),
    ],
  ];
  return h(
    "section",
    { class: "record", "aria-label": title },
    h("h3", null, title),
    sums.length === 0
      ? h("p", { class: "quiet" }, tr("No games yet."))
      : h(
          "dl",
          null,
          facts.map(([label, value]) => [h("dt", null, label), h("dd", null, value)]),
        ),
  );
}
