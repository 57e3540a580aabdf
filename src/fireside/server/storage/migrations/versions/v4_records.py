"""A link that moves a device's games carries its record too."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.add_column("links", Column("record", Text))
    op.add_column("links", Column("made", Double, nullable=False, server_default="0"))
