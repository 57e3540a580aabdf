// What can be done with a seat: rename it, free it, or move it to another device.

import { remember } from "../device/storage.js";
import { button, form, nameInput } from "../ui/controls.js";
import { closeSheets, openSheet } from "../ui/dialog.js";
import { shareLink } from "../ui/share.js";
import { h } from "../ui/sketch.js";
import { botLabel } from "../ui/words.js";
import { localOnlyWarning, qrCode } from "./invitation.js";

/** @import {SeatDescription, TableDescription} from "../server/shapes.js" */
/** @import {Visit} from "./visit.js" */

/**
 * @param {SeatDescription} sitter
 * @param {boolean} mine
 */
export function seatNote({ bot, person, connected }, mine) {
  if (!person) return bot ? botLabel(bot) : "Waiting…";
  if (bot) return "A bot is standing in";
  if (mine) return "You";
  return connected ? "Here" : "Away";
}

/**
 * @param {Visit} visit
 * @param {TableDescription} table
 * @param {number} seat
 * @param {boolean} mine
 */
export function seatSheet(visit, table, seat, mine) {
  const name = table.seats[seat].name ?? "";
  const free = () => visit.request("set_seat", { seat, bot: null }).then(closeSheets);
  const standIn = () => visit.request("stand_in", { seat }).then(closeSheets);
  /** @param {string} next */
  const rename = async (next) => {
    await visit.request("rename", { seat, name: next });
    remember("name", next.trim());
  };
  openSheet(name, [
    mine && button("Change name", () => askName("Change name", name, rename)),
    mine && button("Move to another device", () => transfer(visit, table, seat), { icon: "phone" }),
    table.status === "waiting" && button(mine ? "Give up this seat" : "Free this seat", free),
    table.status === "playing" &&
      !table.seats[seat].bot &&
      button("Let a bot play for me", standIn, { icon: "bot" }),
  ]);
}

/**
 * @param {string} title
 * @param {string} current
 * @param {(name: string) => Promise<unknown>} use
 */
export function askName(title, current, use) {
  let name = current;
  const submit = async () => {
    await use(name);
    closeSheets();
  };
  const field = nameInput("Name", name, (typed) => {
    name = typed;
  });
  const done = h("button", { class: "button primary" }, "Done");
  const input = openSheet(title, form("inline", submit, field, done)).querySelector("input");
  input?.focus();
  input?.select();
}

/**
 * @param {Visit} visit
 * @param {TableDescription} table
 * @param {number} seat
 */
async function transfer(visit, table, seat) {
  const { url, qr } = await visit.request("transfer", { seat });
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
