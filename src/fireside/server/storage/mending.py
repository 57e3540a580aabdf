"""A summary only repeats its table's changes, so a damaged one is written again from them."""

import logging
from contextlib import suppress

from pydantic import BaseModel, FiniteFloat, Json, StrictInt, StrictStr, ValidationError
from sqlalchemy import Connection, Row, select, update

from fireside.server.storage import rows
from fireside.server.storage.schema import summaries
from fireside.table.model.results import Result, result_of
from fireside.table.model.stored import Damaged, Stored
from fireside.table.shapes import Status

log = logging.getLogger(__name__)


class Summary(BaseModel):
    version: StrictInt
    updated: FiniteFloat
    status: Status
    names: Json[list[str | None]]
    waiting_on: StrictStr | None
    result: Json[Result] | None


def summary_in(row: Row[*tuple[object, ...]] | None) -> Summary | None:
    """`None` if it is damaged."""
    try:
        return Summary.model_validate(row, from_attributes=True)
    except ValidationError:
        return None


def load(connection: Connection, table_id: str) -> tuple[Stored | None, bool]:
    """A table, and whether its summary needs mending."""
    stored = rows.read(connection, table_id)
    if stored is None:
        return None, False
    row = connection.execute(select(summaries).filter_by(table_id=table_id)).first()
    summary = summary_in(row)
    return stored, summary is None or summary.version < stored.history[-1].version


def mend(connection: Connection, stored: Stored) -> None:
    rows.rewrite_summary(connection, stored.replayed())
    log.warning("Mended the summary of the table whose id starts %.8s", stored.id)


def results_afresh(connection: Connection, table_ids: list[str]) -> list[tuple[str, int, str]]:
    """Each finished table's id, version and result, for a database that kept less of results."""
    found = []
    for table_id in table_ids:
        with suppress(Damaged):
            stored = rows.read(connection, table_id)
            if stored is not None and (table := stored.replayed()).status == "over":
                found.append((table_id, table.version, result_of(table).to_json()))
    return found


def keep_results(connection: Connection, found: list[tuple[str, int, str]]) -> None:
    """A table that has changed meanwhile has written its own."""
    for table_id, version, result in found:
        unchanged = update(summaries).filter_by(table_id=table_id, version=version)
        connection.execute(unchanged.values(result=result))
