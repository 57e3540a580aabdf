"""Rooms. A table and its rematches become one, under the first table's link and code.

The changes are left as they are. A table works out its people and its result from them.
"""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import Boolean, Column, Connection, ForeignKey, Integer, Text, false, text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("tables", Column("room", Text, nullable=False, server_default=""))
    op.add_column("tables", Column("number", Integer, nullable=False, server_default="0"))
    _join_rematches(op.get_bind())
    op.create_index("tables_of_room", "tables", ["room", "number"], unique=True)

    op.add_column("summaries", Column("result", Text))
    op.add_column("summaries", Column("bots_due", Boolean, nullable=False, server_default=false()))
    due = text("bots_due")
    op.create_index("bots_due", "summaries", ["bots_due"], sqlite_where=due, postgresql_where=due)

    op.create_table(
        "dismissed",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("holder", Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "links",
        Column("holder", Text, primary_key=True),
        Column("key", Text, nullable=False, unique=True),
        Column("taker", Text),
    )


def _join_rematches(connection: Connection) -> None:
    connection.execute(text("UPDATE tables SET room = id"))
    rematch_of: dict[str, str] = {}
    seatings = "SELECT table_id, data FROM changes WHERE kind = 'seating' AND data LIKE :rematch"
    for table_id, data in connection.execute(text(seatings), {"rematch": '%"rematch":%'}):
        # One damaged table must not keep the server from starting.
        with suppress(ValueError, LookupError, TypeError):
            rematch_of[table_id] = str(json.loads(data)["rematch"])
    place = text("UPDATE tables SET room = :room, number = :number WHERE id = :id")
    for room in rematch_of.keys() - rematch_of.values():
        table_id, number = room, 0
        while table_id in rematch_of:
            table_id, number = rematch_of.pop(table_id), number + 1
            connection.execute(place, {"room": room, "number": number, "id": table_id})
