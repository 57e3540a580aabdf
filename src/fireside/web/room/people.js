// A room's people, and what can be done about each of them.

import { remember } from "../device/storage.js";
import { POCKET } from "../server/address.js";
import { showPrivateLink } from "../table/invitation.js";
import { avatar } from "../ui/avatar.js";
import { button, form, nameInput, toggle, toolButton } from "../ui/controls.js";
import { closeSheets, confirm, openSheet } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { named } from "../ui/words.js";
import { friends, hasSay } from "./members.js";
import { mayTakeOver, takeOver } from "./remarks.js";

/** @import {PersonDescription} from "../server/shapes.js" */
/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "../table/visit.js" */

// A colour that no seat's order would suggest.
const NO_SEAT = 7;

/**
 * @param {Visit} visit
 * @param {PersonDescription[]} people
 */
export function peopleList(visit, people) {
  const bySeat = people.toSorted((a, b) => (a.seat ?? 99) - (b.seat ?? 99));
  return h(
    "ul",
    { class: "players" },
    bySeat.map((person) => personRow(visit, person)),
  );
}

/**
 * @param {Update} update
 * @param {PersonDescription} person
 */
export function whereabouts({ table, room, member }, { id, seat, connected }) {
  if (seat !== null && table.seats[seat].bot) return "A bot is standing in";
  if (member.people.includes(id)) return "You";
  return connected ? "Here" : room.slow ? "Playing from afar" : "Away";
}

/**
 * @param {Visit} visit
 * @param {PersonDescription} person
 */
function personRow(visit, person) {
  const { latest, request } = visit;
  const { table, room, member } = latest;
  const { id, name, seat } = person;
  const mine = member.people.includes(id);
  const playing = seat !== null && table.status === "playing";
  let action = null;
  if (mine && playing && table.seats[seat].bot) {
    action = button("Take back", () => request("take_back", { seat }));
  } else if (mine) {
    action = button(seat === null ? "My place" : "My seat", () => personSheet(visit, person));
  } else if (playing && hasSay(latest) && person.away && !room.slow && !table.seats[seat].bot) {
    action = button("Hand to a bot", () => request("stand_in", { seat }));
  }
  const notes = [whereabouts(latest, person), person.host && "host", seat === null && "watching"];
  return h(
    "li",
    { "data-key": id },
    avatar(seat ?? NO_SEAT, seat === null ? person : table.seats[seat]),
    h(
      "span",
      { class: "player-name" },
      h("bdi", null, name),
      h("small", null, notes.filter(Boolean).join(" · ")),
    ),
    action,
    member.owner && !mine && toolButton("close", `Remove ${name}`, () => remove(visit, person)),
  );
}

/**
 * @param {Visit} visit
 * @param {PersonDescription} person One's own, or for a host anyone with a seat in the lobby.
 */
export function personSheet(visit, person) {
  const { latest, request } = visit;
  const { table, member } = latest;
  const { id, name, seat } = person;
  const mine = member.people.includes(id);
  const shared = mine && friends(latest).length > 0;
  const seated = (/** @type {number} */ seat) => {
    // The sheet may have been open for a while, so it says whom it means.
    const free = () => request("set_seat", { seat, bot: null, person: id }).finally(closeSheets);
    const standIn = () => request("stand_in", { seat }).then(closeSheets);
    /** @param {string} next */
    const rename = async (next) => {
      await request("rename", { seat, name: next });
      remember("name", next.trim());
    };
    return [
      mine && button("Change name", () => askName("Change name", name, rename)),
      mine &&
        !POCKET &&
        button("Move to another device", () => transfer(visit, seat), { icon: "phone" }),
      table.status === "waiting" && button(mine ? "Give up this seat" : "Free this seat", free),
      table.status === "playing" && button("Let a bot play for me", standIn, { icon: "bot" }),
    ];
  };
  openSheet(name, [
    seat !== null && seated(seat),
    mine && mayTakeOver(latest) && button("Take over from a bot", () => takeOver(visit)),
    shared &&
      toggle("Deal me in", "Take a seat in the next games.", !person.sits_out, (on) =>
        request("sit_out", { person: id, out: !on }),
      ),
    shared && button("Leave this room", () => remove(visit, person)),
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
 * @param {PersonDescription} person
 */
async function remove({ latest, request }, { id, name, seat }) {
  const mine = latest.member.people.includes(id);
  const lost =
    seat !== null && latest.table.status === "playing" ? "A bot takes the seat for good. " : "";
  const back = latest.room.closed
    ? "The room is closed to newcomers, so the link will not work for joining again."
    : "The link still works for joining again, unless the room is closed to newcomers.";
  const title = mine ? "Leave this room?" : `Remove ${named(name)}?`;
  const text = `${lost}Past results stay. ${back}`;
  if (!(await confirm({ title, text, yes: mine ? "Leave" : "Remove", no: "Cancel" }))) return;
  await request("remove", { person: id });
  if (mine) closeSheets();
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
function transfer({ request }, seat) {
  return showPrivateLink(
    "Move to another device",
    "Scan this there. It works once, for ten minutes, and whoever opens it gets your cards.",
    () => request("transfer", { seat }),
  );
}
