"""Many rows in one statement.

A statement for each row would wait for the interpreter's lock each time, while the event loop is
at its busiest.
"""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from sqlalchemy import Connection, Table

_COUNTED = {"preserve_rowcount": True}


def insert_all(
    connection: Connection, into: Table, rows: Sequence[Sequence[Any]], ending: str = ""
) -> int:
    """Each row is in the columns' order. Returns how many were written."""
    if not rows:
        return 0
    marker = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    values = ", ".join([f"({', '.join([marker] * len(rows[0]))})"] * len(rows))
    statement = f"INSERT INTO {into.name} ({', '.join(into.c.keys())}) VALUES {values} {ending}"
    values_in_order = tuple(chain.from_iterable(rows))
    return connection.exec_driver_sql(statement, values_in_order, _COUNTED).rowcount
