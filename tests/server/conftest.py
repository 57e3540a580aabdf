from contextlib import ExitStack

import pytest

from tests.server.guests import Guest
from tests.server.postgres import Postgres
from tests.server.running import Server
from tests.server.stores import blocking_store


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for every test that neither stops it nor needs settings of its own."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
    assert "Traceback" not in running.log, running.log


@pytest.fixture
def join():
    """Opens sockets as the page does, which close when the test ends."""
    with ExitStack() as guests:
        yield lambda *args, **hello: guests.enter_context(Guest(*args, **hello))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def db(request, tmp_path):
    """An empty database of each kind, as `--db` takes it."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def store(db):
    with blocking_store(db) as blocking:
        yield blocking
