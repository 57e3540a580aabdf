"""Rooms and their logs, to rows and back. These functions block, and run inside a transaction."""

from collections.abc import Sequence

from sqlalchemy import Connection, delete, insert, select, update

from fireside.server.storage.inserting import insert_all
from fireside.server.storage.schema import dismissed, holders, room_log, rooms, summaries
from fireside.table.model.edits import Commit
from fireside.table.model.news import News
from fireside.table.model.room import Line
from fireside.table.model.stored import (
    CHAT_KINDS,
    KEPT_LINES,
    Conflict,
    StoredRoom,
    dump_row,
    parse_entry,
    parse_room,
)


def write(connection: Connection, commit: Commit) -> None:
    room, before = commit.room, commit.entries[0].version - 1
    row: dict[str, object] = {"version": room.version}
    if commit.room_changed:
        row |= {"table_id": room.table, "state": room.to_json(), "knocked": bool(room.knocks)}
    if any(isinstance(each.what, Line | News) for each in commit.entries):
        row["spoken"] = commit.entries[-1].at
    if not before:
        connection.execute(insert(rooms), {"id": room.id, "spoken": 0, **row})
    # A database restored from a backup is behind its writers, who must not leave a gap.
    elif not connection.execute(update(rooms).filter_by(id=room.id, version=before), row).rowcount:
        raise Conflict
    insert_all(connection, room_log, [(room.id, *dump_row(each)) for each in commit.entries])


def write_listing(connection: Connection, commit: Commit) -> None:
    """Say on whose front pages its tables belong."""
    room = commit.room
    if commit.room_changed:
        unlisted = [room.table, *(each.id for each in commit.versions if each.abandoned)]
        connection.execute(delete(holders).where(holders.c.table_id.in_(unlisted)))
        insert_all(connection, holders, [(room.table, each) for each in room.listed_for()])
    # Someone who has put a room away must still find out that their place has been lent.
    if any(isinstance(e.what, News) and e.what.kind.startswith("lent") for e in commit.entries):
        connection.execute(delete(dismissed).filter_by(table_id=room.table))


def read(connection: Connection, room_id: str, after: int | None) -> StoredRoom | None:
    row = connection.execute(select(rooms).filter_by(id=room_id)).first()
    if row is None:
        return None
    room = parse_room(room_id, row.version, row.table_id, row.state)
    if after is None or after >= room.version:
        return StoredRoom(room, [])
    since = select(room_log).where(
        room_log.c.room == room_id, room_log.c.version.between(after + 1, room.version)
    )
    latest = since.order_by(room_log.c.version.desc()).limit(KEPT_LINES)
    found = connection.execute(latest).all()
    if len(found) == KEPT_LINES:
        found = [*found, *connection.execute(latest.where(room_log.c.kind.in_(CHAT_KINDS)))]
    entries = {each.version: parse_entry(*each[1:]) for each in found}
    return StoredRoom(room, [entries[version] for version in sorted(entries)])


def read_versions(connection: Connection, room_ids: Sequence[str]) -> dict[str, tuple[int, int]]:
    query = select(rooms.c.id, rooms.c.version, summaries.c.version).where(
        rooms.c.id.in_(room_ids), summaries.c.table_id == rooms.c.table_id
    )
    return {room: (version, latest) for room, version, latest in connection.execute(query)}
