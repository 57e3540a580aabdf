"""Who plays a seat, at any time: its name, a stand-in, and moving it to another device."""

import time
from urllib.parse import quote

from fireside.table import messages, tokens
from fireside.table.model import seats
from fireside.table.model.records import Seating
from fireside.table.model.table import Table
from fireside.table.requests.call import Call, require
from fireside.table.shapes import Transfer


async def rename(call: Call, request: messages.Rename) -> None:
    def decide(table: Table) -> Seating:
        call.must_hold(table, request.seat)
        return seats.rename(table.seating, request.seat, request.name)

    await call.reseat(decide)


async def stand_in(call: Call, request: messages.SetSeat) -> None:
    def decide(table: Table) -> Seating:
        call.must_belong(table)
        table.in_play()
        seat = seats.seat_at(table.seating, request.seat)
        require(seat.holder is not None, "A bot already has that seat.")
        presence, patience = call.live.presence, call.tables.services.limits.patience_seconds
        waited = time.time() - presence.waiting_since(table)
        dawdling = table.to_act == request.seat and waited >= patience
        require(
            seat.holder == call.holder or dawdling or not presence.connected(seat),
            f"{seat.name} is still here. Give them a little longer.",
        )
        return table.seating.with_seat(request.seat, seat.but(bot=request.bot or seats.STAND_IN))

    await call.reseat(decide)


async def take_back(call: Call, request: messages.AtSeat) -> None:
    def decide(table: Table) -> Seating:
        call.must_hold(table, request.seat)
        seating = table.seating
        return seating.with_seat(request.seat, seating.seats[request.seat].but(bot=None))

    await call.reseat(decide)


async def transfer(call: Call, request: messages.AtSeat) -> Transfer:
    key = tokens.new_token()

    def decide(table: Table) -> Seating:
        call.must_hold(table, request.seat)
        return seats.offer_transfer(table.seating, request.seat, tokens.digest(key))

    # Only the key's hash is stored, so a repeat has to make a new key.
    await call.reseat(decide, once=False)
    # After the #, so that it reaches no log.
    url = f"{call.client.site.invitation(call.live.table.id)}#key={key}"
    return {"url": url, "qr": f"data:image/svg+xml,{quote(call.tables.services.qr_code(url))}"}


async def redeem(call: Call, request: messages.Redeem) -> None:
    key_hash = tokens.digest(request.key)
    await call.reseat(lambda table: seats.redeem(table.seating, call.holder, key_hash))
