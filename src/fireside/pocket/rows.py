"""The pocket edition's rows: what goes under each key.

docs/programmers/formats.md lists them.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Protocol

from fireside.profiles.belongings import Belonging
from fireside.profiles.caller import lone_device
from fireside.table import tokens
from fireside.table.model.listing import Summary, listing_of
from fireside.table.model.room import Room
from fireside.table.model.stored import Row

FORMAT = 2
# Whoever has the device has all its games, whatever becomes of the page's token.
DEVICE = lone_device("device")


class Disk(Protocol):
    """Text by key. While it is out of reach, each method raises `Refused`."""

    async def read(self, first: str, last: str) -> list[str]:
        """The rows from one key to another, in order."""

    async def write(self, added: Mapping[str, str], replaced: Mapping[str, str | None]) -> bool:
        """Commit all of these, or nothing if a key to be added is taken. `None` deletes a row."""


async def read_under(disk: Disk, prefix: str) -> list[str]:
    return await disk.read(prefix, f"{prefix}~")


async def read_one(disk: Disk, key: str) -> str | None:
    return next(iter(await disk.read(key, key)), None)


def numbered(prefix: str, number: int) -> str:
    return f"{prefix}/{number:08}"


def logged(prefix: str, rows: Iterable[Row]) -> dict[str, str]:
    return {numbered(prefix, row[0]): json.dumps(row) for row in rows}


def head_rows(table_id: str, head: Mapping[str, object]) -> dict[str, str]:
    return {
        f"table/{table_id}": json.dumps({**head, "format": FORMAT}),
        f"replay/{tokens.replay_id(table_id)}": table_id,
    }


def state_row(room: Room) -> dict[str, str]:
    return {f"state/{room.id}": json.dumps([room.version, room.table, room.to_json()])}


def summary_rows(
    table_id: str, game: str, number: int, summary: Summary, room: Room
) -> dict[str, str]:
    """The rows for a table's line on the front page and its result in the room's tally.

    The page reads the first itself, so that it need not wait for Python to start.
    """
    abandoned = table_id != room.table and summary.status != "over"
    listing = None if abandoned else listing_of(table_id, game, summary, room, DEVICE)
    rows = {f"listing/{table_id}": json.dumps(listing)}
    # A finished game keeps its place in the tally, even once a move of it has been lost.
    if summary.result is not None:
        rows[numbered(f"room/{room.id}", number)] = json.dumps([table_id, summary.result.to_json()])
    return rows


def belonging_rows(belongings: Iterable[Belonging]) -> dict[str, str]:
    return {f"own/{each.holder}/{each.kind}/{each.key}": json.dumps(each) for each in belongings}
