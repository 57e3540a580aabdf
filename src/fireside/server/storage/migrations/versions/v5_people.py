"""A room is stored apart from its tables, and a person apart from their devices.

Each table keeps only its game's changes. A link that moved a device's games becomes its key.
"""

import logging
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby
from typing import Any

from alembic import op
from pydantic_core import to_json
from sqlalchemy import Boolean, Column, Connection, Double, ForeignKey, Integer, Row, Text, text

from fireside.core.errors import InputError
from fireside.profiles.belongings import Belonging
from fireside.profiles.record_file import belongings_in
from fireside.table import tokens
from fireside.table.model.stored import dump_row
from fireside.table.model.upgrade import OldTable, UpgradedTable, upgraded

log = logging.getLogger(__name__)

revision = "5"
down_revision = "4"

# More tables than this take long enough for the wait to need explaining.
_MANY = 200


def upgrade() -> None:
    _change_schema()
    connection = op.get_bind()
    tables = connection.execute(
        text(
            "SELECT id, code, setup, room, number, version, updated, result FROM tables "
            "LEFT JOIN summaries ON table_id = id ORDER BY room, number"
        )
    ).all()
    if len(tables) > _MANY:
        log.warning(
            "Upgrading the database, once. With %d tables, that takes a little while", len(tables)
        )
    for room_id, rows in groupby(tables, lambda row: row.room):
        # A table whose number is damaged must not be taken for the latest.
        _split_room(connection, room_id, sorted(rows, key=lambda row: isinstance(row.number, int)))
    op.create_index("table_of_replay", "tables", ["replay"])
    for link in connection.execute(text("SELECT * FROM links")).all():
        if isinstance(link.holder, str) and isinstance(link.key, str):
            _make_key(connection, link)
    op.drop_table("links")


def _change_schema() -> None:
    def required(name: str, kind: Any = Text) -> Column[Any]:
        return Column(name, kind, nullable=False)

    def key(name: str, *more: Any, kind: Any = Text) -> Column[Any]:
        return Column(name, kind, *more, primary_key=True)

    def room() -> Column[Any]:
        return key("room", ForeignKey("rooms.id", ondelete="CASCADE"))

    op.add_column("tables", Column("replay", Text, nullable=False, server_default=""))
    op.execute("ALTER TABLE summaries RENAME COLUMN names TO seats")
    op.create_table(
        "rooms",
        key("id"),
        required("version", Integer),
        required("table_id"),
        required("state"),
        required("knocked", Boolean),
        required("spoken", Double),
    )
    knocked = text("knocked")
    op.create_index("knocked", "rooms", ["knocked"], sqlite_where=knocked, postgresql_where=knocked)
    op.create_table(
        "room_log",
        room(),
        key("version", kind=Integer),
        required("at", Double),
        Column("request", Text),
        required("kind"),
        required("data"),
        sqlite_with_rowid=False,
    )
    op.drop_table("presence")
    op.create_table(
        "presence", room(), key("process"), required("clients"), required("seen", Double)
    )
    op.create_table(
        "belongings",
        *map(key, ("holder", "kind", "key")),
        required("data"),
        required("revision", Integer),
    )
    op.create_table(
        "devices",
        key("id"),
        *map(required, ("profile", "platform", "site")),
        required("added", Double),
        required("seen", Double),
    )
    op.create_table("credentials", key("digest"), required("device"))
    op.create_table("keys", key("digest"), required("profile"), Column("taker", Text))
    op.create_table("aliases", key("holder"), required("profile"))
    for name in ("devices", "keys", "aliases"):
        op.create_index(f"{name}_of_profile", name, ["profile"])
    op.create_index("credentials_of_device", "credentials", ["device"])
    op.create_table("owner_keys", key("digest"), required("until", Double))


def _split_room(connection: Connection, room_id: str, tables: Sequence[Row[Any]]) -> None:
    changes = text(
        "SELECT version, at, request, kind, data FROM changes WHERE table_id = :id ORDER BY version"
    )
    old = []
    for row in tables:
        rows: list[Any] = [tuple(each) for each in connection.execute(changes, {"id": row.id})]
        readable = [each for each in rows if isinstance(each[0], int)]
        version = row.version if isinstance(row.version, int) else 0
        old.append(OldTable(row.id, row.code, row.setup, readable, version, row.result))
    new = upgraded(room_id, old)
    room = new.room
    state = (room.id, room.version, room.table, room.to_json(), bool(room.knocks), 0.0)
    _insert(connection, "rooms", [state])
    _insert(connection, "room_log", [(room.id, *dump_row(each)) for each in new.entries])
    _keep(connection, new.belongings)
    for row, table in zip(tables, new.tables, strict=True):
        _rewrite_table(connection, row, table, room.version if table.id == room.table else 0)


def _rewrite_table(
    connection: Connection, old: Row[Any], table: UpgradedTable, room_version: int
) -> None:
    version, summary = len(table.rows), table.summary
    values = {
        "id": table.id,
        "replay": tokens.replay_id(table.id),
        "version": version + room_version,
    }
    values["was"] = old.version if isinstance(old.version, int) else 0
    for statement in (
        "UPDATE tables SET replay = :replay WHERE id = :id",
        "DELETE FROM changes WHERE table_id = :id",
        "DELETE FROM summaries WHERE table_id = :id",
        # Its time unused goes on being counted from when it was.
        "DELETE FROM rests WHERE table_id = :id AND version <> :was",
        "UPDATE rests SET version = :version WHERE table_id = :id",
    ):
        connection.execute(text(statement), values)
    _insert(connection, "changes", [(table.id, *row) for row in table.rows])
    updated = old.updated if isinstance(old.updated, float) else summary.updated
    seats, result = to_json(summary.seats).decode(), summary.result and summary.result.to_json()
    listing = (updated, summary.status, seats, summary.waiting_on, result)
    _insert(connection, "summaries", [(table.id, version, *listing, table.bots_due)])


def _make_key(connection: Connection, link: Row[Any]) -> None:
    """One that has been opened stays good for the device that opened it, and no other."""
    _insert(connection, "keys", [(link.key, link.holder, link.taker)])
    device, now = secrets.token_hex(8), time.time()
    _insert(connection, "devices", [(device, link.holder, "", "", now, now)])
    _insert(connection, "credentials", [(link.holder, device)])
    with suppress(InputError):
        _keep(connection, belongings_in(link.record or "", link.taker or link.holder))


def _keep(connection: Connection, belongings: Sequence[Belonging]) -> None:
    _insert(connection, "belongings", belongings, "ON CONFLICT DO NOTHING")


def _insert(
    connection: Connection, table: str, rows: Sequence[Sequence[Any]], ending: str = ""
) -> None:
    if rows:
        # Straight to the driver, since every move ever made comes through here.
        marker = "?" if connection.dialect.paramstyle == "qmark" else "%s"
        statement = f"INSERT INTO {table} VALUES ({', '.join([marker] * len(rows[0]))}) {ending}"
        connection.exec_driver_sql(statement, [tuple(row) for row in rows])
