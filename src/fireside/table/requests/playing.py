"""Playing the game: moves, undo, hints, whose view to show, and the turn clock."""

from fireside.core.errors import IllegalMove
from fireside.core.i18n import tr_noop
from fireside.table import messages
from fireside.table.interfaces import Asker
from fireside.table.model import seats
from fireside.table.model.changes import Hinted, Ready, Undo
from fireside.table.model.edits import Edit
from fireside.table.refusals import require
from fireside.table.requests.call import Call
from fireside.table.shapes import Hint


async def play(call: Call, request: messages.Gesture) -> None:
    key = call.key
    cut_short: IllegalMove | None = None

    def decide(edit: Edit) -> None:
        nonlocal cut_short
        call.seat_to_act(request.step)
        edit.played, cut_short = edit.table.play(request.moves, key)

    await call.live.change(key, decide)
    if cut_short is not None:
        raise cut_short


async def undo(call: Call, request: messages.AtStep) -> None:
    def decide(edit: Edit) -> None:
        seat = call.seat_to_act(request.step)
        require(
            edit.table.may_undo(seat),
            # Translators: "That" is a move.
            tr_noop("That cannot be taken back: it showed something new."),
        )
        edit.played = edit.table.next(Undo(), call.key)

    await call.live.change(call.key, decide)


async def hint(call: Call, request: messages.AtStep) -> Hint:
    call.client.allowance.spend("hint")
    await call.live.refresh()
    table = call.table
    require(table.seating.hints, tr_noop("The host has turned hints off."))
    seat = call.seat_to_act(request.step)
    asker = Asker(call.client.allowance.address, table.id)
    advice = await call.rooms.services.thinker.hint(asker, table.in_play().observe(seat))

    def mark(edit: Edit) -> None:
        require(seat in (call.client.seats or []), tr_noop("That seat is no longer yours."))
        now = edit.table
        if now.id == table.id and now.status == "playing" and (seat, "hints") not in now.marks:
            edit.played = now.next(Hinted(seat=seat))

    # The result will say so, and the mark is saved before the hint is seen.
    await call.live.change(None, mark)
    return {**advice, "step": table.step}


async def look(call: Call, request: messages.AtSeatOrNone) -> None:
    if request.seat is not None:
        seats.seat_at(call.table.seating, request.seat)
        require(request.seat in (call.client.seats or []), tr_noop("That seat is not yours."))
    call.client.looking = request.seat
    call.live.audience.resync(call.client)


async def ready(call: Call, request: messages.AtStep) -> None:
    def decide(edit: Edit) -> None:
        table, held = call.table, call.client.seats or []
        require(bool(held), tr_noop("Only the table's players can do that."))
        awaited = table.acting is not None and table.to_act in held and table.ready_at is None
        if awaited and table.seating.clock and request.step == table.step:
            edit.played = table.next(Ready())

    await call.live.change(None, decide)
