// The front page's lists of this device's rooms and games.

import { cover } from "../games/load.js";
import { pageAddress } from "../server/address.js";
import { setDismissed } from "../server/api.js";
import { button, toolButton } from "../ui/controls.js";
import { focus, Widget } from "../ui/draw.js";
import { h } from "../ui/sketch.js";
import { listed, named } from "../ui/words.js";

/** @import {TableListing, YourRooms} from "../server/shapes.js" */

const SHOWN_AT_FIRST = 3;

/** @param {YourRooms} yours */
export function shelves({ rooms, games }) {
  const over = games.filter(({ status }) => status === "over");
  const going = games.filter(({ status }) => status !== "over");
  const urgentFirst = rooms.toSorted((a, b) => Number(b.your_move) - Number(a.your_move));
  return {
    rooms: shelf("Your rooms", urgentFirst, true),
    going: shelf("Your unfinished games", going, false),
    over: shelf("Look back", over, false),
  };
}

/**
 * @param {string} heading
 * @param {TableListing[]} tables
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
 * @param {TableListing} table
 * @param {boolean} isRoom
 */
function row({ id, game, title, status, names, your_move, updated }, isRoom) {
  const players = listed(names.filter(Boolean).map(named));
  const [name, detail] = isRoom ? [players || title, title] : [title, players];
  const playing = your_move ? "Your turn" : "Resume";
  const tag = { waiting: "Gathering", playing, over: isRoom ? "Open" : "Replay" }[status];
  const href = pageAddress(status === "over" && !isRoom ? `replay/${id}` : `t/${id}`);
  let dismissed = false;
  /** @param {boolean} wanted */
  const dismiss = (wanted) => async () => {
    await setDismissed(id, wanted);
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
            "a",
            { class: "listing", href },
            cover(game),
            h("span", null, h("b", null, name), h("small", null, `${ago(updated)} · ${detail}`)),
            h("span", { class: ["tag", your_move && "lit"] }, tag),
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
