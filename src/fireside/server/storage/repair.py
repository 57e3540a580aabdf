"""A summary only repeats its table's changes, so a damaged one is written again from them."""

import json
import logging
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, Row, select

from fireside.server.storage import rows
from fireside.server.storage.schema import summaries
from fireside.table.model.listing import Summary
from fireside.table.model.stored import Damaged, Stored, noticing_damage

log = logging.getLogger(__name__)


def summary_in(row: Row[Any]) -> Summary | None:
    """`None` if it is damaged."""
    with suppress(Damaged), noticing_damage():
        return Summary(
            status=row.status,
            updated=row.updated,
            seats=json.loads(row.seats),
            waiting_on=row.waiting_on,
            result=json.loads(row.result) if row.status == "over" else None,
        )
    return None


def load(connection: Connection, table_id: str) -> tuple[Stored | None, bool]:
    """A table, and whether its summary needs mending."""
    stored = rows.read(connection, table_id)
    if stored is None:
        return None, False
    row = connection.execute(select(summaries).filter_by(table_id=table_id)).first()
    if row is None or summary_in(row) is None or not isinstance(row.version, int):
        return stored, True
    return stored, row.version < stored.history[-1].version


def mend(connection: Connection, stored: Stored) -> None:
    rows.rewrite_summary(connection, stored.replayed())
    log.warning("Mended the summary of the table whose id starts %.8s", stored.id)
