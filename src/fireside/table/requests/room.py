"""Coming into a room, getting back in, and being put out of it."""

from collections.abc import Callable

from fireside.table import messages
from fireside.table.model import devices, people, seats
from fireside.table.model.records import Seating
from fireside.table.model.table import Table
from fireside.table.refusals import Refused, require
from fireside.table.requests.call import Call, Decision


async def join(call: Call, request: messages.Join) -> None:
    def decide(table: Table) -> Decision:
        person = people.arrival(table.seating, call.holder, request.name)
        seating = people.welcomed(table.seating, person)
        new = len(seating.room.people) > len(table.seating.room.people)
        return (seating, f"{person.name} joined the room.") if new else seating

    await _change(await call.at_latest(), decide)


async def sit_out(call: Call, request: messages.SitOut) -> None:
    def decide(table: Table) -> Seating:
        person = call.must_be(table, request.person)
        return table.seating.with_person(person.but(sits_out=request.out))

    await _change(call, decide)


async def remove(call: Call, request: messages.AboutPerson) -> None:
    def decide(table: Table) -> Decision:
        seating = table.seating
        person = people.person_in(seating, request.person)
        removed = person.holder != call.holder
        if removed:
            call.must_own(table)
        devices.must_be_free_to_go(person, removed)
        news = f"The host removed {person.name}." if removed else f"{person.name} left the room."
        number = seating.seat_of(person.id)
        if number is not None:
            table.must_not_be_given_up()
        # A finished game keeps its players.
        if number is not None and table.status != "over":
            seating = seats.set_seat(seating, number, seats.STAND_IN if seating.started else None)
            if seating.started:
                news += f" {seating.seats[number].name}, a bot, has their seat."
        return people.without(seating, person, removed), news

    await _change(call, decide)


async def close(call: Call, request: messages.Close) -> None:
    def decide(table: Table) -> Seating:
        call.must_own(table)
        return table.seating.with_room(closed=request.closed)

    await _change(call, decide)


async def knock(call: Call, request: messages.Knock) -> None:
    def decide(table: Table) -> Seating:
        seating = devices.knock(table.seating, call.holder, request.person, request.seat)
        # Nobody is asked about something that could not be granted.
        devices.let_in(table, seating.room.knocks[-1], call.live.presence.holders)
        return seating

    await _change(call, decide)


async def answer(call: Call, request: messages.AnswerKnock) -> None:
    def decide(table: Table) -> Decision:
        seating, presence = table.seating, call.live.presence
        asked = next((each for each in seating.room.knocks if each.id == request.knock), None)
        if asked is None:
            raise Refused("stale", "That has already been answered.")
        if asked.holder == call.holder:
            require(not request.yes, "Someone else has to let you in.")
        else:
            require(presence.has_a_say(table, call.holder), "Only the table's players can do that.")
        if not request.yes:
            return devices.answered(seating, asked)
        seating, news = devices.let_in(table, asked, presence.present(table))
        who = next((each.name for each in table.seating.room.held_by(call.holder)), "The host")
        return seating, f"{news} {who} let them in."

    await _change(call, decide)


async def undo_claim(call: Call, request: messages.AboutPerson) -> None:
    def decide(table: Table) -> Decision:
        person = people.person_in(table.seating, request.person)
        news = f"{person.name}'s old device has taken their place back."
        return devices.undo_claim(table, person, call.holder), news

    await _change(call, decide)


async def accept_claim(call: Call, request: messages.AboutPerson) -> None:
    def decide(table: Table) -> Seating:
        person = people.person_in(table.seating, request.person)
        return devices.accept_claim(table.seating, person, call.holder)

    await _change(call, decide)


async def _change(call: Call, decide: Callable[[Table], Decision]) -> None:
    """A table holds only so many changes, and nobody may use them up to lock the others out."""

    def paid_for(table: Table) -> Decision:
        decision = decide(table)
        # A token costs nothing, so strangers are counted by their address too.
        if call.holder not in table.seating.members():
            call.client.allowance.spend("arrival")
        if call.holder != table.seating.host:
            call.tables.chat.spend(call.holder)
        return decision

    await call.change_room(paid_for)
