"""Tables to rows and back. These functions block, and run inside a transaction."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, delete, select, text
from sqlalchemy import Table as SqlTable

from fireside.server.storage.schema import changes, holders, summaries, tables
from fireside.table.model.records import Change, Lost, Origin, Seating
from fireside.table.model.results import result_of
from fireside.table.model.stored import (
    Conflict,
    Damaged,
    Stored,
    StoredResult,
    dump_change,
    parse_change,
)
from fireside.table.model.table import Table

_ADVANCING = (
    "ON CONFLICT (table_id) DO UPDATE SET version = excluded.version, updated = excluded.updated, "
    "names = excluded.names, waiting_on = excluded.waiting_on, bots_due = excluded.bots_due, "
    # A finished game keeps its place in the tally, even once a move of it has been lost.
    "status = CASE WHEN summaries.status = 'over' THEN 'over' ELSE excluded.status END, "
    "result = coalesce(excluded.result, summaries.result) "
    "WHERE summaries.version = excluded.version - 1"
)
_COUNTED = {"preserve_rowcount": True}


def write(connection: Connection, versions: Sequence[Table]) -> None:
    """Add the change that led to each table. One at version 1 is a new table."""
    if new := [_table_row(table) for table in versions if table.version == 1]:
        _insert_all(connection, tables, new)
    _insert_all(connection, changes, [(each.id, *dump_change(each.change)) for each in versions])
    # One statement may touch a row only once. Nearly always, one round is enough.
    rounds: dict[int, list[tuple[Any, ...]]] = {}
    seen: dict[str, int] = {}
    for table in versions:
        seen[table.id] = count = seen.get(table.id, 0) + 1
        rounds.setdefault(count, []).append(_summary_row(table))
    for rows in rounds.values():
        # A database restored from a backup is behind its writers, who must not leave a gap.
        if _insert_all(connection, summaries, rows, _ADVANCING) != len(rows):
            raise Conflict
    if reseated := {each.id: each for each in versions if type(each.change.what) is Seating}:
        unlisting = f"DELETE FROM holders WHERE table_id IN {_markers(connection, len(reseated))}"
        connection.exec_driver_sql(unlisting, tuple(reseated))
        if listed := [(key, each) for key in reseated for each in _listed_for(reseated[key])]:
            _insert_all(connection, holders, listed)


def read(connection: Connection, table_id: str) -> Stored | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    if row is None:
        return None
    if not (isinstance(row.number, int) and all(isinstance(e, str) for e in (row.code, row.room))):
        raise Damaged("its code or its place in its room is unreadable")
    follows = None
    if row.number:
        code = connection.scalar(select(tables.c.code).where(tables.c.id == row.room))
        follows = Origin(row.room, code if isinstance(code, str) else row.code, row.number)
    latest = read_versions(connection, [table_id]).get(table_id)
    # The summary only repeats the changes, so they are read even if it is damaged.
    history = _read_after(connection, table_id, 0, latest if isinstance(latest, int) else 0)
    return Stored(row.id, row.code, row.setup, history, follows)


def read_changes(connection: Connection, table_id: str, after: int) -> list[Change] | None:
    """The changes after a version, or `None` if the table has gone."""
    latest = read_versions(connection, [table_id]).get(table_id)
    if latest is None and not connection.scalar(select(tables.c.id).filter_by(id=table_id)):
        return None
    if not isinstance(latest, int):
        raise Damaged("its summary is unreadable")
    return [] if latest == after else _read_after(connection, table_id, after, latest)


def _read_after(connection: Connection, table_id: str, after: int, latest: int) -> list[Change]:
    query = select(changes).where(changes.c.table_id == table_id, changes.c.version > after)
    rows = connection.execute(query.order_by(changes.c.version)).all()
    found: list[Change] = []
    for row in rows:
        if isinstance(row.version, int):
            found += _gap(found[-1].version if found else after, row.version - 1)
            found.append(parse_change(row.version, row.at, row.request, row.kind, row.data))
    if not found:
        raise Damaged("a change is missing")
    return found + _gap(found[-1].version, latest)


def _gap(after: int, last: int) -> list[Change]:
    return [Change(last, 0.0, None, Lost())] if last > after else []


def rewrite_summary(connection: Connection, table: Table) -> None:
    connection.execute(delete(summaries).filter_by(table_id=table.id))
    _insert_all(connection, summaries, [_summary_row(table)])


def read_versions(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    query = select(summaries.c.table_id, summaries.c.version)
    found = connection.execute(query.where(summaries.c.table_id.in_(table_ids)))
    return {row.table_id: row.version for row in found}


def find_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    return table_id


def find_latest(connection: Connection, table_id: str) -> str | None:
    room = select(tables.c.room).where(tables.c.id == table_id).scalar_subquery()
    other = tables.alias()
    # SQLite sorts a damaged number, such as a text, after every real one.
    query = select(other.c.id).where(other.c.room == room, other.c.number < 2**31 - 1)
    latest: str | None = connection.scalar(query.order_by(other.c.number.desc()).limit(1))
    return latest


def read_results(connection: Connection, room: str) -> list[StoredResult]:
    query = select(tables.c.id, summaries.c.result).join_from(tables, summaries)
    query = query.where(tables.c.room == room, summaries.c.status == "over")
    return [StoredResult(*row) for row in connection.execute(query.order_by(tables.c.number))]


def find_bots_due(connection: Connection) -> list[str]:
    # Worded as the index is, or SQLite would not use it.
    return list(connection.scalars(select(summaries.c.table_id).where(text("bots_due"))))


def _listed_for(table: Table) -> set[str]:
    """The devices on whose front page a table belongs. One that lost a seat must find that out."""
    seating = table.seating
    if table.abandoned:
        return set()
    former = {each.holder for person in seating.room.people for each in person.former}
    return seating.members() | former


def _insert_all(
    connection: Connection, into: SqlTable, rows: list[tuple[Any, ...]], ending: str = ""
) -> int:
    """Insert with one statement, in the columns' order, and count the rows written.

    A statement for each row would wait for the interpreter's lock each time, while the event
    loop is at its busiest.
    """
    values = ", ".join([_markers(connection, len(rows[0]))] * len(rows))
    statement = f"INSERT INTO {into.name} ({', '.join(into.c.keys())}) VALUES {values} {ending}"
    values_in_order = tuple(chain.from_iterable(rows))
    return connection.exec_driver_sql(statement, values_in_order, _COUNTED).rowcount


def _markers(connection: Connection, count: int) -> str:
    marker = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    return f"({', '.join([marker] * count)})"


def _table_row(table: Table) -> tuple[Any, ...]:
    setup, origin = table.setup, table.origin
    return (table.id, table.code, setup.game, setup.to_json(), origin.room, origin.number)


def _summary_row(table: Table) -> tuple[Any, ...]:
    acting, status = table.acting, table.status
    names = to_json([seat.name for seat in table.seating.seats]).decode()
    waiting_on = acting.holder if acting and acting.bot is None else None
    result = result_of(table).to_json() if status == "over" else None
    listing = (table.active_at, status, names, waiting_on)
    return (table.id, table.version, *listing, result, table.bots_due)
