// Choosing a room's next game.

import { setNextTable } from "../server/api.js";
import { DeckChoice } from "../setup/deck-choice.js";
import { tableForm } from "../setup/table-form.js";
import { openSheet } from "../ui/dialog.js";
import { h } from "../ui/sketch.js";
import { peopleCalled, sitterOf } from "./members.js";

/** @import {SeatPlan} from "../setup/seat-plans.js" */
/** @import {Update} from "../server/updates.js" */
/** @import {Visit} from "../table/visit.js" */

/**
 * The set-up form, filled in as for the same game again.
 * @param {Visit} visit
 */
export function chooseNextGame(visit) {
  const { latest, catalogue } = visit;
  const { table, room } = latest;
  const game = catalogue.games.find(({ name }) => name === table.game) ?? catalogue.games[0];
  const inLine = peopleCalled(latest, room.queue);
  const form = tableForm(catalogue, {
    choice: new DeckChoice(game, table),
    seats: seatsAgain(latest),
    people: [...inLine, ...room.people.filter((person) => !inLine.includes(person))],
    waiting: room.queue,
    options: { hints: table.hints, clock: table.clock, slow: room.slow },
    submit: (wanted) => setNextTable(table.id, wanted),
    made: () => visit.follow(),
  });
  const warning =
    table.status === "playing" &&
    !table.stopped &&
    h("p", { class: "caution" }, "This ends the game that is being played, with no winner.");
  return openSheet("Next game", [warning, form], { wide: true });
}

/**
 * @param {Update} update
 * @returns {SeatPlan[]}
 */
function seatsAgain(update) {
  const { table, room } = update;
  const joining = peopleCalled(update, room.next).filter(({ seat }) => seat === null);
  /** @type {SeatPlan[]} */
  const seats = table.seats.map(({ bot, person }, seat) => {
    const id = sitterOf(update, seat)?.id;
    return id && room.next.includes(id) ? { person: id } : !person && bot ? { bot } : {};
  });
  for (const { id } of joining) {
    const open = seats.findIndex(({ person, bot }) => !person && !bot);
    const place = open >= 0 ? open : seats.findLastIndex(({ bot }) => bot);
    seats[place >= 0 ? place : seats.length] = { person: id };
  }
  return seats;
}
