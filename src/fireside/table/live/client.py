"""One page at a table: who is on it, and what it has been told."""

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic_core import to_json

from fireside.table.interfaces import Allowance, Outbox, Site
from fireside.table.refusals import Refused
from fireside.table.shapes import Answer, Message, Ok

# In a holder's place: a client that only watches, and so holds nothing.
WATCHER = ""


def encode(fields: Mapping[str, object]) -> str:
    return to_json(fields).decode()


@dataclass(slots=True, eq=False)
class Client:
    outbox: Outbox
    allowance: Allowance
    site: Site
    holder: str = WATCHER
    # The seat that a device with several has asked to see.
    looking: int | None = None
    # What its last update was built on, so that the next need only add to it.
    seat: int | None = None
    told_epoch: int | None = None
    told_roster: int | None = None
    told_moves: int = 0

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
