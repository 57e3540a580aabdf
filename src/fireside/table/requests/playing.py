"""Playing the game: moves, undo, hints, whose view to show, and the turn clock."""

from fireside.core.errors import IllegalMove
from fireside.table import messages
from fireside.table.interfaces import Asker
from fireside.table.model.records import Hinted, Ready, Undo
from fireside.table.model.table import Table
from fireside.table.refusals import require
from fireside.table.requests.call import Call
from fireside.table.shapes import Hint


async def play(call: Call, request: messages.Gesture) -> None:
    key = call.key
    cut_short: IllegalMove | None = None

    def decide(table: Table) -> list[Table]:
        nonlocal cut_short
        call.must_act(table, request.step)
        after, cut_short = table.play(request.moves, key)
        return [after]

    await call.live.change(key, decide)
    if cut_short is not None:
        raise cut_short


async def undo(call: Call, request: messages.AtStep) -> None:
    def decide(table: Table) -> list[Table]:
        seat = call.must_act(table, request.step)
        require(table.may_undo(seat), "That cannot be taken back: it showed something new.")
        return [table.next(Undo(), call.key)]

    await call.live.change(call.key, decide)


async def hint(call: Call, request: messages.AtStep) -> Hint:
    call.client.allowance.spend("hint")
    await call.live.refresh()
    table = call.live.table
    require(table.seating.hints, "The host has turned hints off.")
    seat = call.must_act(table, request.step)
    asker = Asker(call.client.allowance.address, table.id)
    advice = await call.tables.services.thinker.hint(asker, table.in_play().observe(seat))
    # The result will say so, and the mark is saved before the hint is seen.
    await call.live.change(
        None, lambda now: [] if (seat, "hints") in now.marks else [now.next(Hinted(seat=seat))]
    )
    return {**advice, "step": table.step}


async def look(call: Call, request: messages.AtSeatOrNone) -> None:
    if request.seat is not None:
        call.must_hold(call.live.table, request.seat)
    call.client.looking = request.seat
    call.live.resync(call.client)


async def ready(call: Call, request: messages.AtStep) -> None:
    shown = Ready(holder=call.holder, step=request.step)

    def decide(table: Table) -> list[Table]:
        call.must_sit(table)
        news = call.holder not in table.paced or table.awaits(shown)
        return [table.next(shown)] if news and table.seating.clock and table.acting else []

    await call.live.change(None, decide)
