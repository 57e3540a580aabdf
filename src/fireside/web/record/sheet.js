// The whole record, and the file that takes it to any other Fireside.

import { saveFile } from "../device/files.js";
import { button } from "../ui/controls.js";
import { openSheet } from "../ui/dialog.js";
import { messageOf, say } from "../ui/notices.js";
import { h } from "../ui/sketch.js";
import { counted } from "../ui/words.js";
import { dayAt } from "./days.js";
import { streaksOf, sumsOf } from "./ledger.js";
import { mergeRecord, yourRecord } from "./record.js";
import { scoreWithHelp, winsLine } from "./words.js";

/** @import {GameDescription} from "../server/shapes.js" */
/** @import {Ledger} from "./ledger.js" */

const MAX_BYTES = 2_000_000;

/** @param {GameDescription[]} games */
export function showRecord(games) {
  const ledger = yourRecord();
  openSheet("Your record", [
    games.map((game) => gameRecord(ledger, game)),
    h(
      "p",
      { class: "quiet" },
      "It is kept in this browser. To have it in another too, save it, and choose “Open a saved game” there. The two are added together, and no game counts twice.",
    ),
    button("Save my record", save, { icon: "download" }),
  ]);
}

/** @param {File} file */
export async function isRecordFile(file) {
  return /"format"\s*:\s*"fireside record"/.test(await file.slice(0, MAX_BYTES).text());
}

/** @param {File} file */
export async function addRecordFile(file) {
  try {
    if (file.size > MAX_BYTES) throw new Error("It is larger than the limit of 2 MB.");
    mergeRecord(await file.text());
  } catch (error) {
    throw new Error(`“${file.name}” cannot be added. ${messageOf(error)}`);
  }
  say("That record is added to this one.");
}

function save() {
  const content = new Blob([JSON.stringify(yourRecord())], { type: "application/json" });
  saveFile(content, `fireside-record-${dayAt()}.json`);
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
