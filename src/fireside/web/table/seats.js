// What can be done with a seat: rename it, free it, or move it to another device.

import { remember } from "../device/storage.js";
import { button, form, nameInput } from "../ui/controls.js";
import { closeSheets, openSheet } from "../ui/dialog.js";
import { h } from "../ui/draw.js";
import { shareLink } from "../ui/share.js";
import { botLabel } from "../ui/words.js";
import { localOnlyWarning, qrCode } from "./invitation.js";

/** @import {Room} from "../pages/table.js" */
/** @import {TableInfo, TableSeat} from "../server/protocol.js" */

/**
 * @param {TableSeat} sitter
 * @param {boolean} mine
 */
export function seatNote({ bot, person, connected }, mine) {
  if (!person) return bot ? botLabel(bot) : "Waiting…";
  if (bot) return "A bot is standing in";
  if (mine) return "You";
  return connected ? "Here" : "Away";
}

/**
 * @param {Room} room
 * @param {TableInfo} table
 * @param {number} seat
 * @param {boolean} mine
 */
export function seatSheet(room, table, seat, mine) {
  const name = table.seats[seat].name ?? "";
  /** @type {(type: string, fields?: object) => () => Promise<void>} */
  const ask = (type, fields) => async () => {
    await room.request(type, { seat, ...fields });
    closeSheets();
  };
  /** @param {string} next */
  const rename = async (next) => {
    await room.request("rename", { seat, name: next });
    remember("name", next.trim());
  };
  openSheet(name, [
    mine && button("Change name", () => askName("Change name", name, rename)),
    mine && button("Move to another device", () => transfer(room, table, seat), { icon: "phone" }),
    table.status === "waiting" &&
      button(mine ? "Give up this seat" : "Free this seat", ask("set_seat", { bot: null })),
    table.status === "playing" &&
      !table.seats[seat].bot &&
      button("Let a bot play for me", ask("stand_in"), { icon: "bot" }),
  ]);
}

/**
 * @param {string} title
 * @param {string} current
 * @param {(name: string) => Promise<unknown>} use
 */
export function askName(title, current, use) {
  const input = nameInput("Name", current);
  const submit = async () => {
    await use(input.value);
    closeSheets();
  };
  openSheet(title, form("inline", submit, input, h("button", { class: "button primary" }, "Done")));
  input.focus();
  input.select();
}

/**
 * @param {Room} room
 * @param {TableInfo} table
 * @param {number} seat
 */
async function transfer(room, table, seat) {
  const { url, qr } = await room.request("transfer", { seat });
  closeSheets();
  openSheet(
    "Move to another device",
    h(
      "div",
      { class: "invitation" },
      qrCode(qr, "QR code that moves your seat"),
      h(
        "p",
        null,
        "Scan this there. It works once, for ten minutes, and whoever opens it gets your cards.",
      ),
      shareLink("Link to your seat", url),
      table.invite.local_only && localOnlyWarning(),
    ),
  );
}
