"""One suite for both databases."""

import json
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from fireside.profiles.belongings import Belonging
from fireside.server.storage import listings, peers
from fireside.server.storage.schema import metadata
from fireside.table.model import loans
from fireside.table.model.changes import Hinted, Play, Undo
from fireside.table.model.edits import Commit, Edit
from fireside.table.model.room import Line, Reacted
from fireside.table.model.stored import KEPT_LINES, Conflict, Damaged
from tests.server.running import caller_of, played_out, table_for
from tests.server.situations import ANN, BO, CY, DRAWS, LINE, PAIR, roof
from tests.server.stores import blocking_store, moving_on, playing, row_counts, saved, saying


def lines_in(store, room):
    entries = store.load_room(room.id, 0).entries
    return [each.what.text for each in entries if isinstance(each.what, Line)]


def test_the_migrations_build_the_schema_that_the_code_expects(store):
    with store.real.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_table_comes_back_as_it_was_left_even_mid_undo(store):
    room, table, *_ = saved(store)
    for moves in (DRAWS, LINE[:1], LINE[1:]):
        table, _ = table.play(moves, "request")
        store.save(Commit(room, table, [table]))
    table = table.next(Undo())
    store.save(Commit(room, table, [table]))
    loaded, history = store.load(table.id).replayed(), store.load(table.id).history
    assert loaded.game.position() == table.game.position()
    assert (loaded.step, loaded.change, loaded.seating) == (4, table.change, table.seating)
    assert [game.move_count for game in loaded.undoable] == [2]
    assert [change.request for change in history] == [None, *["request"] * 3, None]
    assert store.find_code(table.code) == table.id
    assert store.load("0" * 20) is None


def test_a_seed_of_any_size_survives(store):
    game = played_out("roast", seed=-(10**99))
    assert store.load(saved(store, game).table.id).replayed().game.position() == game.position()


def test_of_two_writes_of_one_version_one_wins_and_the_rest_of_the_batch_is_unharmed(store):
    contested, other = saved(store), saved(store)
    one, two = (playing(contested, Play(moves=(move,))) for move in ("draw deck", "draw logs3"))
    results = store.race(one, playing(other, Play(moves=DRAWS)), two)
    assert results[:2] == [None, None] and isinstance(results[2], Conflict)
    assert store.changes_after(contested.table) == [one.table.change]
    rooms = [contested.room.id, other.room.id]
    assert store.versions([*rooms, "gone"]) == dict.fromkeys(rooms, (1, 2))


def test_two_lines_contend_with_each_other_but_not_with_a_move(store):
    last = saved(store)
    results = store.race(saying(last, "1"), playing(last, Play(moves=DRAWS)), saying(last, "2"))
    assert results[:2] == [None, None] and isinstance(results[2], Conflict)
    assert store.versions([last.room.id]) == {last.room.id: (2, 2)}
    assert lines_in(store, last.room) == ["1"]


def test_a_version_cannot_be_skipped(store):
    last = saved(store)
    with pytest.raises(Conflict):
        store.save(playing(playing(last, Play(moves=DRAWS)), Play(moves=LINE)))
    with pytest.raises(Conflict):
        store.save(saying(saying(last, "Unsaved"), "Next"))


def test_a_write_that_fails_part_way_leaves_nothing(store):
    stale = saved(store)
    store.save(playing(stale, Play(moves=DRAWS)))
    before = row_counts(store)
    for commit in (moving_on(stale), table_for(roof(), PAIR, code=stale.table.code)):
        with pytest.raises(Conflict):
            store.save(commit)
    assert row_counts(store) == before
    assert store.load_room(stale.room.id, None).room == stale.room


def test_a_devices_list_follows_its_seat(store):
    room, table, *_ = saved(store)
    edit = Edit(room, table)
    loans.offer_transfer(edit, room.people[1], "key")
    loans.redeem(edit, "key", caller_of(CY))
    store.save(edit.commit(None))
    listed = [store.tables_of(token) for token in (ANN, BO, CY)]
    assert [[each["your_move"] for each in tables] for tables in listed] == [[True], [], [False]]


def test_a_long_list_comes_a_page_at_a_time(store, monkeypatch):
    monkeypatch.setattr(listings, "AT_ONCE", 2)
    made = [saved(store).table.id for _ in range(4)]
    pages = [store.run(listings.list_tables, caller_of(ANN), "tables", skip) for skip in (0, 2)]
    assert [each["id"] for page, _ in pages for each in page] == made[::-1]
    assert [more for _, more in pages] == [True, False]


def test_chat_brings_a_room_to_the_top_of_a_list_and_a_hint_does_not_sink_it(store):
    chatty, quiet = saved(store), saved(store)
    store.save(chatty := saying(chatty, "Anyone?"))
    store.save(playing(chatty, Hinted(seat=0)))
    assert [each["id"] for each in store.tables_of(ANN)] == [chatty.table.id, quiet.table.id]


def test_reactions_do_not_push_the_chat_out_of_a_reopened_room(store):
    store.save(last := saying(saved(store), "Hello"))
    edit = Edit(last.room, last.table)
    edit.said += [Reacted(table=last.table.id, seat=0, name="wow")] * (KEPT_LINES + 1)
    store.save(edit.commit(None))
    assert lines_in(store, last.room) == ["Hello"]


