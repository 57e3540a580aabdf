// What a room has to tell or ask this device, most pressing first.

import { button } from "../ui/controls.js";
import { closeSheets } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { botLabel, named } from "../ui/words.js";
import { showLoss, showWaiting } from "./knocks.js";
import { isMember, knockToAnswer, may, mayFor, ownKnock, unseatedHere } from "./members.js";

/** @import {Remark} from "../table/callout.js" */
/** @import {Visit} from "../table/visit.js" */

/**
 * A question that is holding somebody up.
 * @param {Visit} visit
 * @returns {Remark | null}
 */
export function question(visit) {
  const { latest, request, door } = visit;
  const { member, table } = latest;
  const lost = member.past.find(({ id }) => member.lost.includes(id));
  if (lost) {
    return {
      text: `Another device was let in as ${named(lost.name)}.`,
      actions: [["What now?", () => showLoss(visit, lost.id)]],
    };
  }
  const own = ownKnock(latest);
  if (own?.kind === "take_over") {
    return {
      text: "Waiting for the host to say yes…",
      actions: [["Cancel", () => door.withdraw()]],
    };
  }
  if (own) {
    return {
      text: "Waiting to be let in.",
      tail: checkCode(own.check),
      actions: [["Who can?", () => showWaiting(visit)]],
    };
  }
  const knock = knockToAnswer(latest);
  if (!knock) return null;
  const name = named(knock.name);
  /** @param {boolean} yes */
  const answer = (yes) => () => request("answer", { knock: knock.id, yes });
  const wording = {
    claim: `Is that ${name}, on a new device?`,
    return: `May ${name} come back?`,
    take_over: `May ${name} take over from ${table.seats[knock.seat ?? 0].name}?`,
  };
  return {
    key: knock.id,
    text: wording[knock.kind],
    // Someone who is in the room already has nothing to prove.
    tail: knock.kind !== "take_over" && checkCode(knock.check),
    actions: [
      ["No", answer(false)],
      ["Let in", answer(true)],
    ],
  };
}

/** @param {string} check */
function checkCode(check) {
  return h("b", { class: "check" }, `Code ${check}`);
}

/**
 * What someone without a seat can do. They may put it away.
 * @param {Visit} visit
 * @returns {Remark | null}
 */
export function offer(visit) {
  const { latest, door } = visit;
  const { room, member, table } = latest;
  // A lobby has its door in plain sight.
  if (table.status === "waiting") return null;
  if (member.removed) {
    const place = member.past.find(({ id, removed }) => removed && mayFor(latest, id, "knock"));
    return {
      text: "You were removed from this room.",
      actions: place ? [["Ask to come back", () => door.knock(place)]] : [],
    };
  }
  if (!isMember(latest)) {
    return door.unlocked
      ? { text: "Want to play?", actions: [["Join", () => door.open()]] }
      : { text: "Been here before?", actions: [["Get back in", () => door.open()]] };
  }
  const person = unseatedHere(latest);
  if (!person || person.sits_out || table.status !== "playing") return null;
  const text = room.next.includes(person.id)
    ? "You are in the next game."
    : "You are in line for a seat.";
  return { text, actions: may(latest, "take_over") ? [["Play now", () => takeOver(visit)]] : [] };
}

/** @param {Visit} visit */
export function takeOver(visit) {
  visit.openSheet("Whose place will you take?", ({ latest, request }) => {
    const person = unseatedHere(latest)?.id ?? "";
    /** @param {number} seat */
    const ask = (seat) => () => request("knock", { person, seat }).then(closeSheets);
    return (
      may(latest, "take_over") &&
      latest.table.seats.map(
        ({ name, bot, person: held }, seat) =>
          !held && bot && button(`${name} · ${botLabel(bot)}`, ask(seat), { icon: "bot" }),
      )
    );
  });
}
