"""Who plays a seat, at any time: its name, a stand-in, and moving it to another device."""

import time
from contextlib import suppress

from fireside.bots import LEVELS
from fireside.table import messages, tokens
from fireside.table.model import devices, people, seats
from fireside.table.model.records import Person, Seating
from fireside.table.model.table import Table
from fireside.table.refusals import Refused, require
from fireside.table.requests.call import Call
from fireside.table.shapes import Transfer


async def rename(call: Call, request: messages.Rename) -> None:
    def decide(table: Table) -> Seating:
        return people.rename(table.seating, _sitter(call, request.seat, table), request.name)

    # The room comes first: someone who is no longer in it may not rewrite its results.
    if (latest := await call.at_latest()) is not call:
        await latest.change_room(decide)
    await call.reseat(decide)


async def stand_in(call: Call, request: messages.StandIn) -> None:
    def decide(table: Table) -> Seating:
        call.must_play(table)
        table.in_play()
        seat = seats.seat_at(table.seating, request.seat)
        if seat.holder is None:
            raise Refused("forbidden", "A bot already has that seat.")
        level = request.bot or seats.STAND_IN
        if seat.holder != call.holder:
            require(not table.seating.slow, "In a slow game, everyone takes their own time.")
            presence, patience = call.live.presence, call.tables.services.limits.patience_seconds
            waited = time.monotonic() - presence.waiting_since(table)
            dawdling = table.to_act == request.seat and waited >= patience
            gone = presence.away(seat.holder)
            why = "is still here" if presence.connected(seat) else "left only a moment ago"
            require(dawdling or gone, f"{seat.name} {why}. Give them a little longer.")
            # A rival gains by a weak stand-in.
            level = seat.bot or max(level, seats.STAND_IN, key=LEVELS.index)
        return table.seating.with_seat(request.seat, seat.but(bot=level))

    await call.reseat(decide)


async def take_back(call: Call, request: messages.AtSeat) -> None:
    def decide(table: Table) -> Seating:
        call.must_hold(table, request.seat)
        seating = table.seating
        return seating.with_seat(request.seat, seating.seats[request.seat].but(bot=None))

    await call.reseat(decide)


async def transfer(call: Call, request: messages.AtSeat) -> Transfer:
    key, latest = tokens.new_token(), await call.at_latest()

    def decide(table: Table) -> Seating:
        person = _sitter(call, request.seat, table)
        return devices.offer_transfer(table.seating, person, tokens.digest(key))

    # Only the key's hash is stored, so a repeat has to make a new key.
    await latest.change_room(decide, once=False)
    # After the #, so that it reaches no log.
    url = f"{call.client.site.invitation(call.live.table.id)}#key={key}"
    return call.tables.services.private_link(url)


async def redeem(call: Call, request: messages.Redeem) -> None:
    latest = await call.at_latest()
    moved: str | None = None

    def decide(table: Table) -> Seating:
        nonlocal moved
        person = devices.offered(table.seating, tokens.digest(request.key))
        moved = person.id
        return devices.move(table.seating, person, call.holder)

    def here_too(table: Table) -> Seating:
        return devices.move(table.seating, people.person_in(table.seating, moved), call.holder)

    await latest.change_room(decide)
    if latest is not call:
        # They may have come to the room after this game.
        with suppress(Refused):
            await call.reseat(here_too)


def _sitter(call: Call, seat: int, table: Table) -> Person:
    """The caller's person in a seat of their own table, as this one, maybe a later, has them."""
    call.must_hold(call.live.table, seat)
    return call.must_be(table, call.live.table.seating.seats[seat].person)
