// The seats of a table that is being set: who is meant for each, and the card that chooses.

import { POCKET } from "../server/address.js";
import { avatar } from "../ui/avatar.js";
import { dropdown, nameInput } from "../ui/controls.js";
import { h } from "../ui/sketch.js";
import { botOptions } from "./choices.js";
import { nearestLevel } from "./levels.js";

/** @import {PersonDescription} from "../server/shapes.js" */

/**
 * For someone new at this device, a bot, one of the room's people, or with none of those a friend.
 * @typedef {{name?: string, bot?: string, person?: string}} SeatPlan
 */

const FRIEND = "friend";
const HERE = "here";

/** @param {SeatPlan} plan */
export function isHere(plan) {
  return plan.name !== undefined;
}

/** @param {SeatPlan} plan */
export function isOpen(plan) {
  return !plan.bot && !plan.person && !isHere(plan);
}

/**
 * Each takes an open seat, or else a bot's, or else has one added. Any others are left to watch.
 * @param {SeatPlan[]} seats
 * @param {string[]} newcomers
 * @param {number} most How many seats there can be.
 */
export function withNewcomers(seats, newcomers, most) {
  const filled = [...seats];
  for (const person of newcomers) {
    if (filled.some((plan) => plan.person === person)) continue;
    const places = [filled.findIndex(isOpen), filled.findLastIndex(({ bot }) => bot)];
    const place = places.find((seat) => seat >= 0) ?? filled.length;
    if (place < most) filled[place] = { person };
  }
  return filled;
}

/**
 * Seats are added for those who are waiting, and taken from friends and bots first.
 * @param {SeatPlan[]} seats
 * @param {number} count
 * @param {string[]} waiting The room's people who want to play, first in line first.
 */
export function resized(seats, count, waiting) {
  const blank = () => (POCKET ? { name: "" } : {});
  if (waiting.length === 0) return Array.from({ length: count }, (_, n) => seats[n] ?? blank());
  const unseated = waiting.filter((id) => !seats.some(({ person }) => person === id));
  /** @type {SeatPlan[]} */
  const added = Array.from({ length: count - seats.length }, (_, n) =>
    unseated[n] ? { person: unseated[n] } : blank(),
  );
  /** @param {SeatPlan} plan */
  const claim = (plan) =>
    plan.person
      ? waiting.indexOf(plan.person)
      : isHere(plan)
        ? -1
        : waiting.length + Number(isOpen(plan));
  const kept = seats.toSorted((a, b) => claim(a) - claim(b)).slice(0, count);
  return [...seats.filter((plan) => kept.includes(plan)), ...added];
}

/**
 * @param {SeatPlan[]} seats Changed in place.
 * @param {string[]} levels
 * @param {PersonDescription[]} people
 * @param {() => void} changed
 */
export function seatCards(seats, levels, people, changed) {
  /** @type {[string, string][]} */
  const kinds = [
    ...people.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
    [HERE, people.length > 0 ? "Someone new, on this device" : "On this device"],
    [FRIEND, "Invite a friend"],
    ...botOptions(levels),
  ];
  return seats.map((plan, seat) => {
    /** @param {string} kind */
    const choose = (kind) => {
      // Someone who already has a seat changes places.
      const elsewhere = seats.findIndex(({ person }) => person === kind);
      if (elsewhere >= 0) seats[elsewhere] = plan;
      const other = levels.includes(kind) ? { bot: kind } : { person: kind };
      seats[seat] = { [HERE]: { name: "" }, [FRIEND]: {} }[kind] ?? other;
      changed();
    };
    /** @param {string} name */
    const rename = (name) => {
      plan.name = name;
      changed();
    };
    const yours = people.length === 0 && seats.findIndex(isHere) === seat;
    const person = people.find(({ id }) => id === plan.person);
    const note = person
      ? person.connected
        ? "Here"
        : "Away"
      : plan.bot
        ? "Bot"
        : "Saved for a friend";
    const bot = plan.bot && nearestLevel(plan.bot, levels);
    const kind = plan.person ?? bot ?? (isHere(plan) ? HERE : FRIEND);
    return h(
      "li",
      { class: "seat" },
      avatar(seat, person ?? plan),
      plan.name === undefined
        ? h("span", { class: "seat-name quiet" }, note)
        : nameInput(yours ? "Your name" : `Name for seat ${seat + 1}`, plan.name, rename),
      dropdown(`Seat ${seat + 1}`, kinds, kind, choose),
    );
  });
}
