"""With `expiry_days`, deleting the rooms that nobody has used, however wrong the clock is.

A date alone is never believed. The database counts two kinds of time. A running server has
*watched* the first go by, on a clock that nobody can set. The second was *skipped*: the date moved
while the server was stopped or asleep, or somebody moved it. Each skip counts for only so much,
and backward ones count too, so a clock that is put right takes back what it added.
"""

import logging
import math
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, func, insert, literal, or_, select, text

from fireside.server.storage import peers
from fireside.server.storage.schema import calendar, rests, rooms, summaries, tables
from fireside.server.storage.store import SqlStore
from fireside.table.model.stored import Conflict

log = logging.getLogger(__name__)

_DAY = 86_400
# One skip counts for at most this share of a room's life, and at most a long month.
_SKIP_SHARE = 1 / 20
_LONGEST_SKIP = 40 * _DAY
# A clock may be wrong now and not yet put right, so this many skips' worth is not counted.
_DOUBTED_SKIPS = 3

_version = func.coalesce(summaries.c.version, 0) + func.coalesce(rooms.c.version, 0)
_with_summaries = tables.outerjoin(summaries).outerjoin(rooms, rooms.c.table_id == tables.c.id)
_with_rests = _with_summaries.outerjoin(
    rests, (rests.c.table_id == tables.c.id) & (rests.c.version == _version)
)


class _Count(NamedTuple):
    date: float
    watched: float
    skipped: float


class Expiry:
    def __init__(self, store: SqlStore, days: int) -> None:
        self._store = store
        self._days = days
        self._life = days * _DAY
        self._skip = min(self._life * _SKIP_SHARE, _LONGEST_SKIP)
        self._counted = time.monotonic()

    async def sweep(self) -> None:
        store, now = self._store, time.monotonic()
        count = await store.write(self._count, now - self._counted)
        self._counted = now
        # A few at a time, so that moves are saved in between.
        changed = await store.run(_find_changed)
        for start in range(0, len(changed), 500):
            # Another process is doing the same.
            with suppress(Conflict):
                await store.write(_start_resting, changed[start : start + 500], count)
        unused = await store.run(self._find_unused, count)
        for start in range(0, len(unused), 20):
            deleted = await store.write(self._delete, count, unused[start : start + 20])
            for room, size in deleted.items():
                # The whole id would be an invitation.
                message = "Deleted the room whose id starts %.8s, unused for %d days. Tables: %d"
                log.warning(message, room, self._days, size)

    def _count(self, connection: Connection, running: float) -> _Count:
        """Bring the calendar up to date. This process has been running for so many seconds more."""
        if self._store.shared:
            connection.execute(text("LOCK TABLE calendar IN EXCLUSIVE MODE"))
        date = connection.scalar(select(peers.NOW)) if self._store.shared else time.time()
        assert date is not None
        row = connection.execute(select(calendar)).first()
        if row and all(isinstance(each, float) and math.isfinite(each) for each in row):
            passed = date - row.date
            # Another process may have counted some of it already.
            watched = max(0, min(running, passed))
            skipped = max(-self._skip, min(passed - watched, self._skip))
            count = _Count(date, row.watched + watched, row.skipped + skipped)
        else:
            count = _Count(date, 0, 0)
            connection.execute(delete(rests))
        connection.execute(delete(calendar))
        connection.execute(insert(calendar), count._asdict())
        return count

    def _long_ago(self, count: _Count) -> float:
        """A count of watched and skipped time. A room that was last used before it has expired."""
        return count.watched + count.skipped - _DOUBTED_SKIPS * self._skip - self._life

    def _find_unused(
        self, connection: Connection, count: _Count, among: Sequence[str] | None = None
    ) -> list[str]:
        rested = or_(
            rests.c.watched < count.watched - self._life,
            rests.c.watched + rests.c.skipped < self._long_ago(count),
        )
        # Its own dates must agree, apart from any that has yet to come.
        dates = (func.coalesce(each, 0) for each in (summaries.c.updated, rooms.c.spoken))
        old = ~or_(*(each.between(count.date - self._life, count.date + _DAY) for each in dates))
        query = select(tables.c.room).select_from(_with_rests).group_by(tables.c.room)
        if among is not None:
            query = query.where(tables.c.room.in_(among))
        every_table = func.min(case((rested & old, 1), else_=0)) == 1
        return list(connection.scalars(query.having(every_table)))

    def _delete(self, connection: Connection, count: _Count, among: Sequence[str]) -> Counter[str]:
        """Those of these rooms that are still unused. Their other rows follow by cascade."""
        unused = tables.c.room.in_(self._find_unused(connection, count, among))
        sizes = Counter(connection.scalars(select(tables.c.room).where(unused)))
        connection.execute(delete(tables).where(unused))
        connection.execute(delete(rooms).where(rooms.c.id.in_(list(sizes))))
        return sizes


def _find_changed(connection: Connection) -> list[str]:
    query = select(tables.c.id).select_from(_with_rests).where(rests.c.table_id.is_(None))
    return list(connection.scalars(query))


def _start_resting(connection: Connection, table_ids: Sequence[str], count: _Count) -> None:
    connection.execute(delete(rests).where(rests.c.table_id.in_(table_ids)))
    now = select(tables.c.id, _version, literal(count.watched), literal(count.skipped))
    now = now.select_from(_with_summaries).where(tables.c.id.in_(table_ids))
    connection.execute(insert(rests).from_select(rests.c.keys(), now))