def test_of_a_belonging_the_latest_revision_stands(store):
    first, second = (Belonging("holder", "deck", "key", f"[{n}]", n) for n in (1, 2))
    assert [store.keep([each]) for each in (first, second, second, first)] == [1, 1, 0, 0]
    assert store.belongings(["holder", "other"], "deck") == [second]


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
    store.save(last := playing(saved(store), Play(moves=DRAWS)))
    store.execute(damage)
    with pytest.raises(Damaged):
        store.load(last.table.id).replayed()


def test_a_damaged_room_is_reported_as_such_and_keeps_its_games(store):
    room, table, *_ = saved(store, played_out("roast"))
    store.execute("UPDATE rooms SET state = '{'")
    with pytest.raises(Damaged):
        store.load_room(room.id, 0)
    assert store.load(table.id).replayed().status == "over"
    assert [each["names"] for each in store.tables_of(ANN)] == [["Ann", "Bo"]]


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
    store.save(sound := playing(saved(store), Play(moves=DRAWS)))
    last = sound
    for moves in (LINE[:1], LINE[1:]):
        store.save(last := playing(last, Play(moves=moves)))
    store.execute(damage)
    loaded = store.load(last.table.id).replayed()
    assert loaded.damaged and loaded.acting is None
    assert loaded.game.position() == sound.table.game.position()
    store.save(last := saying(last._replace(table=loaded), "Never mind"))
    store.save(moving_on(last))
    assert lines_in(store, last.room) == ["Never mind"]


@pytest.mark.parametrize(
    "damage",
    [
        *(f"UPDATE summaries SET seats = '{seats}'" for seats in ("{", "7", "[[]]", "null")),
        "UPDATE summaries SET status = 'novel'",
        "UPDATE summaries SET result = '{}'",
        "UPDATE summaries SET version = 1",
        "UPDATE summaries SET updated = 'Infinity'",
        "DELETE FROM summaries",
        # Only SQLite lets a column hold anything.
        "UPDATE summaries SET version = x'ff'",
        "UPDATE summaries SET seats = CAST(x'ff' AS TEXT)",
        "UPDATE summaries SET updated = 9e999, waiting_on = x'ff'",
    ],
)
def test_a_damaged_summary_hides_no_table_and_is_mended_when_its_own_is_opened(store, damage):
    if "x'ff'" in damage and store.real.shared:
        damage = "UPDATE summaries SET version = -1"
    last, other = playing(saved(store), Play(moves=DRAWS)), saved(store).table
    store.save(last)
    table, before = last.table, store.tables_of(ANN)
    store.execute(f"{damage} WHERE table_id = '{table.id}'")
    listed = store.tables_of(ANN)
    assert {each["id"] for each in listed} == {table.id, other.id}
    json.dumps(listed, allow_nan=False)
    assert store.load(table.id).replayed().game.position() == table.game.position()
    assert store.tables_of(ANN) == before
    store.save(playing(last, Play(moves=LINE)))


def test_a_damaged_message_or_date_does_not_cost_the_game(store):
    last = saved(store)
    for text in ("Lost", "Kept"):
        store.save(last := saying(last, text))
    store.save(last := playing(last, Play(moves=DRAWS)))
    store.execute("UPDATE room_log SET data = '{' WHERE version = 2")
    for dates in ("changes SET at", "room_log SET at", "rooms SET spoken"):
        store.execute(f"UPDATE {dates} = 'NaN' WHERE version > 1")
    loaded = store.load(last.table.id).replayed()
    assert loaded.game.position() == last.table.game.position()
    assert lines_in(store, last.room) == ["Kept"]
    assert [each["names"] for each in store.tables_of(ANN)] == [["Ann", "Bo"]]
    store.save(playing(last._replace(table=loaded), Play(moves=LINE)))


def test_a_table_dated_in_the_future_does_not_stay_at_the_top_of_a_list(store):
    store.save(misdated := saying(saved(store), "Hello"))
    store.execute("UPDATE summaries SET updated = updated + 1e8")
    store.execute("UPDATE rooms SET spoken = spoken + 2e8")
    later = saved(store)
    assert [each["id"] for each in store.tables_of(ANN)] == [later.table.id, misdated.table.id]


@pytest.mark.postgres
def test_who_is_elsewhere_rests_on_no_processs_clock_nor_on_a_damaged_row(postgres, monkeypatch):
    with blocking_store(postgres.new_database()) as store:
        room = saved(store).room.id
        for process in ("sound", "damaged", "dead"):
            store.run(peers.publish_presence, process, {room: ["ann"]})
        store.execute("UPDATE presence SET clients = '7' WHERE process = 'damaged'")
        store.execute("UPDATE presence SET seen = seen + 3600 WHERE process = 'dead'")
        monkeypatch.setattr(time, "time", lambda: 4e9)
        assert store.run(peers.heartbeat, "wrong", 600) == 0
        assert store.run(peers.read_presence, "wrong", None, 600) == {room: {"sound": ["ann"]}}
