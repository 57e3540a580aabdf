"""Setting a table up: its seats and options, the start, and a rematch."""

from fireside.table import messages
from fireside.table.live import next_game
from fireside.table.model import people, seats
from fireside.table.model.records import Seating
from fireside.table.model.settings import summarise_settings
from fireside.table.model.table import Table
from fireside.table.refusals import Refused, require
from fireside.table.requests.call import Call, Decision
from fireside.table.shapes import Rematch


async def sit(call: Call, request: messages.Sit) -> None:
    await call.reseat(
        lambda table: seats.sit(_lobby(table), call.holder, request.name, request.seat)
    )


async def set_seat(call: Call, request: messages.SetSeat) -> None:
    def decide(table: Table) -> Decision:
        own = call.holds(table, request.seat)
        sitter = table.seating.seats[request.seat].person
        if sitter is None:
            call.must_host(table)
        elif not own:
            call.must_overrule(table)
        if "person" in request.model_fields_set and request.person != sitter:
            raise Refused("stale", "That seat has changed hands meanwhile.")
        seating = seats.set_seat(_lobby(table), request.seat, request.bot)
        if sitter is None:
            return seating
        person = people.person_in(seating, sitter)
        if own:
            return seating.with_person(person.but(sits_out=True))
        # They were left out on purpose, so the next game adds no seat for them.
        seating = seating.with_person(person.but(late=False))
        return seating, f"The host freed {person.name}'s seat."

    await call.reseat(decide)


async def first(call: Call, request: messages.AtSeatOrNone) -> None:
    def decide(table: Table) -> Seating:
        call.must_play(table)
        if request.seat is not None:
            seats.seat_at(table.seating, request.seat)
        return _lobby(table).but(first=request.seat)

    await call.reseat(decide)


async def options(call: Call, request: messages.Options) -> None:
    def decide(table: Table) -> Seating:
        call.must_host(table)
        # A short clock would be a way to have a bot play the host's turn.
        if table.status == "playing":
            call.must_overrule(table)
        return table.seating.but(**request.model_dump(exclude={"id"}, exclude_unset=True))

    await call.reseat(decide)


async def start(call: Call, request: messages.Begin) -> None:
    def decide(table: Table) -> Seating:
        call.must_host(table)
        return seats.start(_lobby(table), request.fill).but(house_rules=request.house_rules or {})

    await call.live.refresh()
    table = call.live.table
    custom = summarise_settings(table.setup.game, table.setup.settings)["custom_rules"]
    if custom and call.hosts(table) and not table.seating.started:
        # Large rules are slow to work out but then stay cached, so rehearse off the event loop.
        call.tables.make_space_for(await call.client.allowance.run(table.next, decide(table)))
    await call.reseat(decide)


async def rematch(call: Call, request: messages.Again) -> Rematch:
    tables, allowance = call.tables, call.client.allowance
    again = await next_game.same_again(tables, call.live, call.holder, allowance, request.deal)
    return {"table": again}


def _lobby(table: Table) -> Seating:
    require(not table.seating.started, "The game has already started.")
    table.must_be_latest()
    return table.seating
