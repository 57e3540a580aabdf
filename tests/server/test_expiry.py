"""With `expiry_days`, unused rooms go in the end, and no wrong clock makes them go early."""

import time
from types import SimpleNamespace

import pytest

from fireside.server.storage import expiry, peers, profiles
from fireside.table.model.changes import Play
from fireside.table.model.stored import Conflict
from fireside.table.tokens import digest
from tests.server.running import Server, eventually, execute, played_out
from tests.server.situations import ANN, DRAWS, PAIR, roof
from tests.server.stores import moving_on, playing, row_counts, saved, saying

HOUR, DAY, YEAR = 3600, 86_400, 365 * 86_400


class Computer:
    """Its time passes on demand, and its clock is wrong by `error`. PostgreSQL's is the same."""

    def __init__(self, store, monkeypatch):
        self.store, self.passed, self.error = store, 0, 0
        self._patch, self._now = monkeypatch, peers.NOW
        right = time.time
        monkeypatch.setattr(time, "time", lambda: right() + self.passed + self.error)
        steady = SimpleNamespace(time=time.time, monotonic=lambda: self.passed)
        monkeypatch.setattr(expiry, "time", steady)

    def start(self, after=0, days=730):
        self.passed += after
        self.expiry = expiry.Expiry(self.store.real, days)
        self.run(0)

    def run(self, seconds):
        self.passed += seconds
        self._patch.setattr(peers, "NOW", self._now + (self.passed + self.error))
        self.store.wait_for(self.expiry.sweep())

    def has(self, commit):
        return self.store.find_code(commit.table.code) is not None


@pytest.fixture
def computer(store, monkeypatch):
    return Computer(store, monkeypatch)


def test_an_unused_room_goes_on_time_is_logged_and_leaves_no_row(store, computer, caplog):
    old = [saved(store) for _ in range(25)]
    if store.real.shared:
        store.run(peers.publish_presence, "process", {old[0].room.id: ["ann"]})
    computer.start()
    computer.run(729 * DAY)
    store.save(playing(old[1], Play(moves=DRAWS)))
    assert row_counts(store)["tables"] == 25
    computer.run(2 * DAY)
    assert list(store.versions([each.room.id for each in old])) == [old[1].room.id]
    assert len(caplog.records) == 24 and old[0].room.id[:8] in caplog.text
    assert old[0].room.id not in caplog.text
    for late in (playing(old[2], Play(moves=DRAWS)), saying(old[2], "Anyone?")):
        with pytest.raises(Conflict):
            store.save(late)
    computer.run(731 * DAY)
    assert [name for name, count in row_counts(store).items() if count] == ["calendar"]


def test_a_room_keeps_its_oldest_game_for_as_long_as_it_is_used(store, computer):
    first = saved(store, played_out("roast"))
    store.save(second := moving_on(first))
    computer.start()
    computer.run(700 * DAY)
    store.save(saying(second, "Still here"))
    computer.run(700 * DAY)
    assert [each.table_id for each in store.results(first.room.id)] == [first.table.id]
    assert store.load(second.table.id).replayed().origin == (first.room.id, first.table.code, 1)
    computer.run(731 * DAY)
    left = {name for name, count in row_counts(store).items() if count}
    assert left == {"calendar", "belongings"}


def test_nothing_is_deleted_unless_the_host_asks(tmp_path, join):
    server = Server(tmp_path, limits={"sync_seconds": 1, "idle_seconds": 1})
    room = server.deal(roof(), PAIR)
    execute(server.db, "UPDATE summaries SET updated = 0")
    execute(server.db, "INSERT INTO calendar VALUES (0, 1e9, 0)")
    execute(server.db, "INSERT INTO rests SELECT id, 2, 0, 0 FROM tables")
    with server:
        join(server, room, ANN).close()
        # It is upkeep that lets an idle room go, so by then that has had its chance.
        eventually(lambda: server.get("/healthz").json()["tables"] == 0)
        assert join(server, room, ANN).view["legal_moves"]


@pytest.mark.parametrize("days", [30, 730])
@pytest.mark.parametrize("restarting", [False, True])
def test_a_wrong_clock_deletes_nothing_even_a_day_before_its_time(
    store, computer, days, restarting
):
    tables = [saved(store)]
    computer.start(days=days)
    computer.run((days - 2) * DAY)
    for error in (HOUR, -HOUR, 31 * DAY, 0, 3 * YEAR, 9 * YEAR, 0, *[-50 * YEAR, 0] * 5):
        computer.error = error
        if restarting:
            computer.start(days=days)
        computer.run(HOUR)
        tables.append(saved(store))
    computer.run(HOUR)
    assert row_counts(store)["tables"] == len(tables)


def test_a_clock_that_stays_years_ahead_for_months_deletes_nothing(store, computer):
    room = saved(store)
    computer.start()
    computer.error = 5 * YEAR
    for _ in range(12):
        computer.start(after=30 * DAY)
    assert computer.has(room)


@pytest.mark.parametrize("error", [0, -20 * YEAR, 20 * YEAR])
def test_old_rooms_go_on_a_laptop_that_runs_one_evening_a_month(store, computer, error):
    computer.error = error
    room = saved(store)
    computer.start()
    computer.error, months = 0, 0
    while computer.has(room) and months < 40:
        computer.start(after=30.5 * DAY)
        months += 1
    assert 24 <= months <= 31


def test_a_persons_key_and_record_outlast_their_rooms(store, computer):
    room, browser = saved(store, played_out("roast")), profiles.Browser(digest(ANN))
    store.run(profiles.add_key, browser, "key", False)
    computer.start()
    computer.run(900 * DAY)
    assert not computer.has(room)
    holders = store.run(profiles.use_key, profiles.Browser("new device"), "key", False).holders
    assert [each.key for each in store.belongings(holders, "game")] == [room.table.id]


def test_processes_that_share_a_database_count_each_day_once(store, computer):
    room = saved(store)
    computer.start()
    other = expiry.Expiry(store.real, 730)
    computer.run(400 * DAY)
    store.wait_for(other.sweep())
    store.execute("UPDATE summaries SET updated = 0")
    computer.run(0)
    assert computer.has(room)


@pytest.mark.parametrize("count", ["'Infinity'", "1e15"])
def test_a_damaged_count_deletes_nothing(store, computer, count):
    room = saved(store)
    computer.start()
    store.execute(f"UPDATE calendar SET watched = {count}")
    computer.run(HOUR)
    assert computer.has(room)
