"""The pocket edition's `Store`: tables as rows of JSON on the device, which its tabs share.

docs/pocket.md lists the keys. The page reads the listings itself, so as not to wait for Python.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Protocol

from fireside.table.model.records import Change, Origin
from fireside.table.model.results import result_of
from fireside.table.model.stored import (
    Conflict,
    Damaged,
    Stored,
    StoredResult,
    dump_change,
    noticing_damage,
    parse_change,
)
from fireside.table.model.table import Table
from fireside.table.refusals import Refused
from fireside.table.route_shapes import TableListing

FORMAT = 1


class Disk(Protocol):
    """Text by key. While it is out of reach, each method raises `Refused`."""

    async def read(self, first: str, last: str) -> list[str]:
        """The rows from one key to another, in order."""

    async def write(self, added: dict[str, str], replaced: dict[str, str]) -> bool:
        """Commit all of these, or nothing if a key that is to be added is taken."""


class DeviceStore:
    shared = True

    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    async def save(self, versions: Sequence[Table]) -> None:
        first = versions[0]
        # Storage that was cleared in mid-game must not be given a record with no beginning.
        if first.version > 1 and not await self._row(_change_key(first.id, first.version - 1)):
            raise Conflict
        added: dict[str, str] = {}
        replaced: dict[str, str] = {}
        for table in versions:
            if table.version == 1:
                added[f"table/{table.id}"] = json.dumps(_head(table))
            added[_change_key(table.id, table.version)] = json.dumps(dump_change(table.change))
        for table in {each.id: each for each in versions}.values():
            result = result_of(table).to_json() if table.status == "over" else None
            place = f"room/{table.origin.room}/{table.origin.number:08}"
            # It may have a result from before the damage.
            if not table.damaged:
                replaced[place] = json.dumps([table.id, result])
            replaced[f"listing/{table.id}"] = json.dumps(_listing(table))
        if not await self._disk.write(added, replaced):
            raise Conflict

    async def load(self, table_id: str) -> Stored | None:
        head = await self._head_of(table_id)
        if head is None:
            return None
        history = await self._changes(table_id, 1)
        with noticing_damage():
            origin = Origin(*head["origin"])
            follows = origin if origin.number else None
            return Stored(table_id, head["code"], head["setup"], history, follows)

    async def changes_after(self, table: Table) -> list[Change] | None:
        changes = await self._changes(table.id, table.version)
        return changes[1:] if changes else None

    async def versions(self, table_ids: Sequence[str]) -> dict[str, int]:
        counts = {each: len(await self._under(f"change/{each}/")) for each in table_ids}
        return {each: count for each, count in counts.items() if count}

    async def latest(self, table_id: str) -> str | None:
        # Opening the table will say what is wrong with it.
        with suppress(Damaged):
            head = await self._head_of(table_id)
            with noticing_damage():
                room = head and head["origin"][0]
            if room and (places := await self._places(room)):
                return places[-1].table_id
        return None

    async def results(self, room: str) -> list[StoredResult]:
        return [each for each in await self._places(room) if each.result is not None]

    async def _head_of(self, table_id: str) -> dict[str, Any] | None:
        row = await self._row(f"table/{table_id}")
        if row is None:
            return None
        with noticing_damage():
            head: dict[str, Any] = json.loads(row)
            newer = head["format"] > FORMAT
        if newer:
            raise Refused("forbidden", "A newer Fireside stored this game. Reload the page.")
        return head

    async def _changes(self, table_id: str, first: int) -> list[Change]:
        rows = await self._disk.read(_change_key(table_id, first), f"change/{table_id}/~")
        with noticing_damage():
            changes = [parse_change(*json.loads(row)) for row in rows]
        if changes and changes[-1].version != first + len(changes) - 1:
            raise Damaged("a change is missing")
        return changes

    async def _places(self, room: str) -> list[StoredResult]:
        places = []
        for row in await self._under(f"room/{room}/"):
            with suppress(Damaged), noticing_damage():
                places.append(StoredResult(*json.loads(row)))
        return places

    async def _row(self, key: str) -> str | None:
        return next(iter(await self._disk.read(key, key)), None)

    async def _under(self, prefix: str) -> list[str]:
        return await self._disk.read(prefix, f"{prefix}~")


def _change_key(table_id: str, version: int) -> str:
    return f"change/{table_id}/{version:08}"


def _head(table: Table) -> dict[str, object]:
    setup = table.setup.to_json()
    return {"format": FORMAT, "code": table.code, "setup": setup, "origin": table.origin}


def _listing(table: Table) -> TableListing | None:
    if table.abandoned:
        return None
    result = result_of(table) if table.status == "over" else None
    return TableListing(
        id=table.id,
        game=table.box.name,
        title=table.box.title,
        status=table.status,
        names=[seat.name for seat in table.seating.seats],
        your_move=table.acting is not None and table.acting.bot is None,
        updated=table.active_at,
        outcome=None if result is None else result.outcome(),
        yours=[] if result is None else result.held_by(table.seating.host),
    )
