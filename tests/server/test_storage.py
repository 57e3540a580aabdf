"""One suite for both databases."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, make_url, text

from fireside.server.storage import peers
from fireside.server.storage.database import migrate
from fireside.server.storage.schema import metadata
from fireside.table.model import devices
from fireside.table.model.records import Play, Undo
from fireside.table.model.stored import Conflict, Damaged
from fireside.table.tokens import digest
from tests.server.running import Server, played_out, table_for
from tests.server.situations import ANN, BO, CY, DRAWS, LINE, PAIR, roof
from tests.server.stores import blocking_store, row_counts, saved


def test_the_migrations_build_the_schema_that_the_code_expects(store):
    with store.real.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_table_comes_back_as_it_was_left_even_mid_undo(store):
    table = saved(store)
    for moves in (DRAWS, LINE[:1], LINE[1:]):
        table, _ = table.play(moves, "request")
        store.save([table])
    table = table.next(Undo())
    store.save([table])
    loaded, history = store.load(table.id).replayed(), store.load(table.id).history
    assert loaded.game.position() == table.game.position()
    assert (loaded.step, loaded.change, loaded.seating) == (4, table.change, table.seating)
    assert [game.move_count for game in loaded.undoable] == [2]
    assert [change.request for change in history] == [None, *["request"] * 3, None]
    assert store.find_code(table.code) == table.id
    assert store.load("0" * 20) is None


def test_a_seed_of_any_size_survives(store):
    game = played_out("roast", seed=-(10**99))
    assert store.load(saved(store, game).id).replayed().game.position() == game.position()


def test_of_two_writes_of_one_version_one_wins_and_the_rest_of_the_batch_is_unharmed(store):
    contested, other = saved(store), saved(store)
    one, two = (contested.next(Play(moves=(move,))) for move in ("draw deck", "draw logs3"))
    results = store.race([one], [other.next(Play(moves=DRAWS))], [two])
    assert results[:2] == [None, None] and isinstance(results[2], Conflict)
    assert store.changes_after(contested) == [one.change]
    assert store.versions([contested.id, other.id, "gone"]) == {contested.id: 2, other.id: 2}


def test_a_version_cannot_be_skipped(store):
    unsaved = saved(store).next(Play(moves=DRAWS))
    with pytest.raises(Conflict):
        store.save([unsaved.next(Play(moves=LINE))])


def test_a_write_that_fails_part_way_leaves_nothing(store):
    table = saved(store)
    before = row_counts(store)
    same_code = table_for(roof(), PAIR)[0]._replace(code=table.code)
    for write in ([table.next(Play(moves=DRAWS)), same_code], [*table_for(roof(), PAIR), table]):
        with pytest.raises(Conflict):
            store.save(write)
    assert row_counts(store) == before


def test_a_devices_list_follows_its_seat(store):
    table = saved(store)
    moved = devices.move(table.seating, table.seating.room.people[1], digest(CY))
    store.save([table.next(moved)])
    listed = [store.tables_of(digest(token)) for token in (ANN, BO, CY)]
    assert [[each.your_move for each in tables] for tables in listed] == [[True], [], [False]]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET setup = 'rubbish'",
        "UPDATE tables SET setup = replace(setup, 'roof', 'chess')",
        "UPDATE changes SET data = '{' WHERE version = 1",
        "DELETE FROM changes WHERE version = 1",
        "DELETE FROM changes",
    ],
)
def test_a_damaged_record_is_reported_as_such(store, damage):
    table = saved(store)
    store.save([table.next(Play(moves=DRAWS))])
    with store.real.engine.begin() as connection:
        connection.execute(text(damage))
    with pytest.raises(Damaged):
        store.load(table.id).replayed()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE changes SET data = '{' WHERE version = 3",
        'UPDATE changes SET data = \'{"moves": ["carry f6 a1"]}\' WHERE version = 3',
        "UPDATE changes SET kind = 'undo', data = '{}' WHERE version = 3",
        "UPDATE changes SET kind = 'novel' WHERE version = 3",
        "DELETE FROM changes WHERE version = 3",
        "DELETE FROM changes WHERE version >= 3",
    ],
)
def test_a_lost_move_stops_the_game_just_before_it_and_the_room_goes_on(store, damage):
    sound = table = saved(store).next(Play(moves=DRAWS))
    store.save([table])
    for moves in (LINE[:1], LINE[1:]):
        store.save([table := table.next(Play(moves=moves))])
    store.execute(damage)
    loaded = store.load(table.id).replayed()
    assert loaded.damaged and loaded.acting is None
    assert loaded.game.position() == sound.game.position()
    store.save([loaded.say("Never mind")])
    assert store.load(table.id).replayed().chat[-1].text == "Never mind"


@pytest.mark.parametrize(
    "damage",
    [
        *(f"UPDATE summaries SET names = '{names}'" for names in ("{", "7", "[[]]", "null")),
        "UPDATE summaries SET status = 'novel'",
        "UPDATE summaries SET result = '{}'",
        "UPDATE summaries SET version = 1",
        "UPDATE summaries SET updated = 'Infinity'",
        "DELETE FROM summaries",
        # Only SQLite lets a column hold anything.
        "UPDATE summaries SET version = x'ff'",
        "UPDATE summaries SET names = CAST(x'ff' AS TEXT)",
        "UPDATE summaries SET updated = 9e999, waiting_on = x'ff'",
    ],
)
def test_a_damaged_summary_hides_no_table_and_is_mended_when_its_own_is_opened(store, damage):
    if "x'ff'" in damage and store.real.shared:
        damage = "UPDATE summaries SET version = -1"
    table, other = saved(store).next(Play(moves=DRAWS)), saved(store)
    store.save([table])
    before = store.tables_of(digest(ANN))
    store.execute(f"{damage} WHERE table_id = '{table.id}'")
    listed = store.tables_of(digest(ANN))
    assert {each.id for each in listed} == {table.id, other.id}
    json.dumps(listed, allow_nan=False)
    assert store.load(table.id).replayed().game.position() == table.game.position()
    assert store.tables_of(digest(ANN)) == before
    store.save([table.next(Play(moves=LINE))])


def test_a_damaged_message_or_date_does_not_cost_the_game(store):
    table = saved(store)
    for step in (lambda t: t.say("Lost"), lambda t: t.say("Kept"), lambda t: t.play(DRAWS, "")[0]):
        store.save([table := step(table)])
    store.execute("UPDATE changes SET data = '{' WHERE version = 2")
    store.execute("UPDATE changes SET at = 'NaN' WHERE version = 4")
    loaded = store.load(table.id).replayed()
    assert loaded.game.position() == table.game.position()
    assert [line.text for line in loaded.chat] == ["Kept"]
    store.save([loaded.next(Play(moves=LINE))])


def test_a_table_dated_in_the_future_does_not_stay_at_the_top_of_a_list(store):
    misdated = saved(store)
    store.execute("UPDATE summaries SET updated = updated + 1e8")
    later = saved(store)
    assert [each.id for each in store.tables_of(digest(ANN))] == [later.id, misdated.id]


@pytest.mark.postgres
def test_who_is_elsewhere_rests_on_no_processs_clock_nor_on_a_damaged_row(postgres, monkeypatch):
    with blocking_store(postgres.new_database()) as store:
        table = saved(store).id
        for process in ("sound", "damaged", "dead"):
            store.run(peers.publish_presence, process, {table: ["holder"]})
        store.execute("UPDATE presence SET holders = '7' WHERE process = 'damaged'")
        store.execute("UPDATE presence SET seen = seen + 3600 WHERE process = 'dead'")
        monkeypatch.setattr(time, "time", lambda: 4e9)
        assert store.run(peers.heartbeat, "wrong", 600) == 0
        assert store.run(peers.read_presence, "wrong", None, 600) == {table: {"sound": ["holder"]}}


def restore(fixture, db):
    """Load a dump of SQLite. PostgreSQL gets its rows, in the schema of the same version."""
    dump = (Path(__file__).parent / "fixtures" / fixture).read_text()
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


def test_a_database_of_the_first_version_still_resumes_its_games(tmp_path, join):
    restore("database-1.sql", str(tmp_path / "tables.db"))
    with Server(tmp_path) as server:
        token = "a" * 43
        listed = {each["game"]: each for each in server.get("/api/tables", token).json()["tables"]}
        replay = server.get(f"/api/tables/{listed['roast']['id']}/replay").json()
        assert replay["scores"][-1] == [25, 15]
        ann = join(server, listed["roof"]["id"], token)
        assert (ann.step, ann.table["clock"], ann.table["hints"]) == (4, 300, False)
        assert "hammers2" in ann.view["hand"] and "bricks1" not in ann.view["hand"]
        ann.do("undo", step=ann.step)


def test_a_table_and_its_rematches_of_the_first_version_become_one_room(tmp_path, db, join, enter):
    restore("database-1-rematches.sql", db)
    tables = {
        "DKZWGB": "85b8614b23b785c02ba0",
        "KDJGZX": "477a7ec94b01698ad231",
        "NHRVCP": "0ceddb6aa7f154ea19d7",
    }
    first, second, third = tables.values()
    with Server(tmp_path, db=db) as server:
        for code, table in tables.items():
            assert server.get(f"/api/codes/{code}").json() == {"id": table}
            assert join(server, table, "b" * 43).table["code"] == code
            bo = enter(server, table, "b" * 43)
            assert (bo.table["id"], bo.room["id"], bo.room["code"]) == (third, first, "DKZWGB")
        assert bo.view["hand"] == [*["chocolate"] * 3, "clumsy", "gram", "mallow", "mallow"]
        bo.play("end")
        bo.do("say", text="Still here")
        games = server.get(f"/api/tables/{third}/tally").json()["games"]
        assert [each["id"] for each in games] == [second, first]
        assert [tuple(each.values()) for each in games[0]["scores"]] == [
            ("Ann", 18, True),
            ("Bo", 9, False),
        ]
        listed = server.get("/api/rooms", "a" * 43).json()
        assert ([each["id"] for each in listed["rooms"]], listed["games"]) == ([third], [])


def test_a_database_of_the_second_version_keeps_its_room(tmp_path, db, enter):
    restore("database-2.sql", db)
    with Server(tmp_path, db=db) as server:
        bo = enter(server, server.get("/api/codes/XJCKGV").json()["id"], "d" * 43)
        assert (bo.you["seat"], bo.room["closed"], bo.room["slow"]) == (1, True, True)
        assert [line["text"] for line in bo.lines if line["person"]] == ["Me next!"]
        assert server.get(f"/api/tables/{bo.table_id}/tally").json()["played"] == 2
        assert server.get("/api/rooms", "c" * 43).json()["rooms"] == []
        key = "XpzkhIKfI90yprffrcXmPfsRA-EuhQhnCxi0CfVuCX8"
        assert server.post("/api/carry", CY, json={"key": key}).json()["moved"] == 3


def test_a_database_of_the_third_version_keeps_its_stopped_game_and_its_count(db):
    restore("database-3.sql", db)
    with blocking_store(db) as store:
        table = store.load("3" * 20).replayed()
        assert (table.seating.stopped, table.game.move_count) == (True, 2)
        assert row_counts(store)["calendar"] == row_counts(store)["rests"] == 1
