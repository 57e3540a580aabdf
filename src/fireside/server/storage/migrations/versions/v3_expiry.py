"""A count of time for expiry that a wrong clock cannot rush, and a row to test writing with.

Every table's time unused is counted from here. From this version, a seating may be `stopped`.
"""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "calendar",
        Column("date", Double, nullable=False),
        Column("watched", Double, nullable=False),
        Column("skipped", Double, nullable=False),
    )
    op.create_table(
        "rests",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("watched", Double, nullable=False),
        Column("skipped", Double, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("probe", Column("filler", Text, nullable=False))
