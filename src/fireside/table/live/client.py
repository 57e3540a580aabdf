"""One page at a table: who is on it, and what it has been told."""

from dataclasses import dataclass

from fireside.table.interfaces import Allowance, Outbox, Site
from fireside.table.model.table import Table
from fireside.table.refusals import Refused
from fireside.table.shapes import Answer, Message, Ok

try:
    from orjson import dumps as to_json
except ImportError:
    # The pocket edition has one table to serve, and is smaller without it.
    from pydantic_core import to_json  # type: ignore[assignment]

# In a holder's place: a client that only watches, and so holds nothing.
WATCHER = ""


def encode(fields: object) -> bytes:
    return to_json(fields)


@dataclass(eq=False)
class Client:
    outbox: Outbox
    allowance: Allowance
    site: Site
    holder: str = WATCHER
    # Whether it has asked to be told of the room.
    in_room: bool = False
    # The seat that a shared device has asked to see, for as long as that holds good.
    looking: int | None = None
    # What its last update was built on, so that the next need only add to it.
    seat: int | None = None
    seats: list[int] | None = None
    told_epoch: int | None = None
    told_roster: int | None = None
    told_moves: int = 0
    told_lines: int = 0

    def choose_view(self, table: Table) -> list[int]:
        """Settle whose view this is, and return the seats that it holds."""
        held = table.seating.held_by(self.holder)
        # A seat that comes or goes has had its own player at the screen.
        if self.looking not in held or self.seats not in (None, held):
            self.looking = None
        alone = len(held) == 1 and self.holder not in table.shared
        self.seat, self.seats = held[0] if alone else self.looking, held
        return held

    def must_pass(self, table: Table) -> bool:
        """Whether another of this device's players is to act."""
        acting = table.acting
        ours = acting is not None and acting.holder == self.holder and acting.bot is None
        return ours and table.to_act != self.seat

    def send(self, message: Message) -> None:
        self.outbox.put(encode(message))

    def confirm(self, request_id: str, answer: Answer | None) -> None:
        ok: Ok = {"type": "ok", "id": request_id}
        self.outbox.put(encode(ok if answer is None else {**ok, **answer}))

    def refuse(self, request_id: str | None, refusal: Refused) -> None:
        self.send({"type": "refused", "id": request_id, **refusal.to_dict()})

    def dismiss(self, refusal: Refused) -> None:
        self.refuse(None, refusal)
        self.outbox.close()
