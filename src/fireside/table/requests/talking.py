"""Messages and reactions. Each is stored, so that a repeat of it is known on any process."""

from fireside.table import messages
from fireside.table.model.edits import Edit
from fireside.table.model.room import Line, Reacted
from fireside.table.requests.call import Call


async def say(call: Call, request: messages.Say) -> None:
    def decide(edit: Edit) -> None:
        own, seating = call.allowed("say").own, call.table.seating
        call.rooms.chat.spend(call.caller.holder)
        # On a shared device, it is whoever has it.
        speaker = next((e for e in own if seating.seat_of(e.id) == call.client.seat), own[0])
        edit.said.append(Line(text=request.text, person=speaker.id, name=speaker.name))

    await call.live.change(call.key, decide)


async def react(call: Call, request: messages.React) -> None:
    def decide(edit: Edit) -> None:
        call.allowed("react")
        call.rooms.reactions.spend(call.caller.holder)
        held = call.client.seats or [0]
        seat = held[0] if call.client.seat is None else call.client.seat
        edit.said.append(Reacted(table=call.table.id, seat=seat, name=request.name))

    await call.live.change(call.key, decide)
