"""The ways of saying no. docs/programmers/protocol.md lists the codes."""

from collections.abc import Callable

from fireside.core.errors import IllegalMove, InputError
from fireside.core.i18n import in_english, tr, tr_noop
from fireside.table.shapes import Refusal, RefusalCode


class Refused(Exception):
    """A request that will not be met. The message is fit to show a player.

    One refusal may reach several people, or come from another's task or thread, so it is worded
    only when it is read. Give it a `tr_noop` constant, or a function if it has values.
    """

    def __init__(self, code: RefusalCode, message: str | Callable[[], str]) -> None:
        super().__init__(code, message)
        self.code: RefusalCode = code
        self._message = message

    def __str__(self) -> str:
        return self.message

    @property
    def message(self) -> str:
        return tr(self._message) if isinstance(self._message, str) else self._message()

    def to_dict(self) -> Refusal:
        return {"code": self.code, "message": self.message}


def refusal_for(fault: Refused | InputError) -> Refused:
    if isinstance(fault, Refused):
        return fault
    text = str(fault)
    # The library's errors are clauses. Their translations are whole sentences already.
    if in_english():
        text = text[:1].upper() + text[1:] + ("" if text.endswith((".", "?", "?)")) else ".")
    return Refused("illegal" if isinstance(fault, IllegalMove) else "invalid", text)


def require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refused("forbidden", otherwise)


def no_such_table() -> Refused:
    return Refused("missing", tr_noop("There is no such table. Check the link."))


def too_long() -> Refused:
    return Refused(
        "limit",
        tr_noop("This game has run longer than a table allows. Download it, or play another."),
    )


def lost_move() -> Refused:
    return Refused(
        "damaged",
        tr_noop("A stored move of this game is damaged. Download it so far, or play another."),
    )
