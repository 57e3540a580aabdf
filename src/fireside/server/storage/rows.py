"""Tables to rows and back. These functions block, and run inside a transaction."""

import json
from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, delete, insert, select
from sqlalchemy import Table as SqlTable

from fireside.server.storage.schema import changes, holders, summaries, tables
from fireside.table.model.records import Change, Seating
from fireside.table.model.stored import Conflict, Damaged, Stored, dump_change, parse_change
from fireside.table.model.table import Table
from fireside.table.shapes import Status

_ADVANCING = (
    "ON CONFLICT (table_id) DO UPDATE SET "
    + ", ".join(
        f"{each.name} = excluded.{each.name}" for each in summaries.c if not each.primary_key
    )
    + " WHERE summaries.version = excluded.version - 1"
)
_COUNTED = {"preserve_rowcount": True}
_LISTED = 50


class Listing(NamedTuple):
    id: str
    game: str
    status: Status
    names: list[str | None]
    your_move: bool
    updated: float


def write(connection: Connection, versions: Sequence[Table]) -> None:
    """Add the change that led to each table. One at version 1 is a new table."""
    for table in versions:
        if table.version == 1:
            row = {"code": table.code, "game": table.setup.game, "setup": table.setup.to_json()}
            connection.execute(insert(tables), {"id": table.id, **row})
    _insert_all(connection, changes, [(each.id, *dump_change(each.change)) for each in versions])
    latest = {table.id: table for table in versions}.values()
    rows = [_summary_row(table) for table in latest]
    # A database restored from a backup is behind its writers, who must not leave a gap.
    if _insert_all(connection, summaries, rows, _ADVANCING) != len(rows):
        raise Conflict
    for table in versions:
        if isinstance(table.change.what, Seating):
            connection.execute(delete(holders).where(holders.c.table_id == table.id))
            _insert_all(connection, holders, [(table.id, each) for each in table.seating.holders()])


def read(connection: Connection, table_id: str) -> Stored | None:
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    history = read_changes(connection, table_id, 0)
    return None if row is None or history is None else Stored(row.id, row.code, row.setup, history)


def read_changes(connection: Connection, table_id: str, after: int) -> list[Change] | None:
    """The changes after a version, or `None` if the table has gone."""
    latest = read_versions(connection, [table_id]).get(table_id)
    if latest is None:
        return None
    if latest == after:
        return []
    query = select(changes).where(changes.c.table_id == table_id, changes.c.version > after)
    rows = connection.execute(query.order_by(changes.c.version)).all()
    if not rows or rows[-1].version != after + len(rows) or rows[-1].version < latest:
        raise Damaged("a change is missing")
    return [parse_change(row.version, row.at, row.request, row.kind, row.data) for row in rows]


def read_versions(connection: Connection, table_ids: Sequence[str]) -> dict[str, int]:
    query = select(summaries.c.table_id, summaries.c.version)
    found = connection.execute(query.where(summaries.c.table_id.in_(table_ids)))
    return {row.table_id: row.version for row in found}


def find_code(connection: Connection, code: str) -> str | None:
    table_id: str | None = connection.scalar(select(tables.c.id).where(tables.c.code == code))
    return table_id


def list_tables(connection: Connection, holder: str) -> list[Listing]:
    """A device's latest tables. Finished ones never crowd out the others."""
    query = select(tables.c.id, tables.c.game, summaries).select_from(holders).join(tables)
    query = query.join(summaries).where(holders.c.holder == holder)
    query = query.order_by(summaries.c.status == "over", summaries.c.updated.desc()).limit(_LISTED)
    listings = []
    for row in connection.execute(query):
        try:
            names = json.loads(row.names)
        except ValueError:
            names = []
        listings.append(
            Listing(row.id, row.game, row.status, names, row.waiting_on == holder, row.updated)
        )
    return sorted(listings, key=lambda listing: -listing.updated)


def expire(connection: Connection, before: float, at_most: int) -> int:
    """Delete tables unchanged since then. Their other rows follow by cascade."""
    old = select(summaries.c.table_id).where(summaries.c.updated < before).limit(at_most)
    return connection.execute(delete(tables).where(tables.c.id.in_(old))).rowcount


def _insert_all(
    connection: Connection, into: SqlTable, rows: list[tuple[Any, ...]], ending: str = ""
) -> int:
    """Insert with one statement, in the columns' order, and count the rows written.

    A statement for each row would wait for the interpreter's lock each time, while the event
    loop is at its busiest.
    """
    marker = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    row = f"({', '.join([marker] * len(into.columns))})"
    values = ", ".join([row] * len(rows))
    statement = f"INSERT INTO {into.name} ({', '.join(into.c.keys())}) VALUES {values} {ending}"
    values_in_order = tuple(chain.from_iterable(rows))
    return connection.exec_driver_sql(statement, values_in_order, _COUNTED).rowcount


def _summary_row(table: Table) -> tuple[Any, ...]:
    acting = table.acting
    names = to_json([seat.name for seat in table.seating.seats]).decode()
    waiting_on = acting.holder if acting and acting.bot is None else None
    return (table.id, table.version, table.change.at, table.status, names, waiting_on)
