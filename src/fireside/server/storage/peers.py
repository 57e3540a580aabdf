"""How processes that share PostgreSQL hear of one another's changes and players.

Any user of the database can read a notification, so one names a room and never its contents.
"""

import json
import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import Connection, Double, Engine, delete, func, insert, select, text, update

from fireside.server.storage.database import cause_of
from fireside.server.storage.schema import owner_keys, presence, rooms
from fireside.table.live.presence import Elsewhere
from fireside.table.model.edits import Commit
from fireside.table.model.room import Room
from fireside.table.model.table import Table

log = logging.getLogger(__name__)

CHANNEL = "fireside"
_NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', note) FROM unnest(CAST(:notes AS text[])) AS note")
# The database's own clock, so that the processes' need not agree.
NOW = func.date_part("epoch", func.clock_timestamp(), type_=Double)
# Should even that clock be set back, a dead process's rows are in the future.
_SILENCE = func.abs(NOW - presence.c.seen)
# How long an owner's key is good for, once the process that made it is late in renewing it.
_OWNER_KEY_SECONDS = 60
_CLIENTS = TypeAdapter(list[str])


class Note(NamedTuple):
    process: str
    room_id: str
    # "change", whose detail is its `progress`; "presence"; or with no room, "devices".
    kind: str
    detail: str = ""


def progress(room: Room, table: Table) -> str:
    return f"{room.version}.{table.version}"


def notify(connection: Connection, notes: Sequence[Note]) -> None:
    connection.execute(_NOTIFY, {"notes": [" ".join(note) for note in notes]})


def announce(connection: Connection, process: str, commits: Sequence[Commit]) -> None:
    notes = [Note(process, e.room.id, "change", progress(e.room, e.table)) for e in commits]
    notify(connection, notes)


def announce_devices(connection: Connection, process: str) -> None:
    """A device has changed hands, so an open socket may be someone else's now."""
    notify(connection, [Note(process, "", "devices")])


def share_owner_key(connection: Connection, digest: str, renewed_every: float) -> None:
    """The owner's requests may reach any process, so each must know the others' keys."""
    lapsed, until = owner_keys.c.until < NOW, NOW + renewed_every + _OWNER_KEY_SECONDS
    connection.execute(delete(owner_keys).where(lapsed | (owner_keys.c.digest == digest)))
    connection.execute(insert(owner_keys).values(digest=digest, until=until))


def is_owner_key(connection: Connection, digest: str) -> bool:
    fresh = owner_keys.c.until >= NOW
    return connection.scalar(select(owner_keys).filter_by(digest=digest).where(fresh)) is not None


def publish_presence(connection: Connection, process: str, here: Mapping[str, list[str]]) -> None:
    mine = presence.c.process == process
    connection.execute(delete(presence).where(mine, presence.c.room.in_(here)))
    still_there = connection.scalars(select(rooms.c.id).where(rooms.c.id.in_(here)))
    rows = [
        {"room": each, "process": process, "clients": json.dumps(here[each])}
        for each in still_there
        if here[each]
    ]
    if rows:
        connection.execute(insert(presence).values(seen=NOW), rows)
    notify(connection, [Note(process, room_id, "presence") for room_id in here])


def heartbeat(connection: Connection, process: str, forget_after: float) -> int:
    """Vouch for this process's rows, clear away dead processes', and count its own."""
    mine = presence.c.process == process
    count = connection.execute(update(presence).where(mine).values(seen=NOW)).rowcount
    connection.execute(delete(presence).where(forget_after < _SILENCE))
    return count


def read_presence(
    connection: Connection, process: str, room_id: str | None, lifetime: float
) -> dict[str, Elsewhere]:
    """Who is connected to the other live processes, in one room or in all."""
    query = select(presence).where(presence.c.process != process, lifetime >= _SILENCE)
    if room_id is not None:
        query = query.where(presence.c.room == room_id)
    found: dict[str, Elsewhere] = {}
    for row in connection.execute(query):
        with suppress(ValidationError):
            clients = _CLIENTS.validate_json(row.clients)
            found.setdefault(row.room, {})[row.process] = clients
    return found


class NotificationListener(threading.Thread):
    """Hears notifications. It is a thread because psycopg's async mode needs a special loop."""

    def __init__(
        self, engine: Engine, hear: Callable[[Note], object], connected: Callable[[], object]
    ) -> None:
        super().__init__(name="database-listener", daemon=True)
        self._engine = engine
        self._hear = hear
        # Notifications are lost while nobody listens, so each connection calls for a re-read.
        self._connected = connected
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=2)

    def run(self) -> None:
        import psycopg

        _, options = self._engine.dialect.create_connect_args(self._engine.url)
        warned = False
        while not self._stopping.is_set():
            try:
                with psycopg.connect(**options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {CHANNEL}")
                    warned = False
                    self._connected()
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            if len(parts := notice.payload.split(" ", 3)) == 4:
                                self._hear(Note(*parts))
            except psycopg.Error as fault:
                if not warned:
                    log.warning("Lost the database's notifications: %s", cause_of(fault))
                warned = True
                self._stopping.wait(0.5)
