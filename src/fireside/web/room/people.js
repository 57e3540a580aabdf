// A room's people, and what can be done about each of them.

import { askForKey, showKey } from "../profile/key.js";
import { rememberName } from "../record/profile.js";
import { POCKET } from "../server/address.js";
import { privateLink } from "../table/invitation.js";
import { avatar } from "../ui/avatar.js";
import { button, form, nameInput, toggle, toolButton } from "../ui/controls.js";
import { closeSheets, confirm, openSheet } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { named } from "../ui/words.js";
import { voucher } from "./knocks.js";
import { friends, may, mayFor, peopleCalled } from "./members.js";
import { takeOver } from "./remarks.js";

/** @import {PersonAction, PersonDescription} from "../server/shapes.js" */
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
  const { table, member } = latest;
  const { id, name, seat, loan } = person;
  const mine = member.people.includes(id);
  let action = null;
  const lent = seat !== null && table.seats[seat].bot !== null;
  if (lent && mayFor(latest, id, "take_back")) {
    action = button("Take back", () => request("take_back", { seat }));
  } else if (mine) {
    action = button(seat === null ? "My place" : "My seat", () => personSheet(visit, person));
  } else if (loan && !member.lost.includes(id) && mayFor(latest, id, "accept_claim")) {
    action = button("Confirm", () => confirmLoan(visit, person));
  } else if (member.people.length > 0 && mayFor(latest, id, "knock")) {
    // The two of them shared the device that was lost.
    action = button("Plays here too", () => visit.door.knock(person));
  } else if (seat !== null && !lent && mayFor(latest, id, "stand_in")) {
    action = button("Hand to a bot", () => request("stand_in", { seat }));
  }
  const notes = [
    whereabouts(latest, person),
    person.host && "host",
    seat === null && "watching",
    loan && !loan.trusted && `let in by ${voucher(loan)}`,
  ];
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
    !mine &&
      mayFor(latest, id, "remove") &&
      toolButton("close", `Remove ${name}`, () => remove(visit, person)),
  );
}

/**
 * @param {Visit} visit
 * @param {PersonDescription} person One's own, or anyone whose seat in the lobby one may free.
 */
export function personSheet(visit, { id, name }) {
  visit.openSheet(name, ({ latest }) => {
    const [person] = peopleCalled(latest, [id]);
    const choices = person ? choicesFor(visit, person) : [];
    return choices.some(Boolean) && choices;
  });
}

/**
 * @param {Visit} visit
 * @param {PersonDescription} person
 */
function choicesFor(visit, person) {
  const { latest, request } = visit;
  const { id, name, seat, loan } = person;
  const mine = latest.member.people.includes(id);
  const company = mine && friends(latest).length > 0;
  const sharing = latest.member.people.length > 1;
  /** @param {PersonAction} action */
  const can = (action) => mayFor(latest, id, action);
  /** @param {string} next */
  const rename = async (next) => {
    await request("rename", { person: id, name: next });
    if (mine && !sharing) rememberName(next.trim());
  };
  /** @param {number} seat */
  const seated = (seat) => {
    // The seat may change hands as this is sent, so it says whom it means.
    const free = () => request("set_seat", { seat, bot: null, person: id }).finally(closeSheets);
    const standIn = () => request("stand_in", { seat }).then(closeSheets);
    return [
      sharing &&
        !POCKET &&
        can("transfer") &&
        button("Move to another device", () => transfer(visit, seat), { icon: "phone" }),
      can("free_seat") && button(mine ? "Give up this seat" : "Free this seat", free),
      mine && can("stand_in") && button("Let a bot play for me", standIn, { icon: "bot" }),
    ];
  };
  const borrowed = mine && loan && !loan.trusted;
  const limits =
    "so this device cannot rename, remove, close or end anything. Your key lifts that, and so can whoever runs this Fireside.";
  return [
    borrowed && h("p", { class: "quiet" }, `You are here on ${voucher(loan)}’s word, ${limits}`),
    borrowed && button("I have my key", askForKey, { icon: "key" }),
    can("rename") && button("Change name", () => askName("Change name", name, rename)),
    mine &&
      !borrowed &&
      !sharing &&
      !POCKET &&
      button("Use another device", showKey, { icon: "phone" }),
    ...(seat === null ? [] : seated(seat)),
    mine && may(latest, "take_over") && button("Take over from a bot", () => takeOver(visit)),
    company &&
      can("sit_out") &&
      toggle("Deal me in", "Take a seat in the next games.", !person.sits_out, (on) =>
        request("sit_out", { person: id, out: !on }),
      ),
    company && can("remove") && button("Leave this room", () => remove(visit, person)),
  ];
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
async function remove({ latest, request }, { id, name, seat, host }) {
  const { table, room, member } = latest;
  const mine = member.people.includes(id);
  const [heir] = host && room.heir ? peopleCalled(latest, [room.heir]) : [];
  const ownWayBack = room.closed
    ? "The room is closed, so only those who have played here can join again."
    : "The link still works for joining again.";
  const text = [
    heir && `${named(heir.name)} will be the host.`,
    seat !== null && table.status === "playing" && "A bot takes the seat for good.",
    "Past results stay.",
    mine ? ownWayBack : "They can ask to come back, and you decide.",
  ]
    .filter(Boolean)
    .join(" ");
  const title = mine ? "Leave this room?" : `Remove ${named(name)}?`;
  if (!(await confirm({ title, text, yes: mine ? "Leave" : "Remove", no: "Cancel" }))) return;
  await request("remove", { person: id });
  if (mine) closeSheets();
}

/**
 * The server's owner can confirm a device that another player let in.
 * @param {Visit} visit
 * @param {PersonDescription} person
 */
async function confirmLoan({ request }, { id, name }) {
  const title = `Is that really ${named(name)}?`;
  const text = `If you say so, their new device can do everything here that ${named(name)} could.`;
  if (await confirm({ title, text, yes: "Yes, it is", no: "Cancel" })) {
    await request("accept_claim", { person: id });
  }
}

/**
 * @param {Visit} visit
 * @param {number} seat
 */
async function transfer(visit, seat) {
  const link = await visit.request("transfer", { seat });
  closeSheets();
  openSheet("Move to another device", [
    h("p", null, "It works once, for ten minutes, and whoever opens it gets your cards."),
    privateLink(link, () => transfer(visit, seat)),
  ]);
}
