"""The ways in which the server says no. docs/protocol.md lists the codes."""

from typing import Literal, TypeAlias

from fireside.core.errors import IllegalMove, InputError

Code: TypeAlias = Literal[
    "invalid",
    "illegal",
    "forbidden",
    "missing",
    "stale",
    "too_large",
    "limit",
    "damaged",
    "unavailable",
]

STATUS: dict[Code, int] = {
    "invalid": 400,
    "illegal": 400,
    "forbidden": 403,
    "missing": 404,
    "stale": 409,
    "too_large": 413,
    "limit": 429,
    "damaged": 500,
    "unavailable": 503,
}


class Refused(Exception):
    """A request that will not be met. The message is fit to show a player."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code, message)
        self.code: Code = code
        self.message = message

    def to_dict(self) -> dict[str, str]:
        return {"code": self.code, "message": self.message}


def refusal_for(fault: Refused | InputError) -> Refused:
    if isinstance(fault, Refused):
        return fault
    text = str(fault)
    sentence = text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "?)")) else ".")
    return Refused("illegal" if isinstance(fault, IllegalMove) else "invalid", sentence)


def no_such_table() -> Refused:
    return Refused("missing", "There is no such table. Check the link: old tables expire.")
