"""PostgreSQL behind a real PgBouncer, with its default settings."""

import pytest

from fireside.server.storage.database import open_database
from tests.server.running import Server
from tests.server.situations import ANN, BO, DRAWS, PAIR, roof

pytestmark = pytest.mark.postgres


def timeouts(db):
    engine = open_database(db)
    with engine.connect() as connection:
        names = ("lock_timeout", "idle_in_transaction_session_timeout")
        found = [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names]
    engine.dispose()
    return found


def test_two_processes_hear_of_each_others_moves_through_it(tmp_path, postgres, join):
    with postgres.pooled(postgres.new_database()) as db:
        assert timeouts(db) == ["10s", "10s"]
        # Only a notification can then bring the news.
        options = {"db": db, "limits": {"sync_seconds": 3600}}
        with Server(tmp_path / "a", **options) as one, Server(tmp_path / "b", **options) as two:
            ann = join(one, one.deal(roof(), PAIR), ANN)
            bo = join(two, ann.table_id, BO)
            ann.play(*DRAWS, "end")
            bo.wait_for_turn()
        assert "WARNING" not in one.log + two.log


def test_a_timeout_in_the_url_is_kept(postgres):
    db = f"{postgres.new_database()}?options=-c%20lock_timeout%3D1min"
    assert timeouts(db) == ["1min", "10s"]
