"""What a crash, a restored backup or a full disk leaves for the next start."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from fireside.server.storage.database import open_database
from tests.server.running import Server
from tests.server.situations import ANN, DRAWS, PAIR, roof


def contents(db):
    with closing(sqlite3.connect(db)) as connection:
        return list(connection.iterdump())


def test_a_commit_waits_for_the_drive_even_on_macos(tmp_path):
    engine = open_database(str(tmp_path / "tables.db"))
    with engine.connect() as connection:
        settings = ("fullfsync", "synchronous")
        assert [connection.exec_driver_sql(f"PRAGMA {each}").scalar() for each in settings] == [
            1,
            2,
        ]
    engine.dispose()


@pytest.mark.parametrize("how", ["vacuum", "copy when stopped", "backup command"])
def test_a_backup_copied_over_a_crashed_database_is_what_comes_back(tmp_path, join, how):
    backup = tmp_path / "backup.db"
    with Server(tmp_path) as server:
        ann = join(server, server.deal(roof(), PAIR), ANN)
        ann.play(*DRAWS)
        backed_up = ann.view
        if how == "copy when stopped":
            server.stop()
            shutil.copy(server.db, backup)
            server.start()
        else:
            with (
                closing(sqlite3.connect(server.db)) as live,
                closing(sqlite3.connect(backup)) as to,
            ):
                live.execute("VACUUM INTO ?", [str(backup)]) if how == "vacuum" else live.backup(to)
        if how == "backup command":
            # Until the log has started afresh, it holds all that such a copy lacks.
            for _ in range(20):
                server.deal(roof(), PAIR)
            with closing(sqlite3.connect(server.db)) as live:
                live.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        join(server, ann.table_id, ANN).play("end")
        server.kill()
        log = Path(f"{server.db}-wal").read_bytes()
        shutil.copy(backup, server.db)
        server.start()
        ann = join(server, ann.table_id, ANN)
        assert ann.view == backed_up
        ann.play("end")
    assert Path(f"{server.db}-wal.old1").read_bytes() == log
    assert "tables.db-wal.old1" in server.log


def test_a_crashed_database_that_is_copied_with_its_log_keeps_every_move(tmp_path, join):
    with Server(tmp_path / "old") as server:
        ann = join(server, server.deal(roof(), PAIR), ANN)
        ann.play(*DRAWS)
        server.kill()
    shutil.copytree(tmp_path / "old", tmp_path / "new")
    with Server(tmp_path / "new") as server:
        assert join(server, ann.table_id, ANN).view == ann.view


@pytest.mark.skipif(sys.platform == "win32", reason="it cannot limit a process's files")
@pytest.mark.parametrize("games", [False, True])
def test_a_start_on_a_full_disk_says_so_and_loses_nothing(tmp_path, games):
    db = str(tmp_path / "tables.db")
    if games:
        with Server(tmp_path) as server:
            server.deal(roof(), PAIR)
    before = contents(db)
    serve = [sys.executable, "-m", "fireside", "serve", "--no-browser", "--port", "0", "--db", db]
    with_no_space = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"]
    done = subprocess.run([*with_no_space, *serve], capture_output=True, text=True, timeout=60)
    assert done.returncode == 1 and "its disk is full" in done.stderr
    assert contents(db) == before
