"""The first version of the database."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    def table_id() -> Column[str]:
        parent = ForeignKey("tables.id", ondelete="CASCADE")
        return Column("table_id", Text, parent, primary_key=True)

    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("code", Text, nullable=False, unique=True),
        Column("game", Text, nullable=False),
        Column("setup", Text, nullable=False),
    )
    op.create_table(
        "changes",
        table_id(),
        Column("version", Integer, primary_key=True),
        Column("at", Double, nullable=False),
        Column("request", Text),
        Column("kind", Text, nullable=False),
        Column("data", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "summaries",
        table_id(),
        Column("version", Integer, nullable=False),
        Column("updated", Double, nullable=False),
        Column("status", Text, nullable=False),
        Column("names", Text, nullable=False),
        Column("waiting_on", Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "holders", table_id(), Column("holder", Text, primary_key=True), sqlite_with_rowid=False
    )
    op.create_index("tables_of_holder", "holders", ["holder"])
    op.create_table(
        "presence",
        table_id(),
        Column("process", Text, primary_key=True),
        Column("holders", Text, nullable=False),
        Column("seen", Double, nullable=False),
    )
