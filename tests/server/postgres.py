"""A throw-away PostgreSQL on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.server.running import eventually, free_port


def _programs():
    on_path = shutil.which("initdb")
    folders = [Path(on_path).resolve().parent] if on_path else []
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    return next((folder for folder in folders if (folder / "pg_ctl").exists()), None)


def _lacking(what):
    if os.environ.get("FIRESIDE_REQUIRE_ALL") == "1":
        pytest.fail(f"FIRESIDE_REQUIRE_ALL is set, but {what}")
    pytest.skip(what)


class Postgres:
    def __enter__(self):
        try:
            import psycopg
        except ImportError:
            _lacking("psycopg is not installed")
        self._connect = psycopg.connect
        self._programs = _programs()
        if self._programs is None:
            _lacking("PostgreSQL's server programs are not installed")
        # PostgreSQL refuses to run as root.
        self._root = hasattr(os, "geteuid") and os.geteuid() == 0
        self.folder = Path(tempfile.mkdtemp(prefix="fireside-postgres-"))
        if self._root:
            try:
                shutil.chown(self.folder, "postgres")
            except LookupError:
                self.folder.rmdir()
                _lacking("there is no postgres user for root to run PostgreSQL as")
        self.port = free_port()
        self._data = str(self.folder / "data")
        self.run("initdb", "-D", self._data, "-U", "fireside", "-A", "trust", "-E", "UTF8", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = [str(self._programs / program), *arguments]
        as_postgres = ["runuser", "-u", "postgres", "--"] if self._root else []
        done = subprocess.run([*as_postgres, *command], cwd=self.folder, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -k {self.folder} -c fsync=off"
        self.run("pg_ctl", "-D", self._data, "-l", "log", "-o", options, "-w", "start")

    def stop(self):
        self.run("pg_ctl", "-D", self._data, "-m", "immediate", "-w", "stop")

    def url(self, database="postgres"):
        return f"postgresql://fireside@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        self.execute(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    @contextmanager
    def pooled(self, url):
        """The same database's URL, through a PgBouncer."""
        program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
        if program is None:
            _lacking("PgBouncer is not installed")
        port, log = free_port(), self.folder / "pgbouncer.log"
        (self.folder / "users").write_text('"fireside" ""\n')
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            "unix_socket_dir =\nauth_type = trust\nauth_file = users\n"
        )
        command = [program, *(["-u", "postgres"] if self._root else []), "pgbouncer.ini"]
        with log.open("w") as out, subprocess.Popen(command, cwd=self.folder, stderr=out) as pooler:
            try:
                eventually(lambda: "process up" in log.read_text())
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def execute(self, url, statement):
        with self._connect(url, autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None
