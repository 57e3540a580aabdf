"""The database as the latest migration leaves it."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Text, text
from sqlalchemy import Table as SqlTable

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


# What never changes, stored apart so that a move does not rewrite the settings.
tables = SqlTable(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False, unique=True),
    Column("game", Text, nullable=False),
    Column("setup", Text, nullable=False),
    # The id of the room's first table, and how many came before this one.
    Column("room", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Index("tables_of_room", "room", "number", unique=True),
)

# The record itself. When two writers race for one version, this key picks the winner.
changes = SqlTable(
    "changes",
    metadata,
    _table_id(),
    Column("version", Integer, primary_key=True),
    Column("at", Double, nullable=False),
    Column("request", Text),
    Column("kind", Text, nullable=False),
    Column("data", Text, nullable=False),
    sqlite_with_rowid=False,
)

# Enough to list, poll, tally and expire tables without replaying them.
summaries = SqlTable(
    "summaries",
    metadata,
    _table_id(),
    Column("version", Integer, nullable=False),
    Column("updated", Double, nullable=False),
    Column("status", Text, nullable=False),
    Column("names", Text, nullable=False),
    Column("waiting_on", Text),
    Column("result", Text),
    Column("bots_due", Boolean, nullable=False),
    Index("bots_due", "bots_due", sqlite_where=text("bots_due"), postgresql_where=text("bots_due")),
    sqlite_with_rowid=False,
)

holders = SqlTable(
    "holders",
    metadata,
    _table_id(),
    Column("holder", Text, primary_key=True),
    Index("tables_of_holder", "holder"),
    sqlite_with_rowid=False,
)

# What each device has taken off its front page.
dismissed = SqlTable(
    "dismissed",
    metadata,
    _table_id(),
    Column("holder", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# Each device's link that carries its games away, and the device that has opened it.
links = SqlTable(
    "links",
    metadata,
    Column("holder", Text, primary_key=True),
    Column("key", Text, nullable=False, unique=True),
    Column("taker", Text),
    # The device's record when it made the link. The server only passes it on.
    Column("record", Text),
    # Not a date, but all that the calendar had counted by then.
    Column("made", Double, nullable=False),
)

# Who is connected to each process. Only PostgreSQL has several.
presence = SqlTable(
    "presence",
    metadata,
    _table_id(),
    Column("process", Text, primary_key=True),
    Column("holders", Text, nullable=False),
    Column("seen", Double, nullable=False),
)

# One row: the date when a server last looked, and the seconds counted so far. See `expiry`.
calendar = SqlTable(
    "calendar",
    metadata,
    Column("date", Double, nullable=False),
    Column("watched", Double, nullable=False),
    Column("skipped", Double, nullable=False),
)

# What the calendar had counted when each table was first seen at its present version.
rests = SqlTable(
    "rests",
    metadata,
    _table_id(),
    Column("version", Integer, nullable=False),
    Column("watched", Double, nullable=False),
    Column("skipped", Double, nullable=False),
    sqlite_with_rowid=False,
)

# Rewritten to find out whether the database can be written to.
probe = SqlTable("probe", metadata, Column("filler", Text, nullable=False))
