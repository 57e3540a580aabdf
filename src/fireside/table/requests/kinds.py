"""Every type of request: the fields that it takes, and the function that handles it."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from fireside.table import messages
from fireside.table.requests import door, lobby, playing, room, stand_ins, talking
from fireside.table.requests.call import Call
from fireside.table.shapes import Answer

R = TypeVar("R", bound=messages.Request)


class Kind:
    def __init__(
        self,
        model: type[R],
        handle: Callable[[Call, R], Awaitable[Answer | None]],
        slow: bool = False,
    ) -> None:
        self.model: type[messages.Request] = model
        self.handle: Callable[..., Awaitable[Answer | None]] = handle
        # A slow request is answered out of turn.
        self.slow = slow


KINDS = {
    "sit": Kind(messages.Sit, lobby.sit),
    "set_seat": Kind(messages.SetSeat, lobby.set_seat),
    "first": Kind(messages.AtSeatOrNone, lobby.first),
    "options": Kind(messages.Options, lobby.options),
    "start": Kind(messages.Begin, lobby.start),
    "rematch": Kind(messages.Again, lobby.rematch),
    "play": Kind(messages.Gesture, playing.play),
    "undo": Kind(messages.AtStep, playing.undo),
    "hint": Kind(messages.AtStep, playing.hint, slow=True),
    "look": Kind(messages.AtSeatOrNone, playing.look),
    "ready": Kind(messages.AtStep, playing.ready),
    "react": Kind(messages.React, talking.react),
    "say": Kind(messages.Say, talking.say),
    "rename": Kind(messages.Rename, room.rename),
    "stand_in": Kind(messages.StandIn, stand_ins.stand_in),
    "take_back": Kind(messages.AtSeat, stand_ins.take_back),
    "transfer": Kind(messages.AtSeat, door.transfer),
    "redeem": Kind(messages.Redeem, door.redeem),
    "join": Kind(messages.Join, room.join),
    "sit_out": Kind(messages.SitOut, room.sit_out),
    "remove": Kind(messages.AboutPerson, room.remove),
    "close": Kind(messages.Close, room.close),
    "knock": Kind(messages.Knock, door.knock),
    "answer": Kind(messages.AnswerKnock, door.answer),
    "undo_claim": Kind(messages.AboutPerson, door.undo_claim),
    "accept_claim": Kind(messages.AboutPerson, door.accept_claim),
}
