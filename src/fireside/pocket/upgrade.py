"""Brings a device's rows of format 1 up to date, a room at a time."""

import json
from contextlib import suppress
from typing import Any

from fireside.pocket import rows
from fireside.pocket.rows import Disk, read_one, read_under
from fireside.table.model.stored import Damaged, Row, dump_row, noticing_damage
from fireside.table.model.upgrade import OldTable, upgraded


async def upgrade(disk: Disk) -> None:
    """Rewrite any rows of format 1. Only that has keys under `change/`, so one read tells."""
    if not await read_under(disk, "change/"):
        return
    # Keys cannot be read, so the tables are found by the rows that name them.
    results: dict[str, str | None] = {}
    for row in (*await read_under(disk, "listing/"), *await read_under(disk, "room/")):
        with suppress(Damaged), noticing_damage():
            match json.loads(row):
                case {"id": str(table_id)}:
                    results[table_id] = None
                case [str(table_id), result]:
                    results[table_id] = result
    rooms: dict[str, dict[int, tuple[OldTable, dict[str, Any]]]] = {}
    for table_id, result in results.items():
        text = await read_one(disk, f"table/{table_id}")
        changes = _readable(await read_under(disk, f"change/{table_id}/"))
        with suppress(Damaged), noticing_damage():
            head = json.loads(text or "")
            if head["format"] == 1:
                old = OldTable(table_id, head["code"], head["setup"], changes, 0, result)
                room_id, number = str(head["origin"][0]), int(head["origin"][2])
                rooms.setdefault(room_id, {})[number] = (old, head)
    for room_id, tables in rooms.items():
        await _upgrade_room(disk, room_id, dict(sorted(tables.items())))


async def _upgrade_room(
    disk: Disk, room_id: str, tables: dict[int, tuple[OldTable, dict[str, Any]]]
) -> None:
    new = upgraded(room_id, [old for old, _ in tables.values()], rows.DEVICE.holder)
    added = rows.state_row(new.room) | rows.logged(f"log/{room_id}", map(dump_row, new.entries))
    replaced: dict[str, str | None] = {**rows.belonging_rows(new.belongings)}
    for (number, (old, head)), table in zip(tables.items(), new.tables, strict=True):
        added |= rows.logged(f"game/{old.id}", table.rows)
        replaced |= dict.fromkeys(rows.logged(f"change/{old.id}", old.rows))
        replaced |= rows.head_rows(old.id, head)
        with suppress(Damaged), noticing_damage():
            game = json.loads(old.setup)["game"]
            replaced |= rows.summary_rows(old.id, game, number, table.summary, new.room)
    # If a key is taken, another tab has just done the same.
    await disk.write(added, replaced)


def _readable(texts: list[str]) -> list[Row]:
    found: list[Row] = []
    for text in texts:
        with suppress(Damaged), noticing_damage():
            version, at, request, kind, data = json.loads(text)
            found.append((int(version), at, request, str(kind), data))
    return found
