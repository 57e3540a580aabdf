"""Messages and reactions. Each is stored, so that a repeat of it is known on any process."""

from fireside.table import messages
from fireside.table.model.records import Reacted
from fireside.table.model.table import Table
from fireside.table.refusals import require
from fireside.table.requests.call import Call


async def say(call: Call, request: messages.Say) -> None:
    def decide(table: Table) -> list[Table]:
        table.must_be_latest()
        ours = table.seating.room.held_by(call.holder)
        require(bool(ours), "Join the room to write in it.")
        call.tables.chat.spend(call.holder)
        # On a shared device, it is whoever has it.
        looking = (each for each in ours if table.seating.seat_of(each.id) == call.client.seat)
        return [table.say(request.text, next(looking, ours[0]), call.key)]

    await (await call.at_latest()).live.change(call.key, decide)


async def react(call: Call, request: messages.React) -> None:
    def decide(table: Table) -> list[Table]:
        held = call.must_sit(table)
        call.tables.reactions.spend(call.holder)
        seat = held[0] if call.client.seat is None else call.client.seat
        return [table.next(Reacted(seat=seat, name=request.name), call.key)]

    await call.live.change(call.key, decide)
