"""Setting a table up: its seats and options, the start, and a rematch."""

from contextlib import suppress

from fireside.table import messages
from fireside.table.model import seats
from fireside.table.model.records import Seating, fresh_setup
from fireside.table.model.table import Table, new_table
from fireside.table.requests.call import Call, require
from fireside.table.shapes import Rematch


async def sit(call: Call, request: messages.Sit) -> None:
    await call.reseat(
        lambda table: seats.sit(_lobby(table), call.holder, request.name, request.seat)
    )


async def set_seat(call: Call, request: messages.SetSeat) -> None:
    def decide(table: Table) -> Seating:
        if not call.holds(table, request.seat):
            call.must_host(table)
        return seats.set_seat(_lobby(table), request.seat, request.bot)

    await call.reseat(decide)


async def first(call: Call, request: messages.AtSeatOrNone) -> None:
    def decide(table: Table) -> Seating:
        call.must_belong(table)
        if request.seat is not None:
            seats.seat_at(table.seating, request.seat)
        return _lobby(table).but(first=request.seat)

    await call.reseat(decide)


async def options(call: Call, request: messages.Options) -> None:
    def decide(table: Table) -> Seating:
        call.must_host(table)
        return table.seating.but(**request.model_dump(exclude={"id"}, exclude_unset=True))

    await call.reseat(decide)


async def start(call: Call, request: messages.Begin) -> None:
    def decide(table: Table) -> Seating:
        call.must_host(table)
        return seats.start(_lobby(table), request.fill).but(house_rules=request.house_rules or {})

    await call.live.refresh()
    table = call.live.table
    if call.hosts(table) and not table.seating.started:
        # Large rules are slow to work out but then stay cached, so rehearse off the event loop.
        call.tables.make_space_for(await call.client.allowance.run(table.next, decide(table)))
    await call.reseat(decide)


class _AlreadyAgreed(Exception):
    """Someone else asked for the rematch first."""


async def rematch(call: Call, request: messages.Request) -> Rematch:
    await call.live.refresh()
    allowance, table = call.client.allowance, call.live.table
    call.must_belong(table)
    table.finished()
    if table.seating.rematch is None:
        allowance.spend("table")
        setup = fresh_setup(table.setup.game, table.setup.settings)
        [again] = await allowance.run(new_table, setup, seats.for_rematch(table.seating))

        def decide(table: Table) -> list[Table]:
            if table.seating.rematch is not None:
                raise _AlreadyAgreed
            return [table.next(table.seating.but(rematch=again.id)), again]

        with suppress(_AlreadyAgreed):
            await call.live.change(None, decide)
    agreed = call.live.table.seating.rematch
    assert agreed is not None
    return {"table": agreed}


def _lobby(table: Table) -> Seating:
    require(not table.seating.started, "The game has already started.")
    return table.seating
