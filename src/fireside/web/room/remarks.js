// What a room has to tell or ask this device, most pressing first.

import { button } from "../ui/controls.js";
import { closeSheets } from "../ui/dialog.js";
import { isolated, tr } from "../ui/i18n.js";
import { h } from "../ui/sketch.js";
import { botLabel } from "../ui/words.js";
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
      text: tr("Another device was let in as {name}.", { name: lost.name }),
      actions: [[tr("What now?"), () => showLoss(visit, lost.id)]],
    };
  }
  const own = ownKnock(latest);
  if (own?.kind === "take_over") {
    return {
      text: tr("Waiting for the host to say yes…"),
      actions: [[tr("Cancel"), () => door.withdraw()]],
    };
  }
  if (own) {
    return {
      text: tr("Waiting to be let in."),
      tail: checkCode(own.check),
      // Translators: A button: who can let me in?
      actions: [[tr("Who can?"), () => showWaiting(visit)]],
    };
  }
  const knock = knockToAnswer(latest);
  if (!knock) return null;
  const { name } = knock;
  const bot = table.seats[knock.seat ?? 0].name;
  /** @param {boolean} yes */
  const answer = (yes) => () => request("answer", { knock: knock.id, yes });
  const wording = {
    claim: tr("Is that {name}, on a new device?", { name }),
    return: tr("May {name} come back?", { name }),
    // Translators: {bot} is the name of the bot whose seat they want.
    take_over: tr("May {name} take over from {bot}?", { name, bot }),
  };
  return {
    key: knock.id,
    // Translators: A heading over people who are asking to be let into a room.
    heading: tr("At the door"),
    text: wording[knock.kind],
    // Someone who is in the room already has nothing to prove.
    tail: knock.kind !== "take_over" && checkCode(knock.check),
    actions: [
      [tr("No"), answer(false)],
      // Translators: A button: let this person into the room.
      [tr("Let in"), answer(true)],
    ],
  };
}

/** @param {string} check */
function checkCode(check) {
  // Translators: Four digits that show who is asking to be let in.
  return h("b", { class: "check" }, tr("Code {digits}", { digits: check }));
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
      text: tr("You were removed from this room."),
      actions: place ? [[tr("Ask to come back"), () => door.knock(place)]] : [],
    };
  }
  if (!isMember(latest)) {
    return door.unlocked
      ? { text: tr("Want to play?"), actions: [[tr("Join"), () => door.open()]] }
      : { text: tr("Been here before?"), actions: [[tr("Get back in"), () => door.open()]] };
  }
  const person = unseatedHere(latest);
  if (!person || person.sits_out || table.status !== "playing") return null;
  const text = room.next.includes(person.id)
    ? tr("You are in the next game.")
    : tr("You are in line for a seat.");
  return {
    text,
    actions: may(latest, "take_over") ? [[tr("Play now"), () => takeOver(visit)]] : [],
  };
}

/** @param {Visit} visit */
export function takeOver(visit) {
  // Translators: You choose one of the bots.
  visit.openSheet(tr("Whose place will you take?"), ({ latest, request }) => {
    const person = unseatedHere(latest)?.id ?? "";
    /** @param {number} seat */
    const ask = (seat) => () => request("knock", { person, seat }).then(closeSheets);
    return (
      may(latest, "take_over") &&
      latest.table.seats.map(
        ({ name, bot, person: held }, seat) =>
          !held &&
          bot &&
          button(`${isolated(name ?? "")} · ${botLabel(bot)}`, ask(seat), { icon: "bot" }),
      )
    );
  });
}
