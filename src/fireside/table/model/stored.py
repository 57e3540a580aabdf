"""A table as a store hands it back, and the ways in which that can go wrong."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from fireside.table.model.records import (
    Change,
    Chat,
    Hinted,
    Lost,
    Origin,
    Play,
    Reacted,
    Ready,
    Seating,
    Setup,
    Undo,
    What,
)
from fireside.table.model.table import Table, opened
from fireside.table.refusals import Refused

log = logging.getLogger(__name__)

_KINDS: dict[str, type[What]] = {
    "seating": Seating,
    "play": Play,
    "undo": Undo,
    "hint": Hinted,
    "ready": Ready,
    "reaction": Reacted,
    "chat": Chat,
}
_KIND_NAMES = {model: name for name, model in _KINDS.items()}


class Conflict(Exception):
    """Another writer made that version first, or took that join code."""


class Damaged(Exception):
    """A table's stored record cannot be replayed."""

    def log(self, table_id: str) -> None:
        # The whole id would be an invitation.
        log.error("The table whose id starts %s is damaged: %s", table_id[:8], self)

    def reported(self, table_id: str) -> Refused:
        self.log(table_id)
        return Refused("damaged", "This table's record is damaged, so it cannot be opened.")


class Stored(NamedTuple):
    id: str
    code: str
    setup: str
    history: list[Change]
    follows: Origin | None = None

    def replayed(self) -> Table:
        with noticing_damage():
            setup = Setup.model_validate_json(self.setup)
            table = opened(self.id, self.code, setup, self.history[0], self.follows)
            for change in self.history[1:]:
                table = _after(table, change)
        return table


def _after(table: Table, change: Change) -> Table:
    try:
        return table.after(change)
    except (Refused, ValueError):
        if not isinstance(change.what, Play | Undo):
            raise
        return table.after(change._replace(what=Lost()))


class StoredResult(NamedTuple):
    table_id: str
    # A `Result`, or `None` for a game that ended under the first version of the database.
    result: str | None


@contextmanager
def noticing_damage() -> Iterator[None]:
    """Stored data can be wrong in any way, so it can raise anything."""
    try:
        yield
    except Exception as fault:
        # Only its type: the text could quote the seed or a hand.
        raise Damaged(type(fault).__name__) from None


def dump_change(change: Change) -> tuple[int, float, str | None, str, str]:
    version, at, request, what = change
    return (version, at, request, _KIND_NAMES[type(what)], what.to_json())


def parse_change(version: int, at: float, request: str | None, kind: str, data: str) -> Change:
    """A damaged date, or a damaged change that the game does not rest on, costs only itself."""
    at = float(at) if isinstance(at, int | float) and math.isfinite(at) else 0.0
    try:
        with noticing_damage():
            return Change(version, at, request, _KINDS[kind].model_validate_json(data))
    except Damaged:
        # Without its seating, nobody could say who belongs in the room.
        if kind == "seating":
            raise
        aside = kind in ("ready", "reaction", "chat")
        return Change(version, at, request, Chat(lines=()) if aside else Lost())
