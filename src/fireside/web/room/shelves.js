// The front page's lists of this device's rooms and games.

import { recall, remember } from "../device/storage.js";
import { cover } from "../games/load.js";
import { yourRecord } from "../record/record.js";
import { howItEnded, withHelp } from "../record/words.js";
import { pageAddress } from "../server/address.js";
import { setDismissed } from "../server/api.js";
import { button, toolButton } from "../ui/controls.js";
import { focus, Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { listed, named } from "../ui/words.js";

/** @import {Scoreboard} from "../record/ledger.js" */
/** @import {GameDescription, Mark, TableListing, YourRooms} from "../server/shapes.js" */

/**
 * A listing, or a game that only the record still has.
 * @typedef {Omit<TableListing, "outcome" | "yours"> & {ending?: Ending, gone?: boolean}} Row
 */
/** @typedef {{board: Scoreboard, marks: Mark[], day: string | null}} Ending */

const SHOWN_AT_FIRST = 3;
const DISMISSALS_KEPT = 100;

/**
 * @param {YourRooms} yours
 * @param {GameDescription[]} offered
 */
export function shelves({ rooms, games, earlier }, offered) {
  const own = games.map(withEnding);
  const over = own.filter(({ status }) => status === "over");
  const going = own.filter(({ status }) => status !== "over");
  const urgentFirst = rooms.toSorted((a, b) => Number(b.your_move) - Number(a.your_move));
  const shown = [...[...rooms, ...games].map(({ id }) => id), ...dismissedHere()];
  for (const row of recorded(offered).filter(({ id }) => !shown.includes(id))) {
    const place = over.findIndex(({ updated }) => updated < row.updated);
    const gone = !earlier.some(({ id }) => id === row.id);
    over.splice(place < 0 ? over.length : place, 0, { ...row, gone });
  }
  return {
    rooms: shelf("Your rooms", urgentFirst.map(withEnding), true),
    going: shelf("Your unfinished games", going, false),
    over: shelf("Look back", over, false),
  };
}

/** @type {(table: TableListing) => Row} */
function withEnding({ outcome, yours, ...table }) {
  if (!outcome) return table;
  const { players, day } = outcome;
  const marks = [...new Set(yours.flatMap((seat) => players[seat].marks))];
  return { ...table, ending: { board: { players, yours }, marks, day } };
}

/** @type {(offered: GameDescription[]) => Row[]} */
function recorded(offered) {
  return yourRecord().games.flatMap(({ table: id, game, ended: updated, board, marks, day }) => {
    const title = offered.find(({ name }) => name === game)?.title;
    if (!title || !board) return [];
    const ending = { board, marks, day };
    return { id, game, title, status: "over", names: [], your_move: false, updated, ending };
  });
}

/** @param {string} id */
function dealBegunAt(id) {
  const begun = yourRecord().begun.find(({ table }) => table === id);
  return begun && (begun.day ? "Daily deal" : "Challenge");
}

function dismissedHere() {
  return Object.values(recall("dismissed"));
}

/**
 * @param {string} heading
 * @param {Row[]} tables
 * @param {boolean} areRooms
 */
function shelf(heading, tables, areRooms) {
  const rows = tables.map((table) => row(table, areRooms));
  const rest = rows.slice(SHOWN_AT_FIRST);
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "shelf", "aria-label": heading },
      h("h2", null, heading),
      h("ul", null, rows.slice(0, SHOWN_AT_FIRST)),
      rest.length > 0 &&
        h("details", null, h("summary", null, `${rest.length} more`), h("ul", null, rest)),
    )
  );
}

/**
 * @param {Row} table
 * @param {boolean} isRoom
 */
function row({ id, game, title, status, names, your_move, updated, ending, gone }, isRoom) {
  const players = listed(names.filter(Boolean).map(named));
  const [name, detail] = isRoom ? [players || title, title] : [title, players];
  const notes = ending
    ? [isRoom && title, ending.day && "Daily deal", withHelp(ending.marks), gone && "no replay"]
    : [(!isRoom && dealBegunAt(id)) || detail];
  const playing = your_move ? "Your turn" : "Resume";
  const tag = { waiting: "Gathering", playing, over: isRoom ? "Open" : "Replay" }[status];
  const href = pageAddress(status === "over" && !isRoom ? `replay/${id}` : `t/${id}`);
  let dismissed = false;
  /** @param {boolean} wanted */
  const dismiss = (wanted) => async () => {
    if (!gone) await setDismissed(id, wanted);
    // Or else the record would put it back.
    const others = dismissedHere().filter((each) => each !== id);
    remember("dismissed", (wanted ? [id, ...others] : others).slice(0, DISMISSALS_KEPT));
    dismissed = wanted;
    widget.redraw();
    focus(widget.element, "button");
  };
  const widget = new Widget(() =>
    dismissed
      ? h(
          "li",
          null,
          h("p", { class: "quiet" }, "Taken off this page."),
          button("Undo", dismiss(false)),
        )
      : h(
          "li",
          null,
          h(
            gone ? "div" : "a",
            { class: "listing", href: gone ? null : href },
            cover(game),
            h(
              "span",
              null,
              h("b", null, name),
              ending && h("span", { class: "outcome" }, howItEnded(ending.board)),
              h("small", null, [ago(updated), ...notes].filter(Boolean).join(" · ")),
            ),
            !gone && h("span", { class: ["tag", your_move && "lit"] }, tag),
          ),
          toolButton("close", `Dismiss ${name}`, dismiss(true)),
        ),
  );
  return widget.element;
}

/** @param {number} then In Unix seconds. */
function ago(then) {
  const minutes = Math.floor((Date.now() / 1000 - then) / 60);
  if (minutes < 1) return "Just now";
  const format = new Intl.RelativeTimeFormat("en", { style: "short" });
  if (minutes < 60) return format.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? format.format(-hours, "hour") : format.format(-Math.floor(hours / 24), "day");
}
