"""Profiles' belongings, as rows. These functions block."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from fireside.profiles.belongings import Belonging, highest
from fireside.server.storage.inserting import insert_all
from fireside.server.storage.schema import belongings

_IF_NEWER = (
    "ON CONFLICT (holder, kind, key) DO UPDATE "
    "SET data = excluded.data, revision = excluded.revision "
    "WHERE belongings.revision < excluded.revision"
)
_AT_ONCE = 500


def read(
    connection: Connection, holders: Collection[str], kind: str, key: str | None
) -> list[Belonging]:
    query = select(belongings).where(belongings.c.holder.in_(holders), belongings.c.kind == kind)
    rows = connection.execute(query if key is None else query.where(belongings.c.key == key))
    return highest(Belonging(*row) for row in rows if isinstance(row.revision, int))


def keep(connection: Connection, new: Sequence[Belonging]) -> int:
    # In one order for every process, so that their row locks cannot deadlock.
    rows = sorted(new)
    return sum(
        insert_all(connection, belongings, rows[start : start + _AT_ONCE], _IF_NEWER)
        for start in range(0, len(rows), _AT_ONCE)
    )
