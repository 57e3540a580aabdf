"""Tables to rows and back. These functions block, and run inside a transaction."""

import json
import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from fireside.server.records import Change, Play, Seating, Setup, Undo
from fireside.server.refusals import Refused
from fireside.server.storage.schema import changes, holders, summaries, tables
from fireside.server.table import Table, opened

log = logging.getLogger(__name__)

_KINDS: dict[str, type[Seating | Play | Undo]] = {"seating": Seating, "play": Play, "undo": Undo}
_KIND_NAMES = {model: name for name, model in _KINDS.items()}
_ADD_CHANGE = insert(changes)
_SET_SUMMARY = update(summaries).where(summaries.c.table_id == bindparam("id"))
_LISTED = 50


class Damaged(Exception):
    """A table's stored record cannot be replayed."""

    def reported(self, table_id: str) -> Refused:
        # The whole id would be an invitation.
        log.error("The table whose id starts %s is damaged: %s", table_id[:8], self)
        return Refused("damaged", "This table's record is damaged, so it cannot be opened.")


class Listing(NamedTuple):
    id: str
    game: str
    status: str
    names: list[str | None]
    your_move: bool
    updated: float


def write(connection: Connection, versions: Sequence[Table]) -> None:
    """Add the change that led to each table. One at version 1 is a new table."""
    for table in versions:
        if table.version == 1:
            row = {"code": table.code, "game": table.setup.game, "setup": table.setup.to_json()}
            connection.execute(insert(tables), {"id": table.id, **row})
            connection.execute(insert(summaries), {"table_id": table.id, **_summary(table)})
    connection.execute(_ADD_CHANGE, [_change_row(table) for table in versions])
    connection.execute(_SET_SUMMARY, [{"id": table.id, **_summary(table)} for table in versions])
    for table in versions:
        if isinstance(table.change.what, Seating):
            connection.execute(delete(holders).where(holders.c.table_id == table.id))
            rows = [{"table_id": table.id, "holder": each} for each in table.seating.holders()]
            connection.execute(insert(holders), rows)


def read(connection: Connection, table_id: str) -> tuple[Table, list[Change]] | None:
    """A table as it stands, and the changes that brought it there."""
    row = connection.execute(select(tables).where(tables.c.id == table_id)).first()
    history = read_changes(connection, table_id, 0)
    if row is None or history is None:
        return None
    try:
        table = opened(table_id, row.code, Setup.model_validate_json(row.setup), history[0])
        for change in history[1:]:
            table = table.after(change)
    except Exception as fault:
        # Only its type: the text could quote the seed or a hand.
        raise Damaged(type(fault).__name__) from None
    return table, history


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
    try:
        return [
            Change(
                row.version,
                float(row.at),
                row.request,
                _KINDS[row.kind].model_validate_json(row.data),
            )
            for row in rows
        ]
    except (KeyError, ValueError) as fault:
        raise Damaged(type(fault).__name__) from None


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


def _change_row(table: Table) -> dict[str, Any]:
    version, at, request, what = table.change
    return {
        "table_id": table.id,
        "version": version,
        "at": at,
        "request": request,
        "kind": _KIND_NAMES[type(what)],
        "data": what.to_json(),
    }


def _summary(table: Table) -> dict[str, Any]:
    acting = table.acting
    return {
        "version": table.version,
        "updated": table.change.at,
        "status": table.status,
        "names": to_json([seat.name for seat in table.seating.seats]).decode(),
        "waiting_on": acting.holder if acting and acting.bot is None else None,
    }
