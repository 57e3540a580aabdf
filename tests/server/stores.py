"""The server's store, for tests that need no server."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import MetaData, create_engine, func, make_url, select, text

from fireside.server.storage import listings
from fireside.server.storage.database import migrate, open_database
from fireside.server.storage.schema import metadata
from fireside.server.storage.store import SqlStore
from fireside.table.model.edits import Edit
from fireside.table.model.openings import Opening
from fireside.table.model.room import Line
from tests.server.running import caller_of, table_for
from tests.server.situations import PAIR, roof

FIXTURES = Path(__file__).with_name("fixtures")


@contextmanager
def blocking_store(db):
    """The store, with each call run to completion."""

    class Blocking:
        real = SqlStore(open_database(db))

        def __getattr__(self, name):
            return lambda *args: runner.run(getattr(self.real, name)(*args))

        def wait_for(self, work):
            return runner.run(work)

        def execute(self, statement):
            with self.real.engine.begin() as connection:
                connection.execute(text(statement))

        def tables_of(self, token):
            return self.run(listings.list_tables, caller_of(token), "tables")[0]

        def race(self, *writes):
            async def together():
                saves = (self.real.save(write) for write in writes)
                return await asyncio.gather(*saves, return_exceptions=True)

            return runner.run(together())

    with asyncio.Runner() as runner, closing(Blocking()) as blocking:
        yield blocking


def saved(store, game=None):
    commit = table_for(game or roof(), PAIR)
    store.save(commit)
    return commit


def playing(last, what):
    """The commit, after the `last`, of a move or another change to its game."""
    edit = Edit(last.room, last.table)
    edit.played = last.table.next(what)
    return edit.commit(None)


def saying(last, text):
    edit = Edit(last.room, last.table)
    edit.said.append(Line(text=text))
    return edit.commit(None)


def moving_on(last):
    edit = Edit(last.room, last.table)
    edit.next = Opening(last.table.setup, last.room, last.table.seating)
    return edit.commit(None)


def row_counts(store):
    with store.real.engine.connect() as connection:
        return {
            table.name: connection.scalar(select(func.count()).select_from(table))
            for table in metadata.sorted_tables
        }


def restore(fixture, db, edit=str):
    """Load a dump of SQLite. PostgreSQL gets its rows, in the schema of the same version."""
    dump = edit((FIXTURES / fixture).read_text(encoding="utf-8"))
    with closing(sqlite3.connect(":memory:" if "://" in db else db)) as source:
        source.executescript(dump)
        if "://" not in db:
            return
        engine = create_engine(make_url(db).set(drivername="postgresql+psycopg"))
        [(version,)] = source.execute("SELECT version_num FROM alembic_version")
        migrate(engine, version)
        schema = MetaData()
        schema.reflect(engine)
        source.row_factory = sqlite3.Row
        with engine.begin() as connection:
            for table in schema.sorted_tables:
                for row in source.execute(f"SELECT * FROM {table.name}"):
                    if table.name != "alembic_version":
                        connection.execute(table.insert(), dict(row))
        engine.dispose()
