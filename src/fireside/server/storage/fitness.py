"""Whether a database is Fireside's to use, and whether it can be written to."""

import secrets
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, delete, false, insert, text, update

from fireside.server.storage.schema import probe, summaries

# Every version has had these.
_OURS = {"alembic_version", "tables", "changes", "summaries", "holders"}
_SQLITE_HEADER = b"SQLite format 3\0"
_SQLITE_TABLES = "SELECT name FROM sqlite_master WHERE substr(name, 1, 7) != 'sqlite_'"
# Some hosts install extensions in every database, and those may bring tables.
_POSTGRES_TABLES = text(
    "SELECT relname FROM pg_class WHERE relkind IN ('r', 'p') "
    "AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) "
    "AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')"
)


class NotOurs(Exception):
    """The database holds something else."""


def check_sqlite(path: Path) -> None:
    """Leaves the file, and its folder, exactly as they were."""
    size = path.stat().st_size if path.exists() else 0
    if size == 0:
        return
    # SQLite would take a file of one byte for an empty database.
    if size < len(_SQLITE_HEADER):
        raise sqlite3.DatabaseError("file is not a database")
    path = path.resolve()
    # Even a reader makes a log beside the file, unless it is told that there is none to read.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    # SQLite takes a share's host for an authority, unless the authority is there and empty.
    uri = (
        path.as_uri().replace("file://", "file:////") if path.drive[1:2] == "\\" else path.as_uri()
    )
    with closing(sqlite3.connect(f"{uri}?{mode}", uri=True)) as connection:
        _check({name for (name,) in connection.execute(_SQLITE_TABLES)})


def check_postgres(connection: Connection) -> None:
    _check(set(connection.scalars(_POSTGRES_TABLES)))


def try_writing(connection: Connection, size: int = 8) -> None:
    # It changes nothing, but needs the permission that a move does.
    connection.execute(update(summaries).where(false()).values(version=0))
    connection.execute(delete(probe))
    connection.execute(insert(probe), {"filler": secrets.token_urlsafe(size)})


def _check(names: set[str]) -> None:
    if names and not names >= _OURS:
        raise NotOurs
