"""A bot that plays someone's seat for a while."""

from fireside.bots import LEVELS
from fireside.table import messages
from fireside.table.model import seats
from fireside.table.model.edits import Edit
from fireside.table.requests.call import Call


async def stand_in(call: Call, request: messages.StandIn) -> None:
    def decide(edit: Edit) -> None:
        person = call.allowed_for("stand_in", call.sitter(request.seat))
        seat, level = edit.seating.seats[request.seat], request.bot or seats.STAND_IN
        if not call.situation.has(person):
            # Someone else is choosing, and would gain from a weak bot, so do not allow one.
            level = seat.bot or max(level, seats.STAND_IN, key=LEVELS.index)
        edit.seat(request.seat, seat.but(bot=level))

    await call.edit(decide)


async def take_back(call: Call, request: messages.AtSeat) -> None:
    def decide(edit: Edit) -> None:
        call.allowed_for("take_back", call.sitter(request.seat))
        edit.seat(request.seat, edit.seating.seats[request.seat].but(bot=None))

    await call.edit(decide)
