"""Telling a SQLite file's own write-ahead log from one that an earlier file left behind.

After a crash, the latest moves are in the `-wal` file. SQLite applies that log to whatever file
has the database's name, so a backup that is copied there would get pages of the file that it
replaced.
"""

import itertools
import logging
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

log = logging.getLogger(__name__)

# Where a database's header says whether it uses a write-ahead log, and what it then says.
_LOG_FLAG, _USES_LOG = slice(18, 20), b"\x02\x02"


def reading(path: Path, *, with_log: bool) -> closing[sqlite3.Connection]:
    """A connection that changes neither the file nor its log."""
    path = path.resolve()
    # Even a reader makes a log beside the file, unless it is told that there is none to read.
    mode = "mode=ro" if with_log and _log_of(path).exists() else "immutable=1"
    # SQLite takes a share's host for an authority, unless the authority is there and empty.
    uri = (
        path.as_uri().replace("file://", "file:////") if path.drive[1:2] == "\\" else path.as_uri()
    )
    return closing(sqlite3.connect(f"{uri}?{mode}", uri=True))


def set_aside_stale_log(path: Path) -> None:
    """Call this before anything opens the file for writing, which would apply the log for good."""
    wal = _log_of(path)
    if not (path.is_file() and wal.exists() and wal.stat().st_size and _log_is_stale(path)):
        return
    names = (Path(f"{wal}.old{number}") for number in itertools.count(1))
    kept = wal.rename(next(name for name in names if not name.exists()))
    Path(f"{path}-shm").unlink(missing_ok=True)
    log.warning("The database has been replaced, so the earlier one's log is now %s", kept)


def mark_as_stopped(path: Path) -> None:
    """Have the file's header say that it has no log, so that any copy of it says so too."""
    # It stays as it is if another program has it open.
    with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0)) as connection:
        connection.executescript("PRAGMA fullfsync = ON; PRAGMA journal_mode = DELETE")


def _log_is_stale(path: Path) -> bool:
    with path.open("rb") as file:
        header = file.read(_LOG_FLAG.stop)
    # So says a backup by `VACUUM INTO`, and a copy of a stopped server's file.
    if header[_LOG_FLAG] != _USES_LOG:
        return True
    # A copy of a live file can be told only by being sound without the log, and not with it.
    return not _is_sound(path, with_log=True) and _is_sound(path, with_log=False)


def _is_sound(path: Path, *, with_log: bool) -> bool:
    try:
        with reading(path, with_log=with_log) as connection:
            whole = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
            return whole and not connection.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.OperationalError:
        # A full disk or a lock says nothing about the log.
        raise
    except sqlite3.DatabaseError:
        return False


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")
