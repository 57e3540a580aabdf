// What a room has to tell or ask this device, most pressing first.

import { button } from "../ui/controls.js";
import { closeSheets, openSheet } from "../ui/dialog.js";
import { botLabel, named } from "../ui/words.js";
import { hasCompany, hasSay, isMember, ownKnock, peopleCalled, unseatedHere } from "./members.js";

/** @import {Update} from "../server/updates.js" */
/** @import {Remark} from "../table/callout.js" */
/** @import {Visit} from "../table/visit.js" */

/**
 * A question that is holding somebody up.
 * @param {Visit} visit
 * @returns {Remark | null}
 */
export function question({ latest, request, door }) {
  const { room, member, table } = latest;
  const [lost] = peopleCalled(latest, member.lost);
  if (lost) {
    return {
      text: `${named(lost.name)} was let in on another device.`,
      actions: [
        ["Undo that", () => request("undo_claim", { person: lost.id })],
        ["Fine", () => request("accept_claim", { person: lost.id })],
      ],
    };
  }
  if (ownKnock(latest)) {
    const text = hasCompany(latest)
      ? "Waiting for someone at the table to say yes…"
      : "Someone must let you in, and nobody else is here yet.";
    return { text, actions: [["Cancel", () => door.withdraw()]] };
  }
  const [knock] = hasSay(latest) ? room.knocks : [];
  if (!knock) return null;
  const name = named(peopleCalled(latest, [knock.person])[0].name);
  /** @param {boolean} yes */
  const answer = (yes) => () => request("answer", { knock: knock.id, yes });
  return {
    key: knock.id,
    text:
      knock.seat === null
        ? `Is that ${name}, on a new device?`
        : `May ${name} take over from ${table.seats[knock.seat].name}?`,
    actions: [
      ["No", answer(false)],
      ["Let in", answer(true)],
    ],
  };
}

/**
 * What someone without a seat can do. They may put it away.
 * @param {Visit} visit
 * @returns {Remark | null}
 */
export function offer(visit) {
  const { latest, door } = visit;
  const { room, member, table } = latest;
  if (member.removed) return { text: "The host has removed you from this room.", actions: [] };
  if (table.status === "waiting") return null;
  if (!isMember(latest)) {
    return door.passable ? { text: "Want to play?", actions: [["Join", () => door.open()]] } : null;
  }
  const person = unseatedHere(latest);
  if (!person || person.sits_out || table.status !== "playing") return null;
  const text = room.next.includes(person.id)
    ? "You are in the next game."
    : "You are in line for a seat.";
  return { text, actions: mayTakeOver(latest) ? [["Play now", () => takeOver(visit)]] : [] };
}

/** @param {Update} update */
export function mayTakeOver(update) {
  const { table, you } = update;
  const free = table.status === "playing" && table.seats.some(({ person }) => !person);
  return free && !table.fixed && you.seats.length === 0 && Boolean(unseatedHere(update));
}

/** @param {Visit} visit */
export function takeOver({ latest, request }) {
  const person = unseatedHere(latest)?.id ?? "";
  /** @param {number} seat */
  const ask = (seat) => () => request("knock", { person, seat }).then(closeSheets);
  const bots = latest.table.seats.map(
    ({ name, bot, person: held }, seat) =>
      !held && bot && button(`${name} · ${botLabel(bot)}`, ask(seat), { icon: "bot" }),
  );
  openSheet("Whose place will you take?", bots);
}
