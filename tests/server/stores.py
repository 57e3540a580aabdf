"""The server's store, for tests that need no server."""

import asyncio
from contextlib import closing, contextmanager

from sqlalchemy import func, select, text

from fireside.server.storage.database import open_database
from fireside.server.storage.schema import metadata
from fireside.server.storage.store import SqlStore
from tests.server.running import table_for
from tests.server.situations import PAIR, roof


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


def row_counts(store):
    with store.real.engine.connect() as connection:
        return {
            table.name: connection.scalar(select(func.count()).select_from(table))
            for table in metadata.sorted_tables
        }
