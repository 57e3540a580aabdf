"""Unused rooms go in the end, and no wrong clock makes them go early."""

import time
from types import SimpleNamespace

import pytest

from fireside.server.storage import expiry, listings, peers
from fireside.table.model.records import Play
from fireside.table.model.stored import Conflict
from fireside.table.model.table import next_table
from fireside.table.tokens import digest
from tests.server.running import played_out
from tests.server.situations import ANN, DRAWS
from tests.server.stores import row_counts, saved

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

    def has(self, table):
        return self.store.find_code(table.code) is not None


@pytest.fixture
def computer(store, monkeypatch):
    return Computer(store, monkeypatch)


def test_an_unused_room_goes_on_time_is_logged_and_leaves_no_row(store, computer, caplog):
    old = [saved(store) for _ in range(25)]
    if store.real.shared:
        store.run(peers.publish_presence, "process", {old[0].id: ["holder"]})
    computer.start()
    computer.run(729 * DAY)
    store.save([old[1].next(Play(moves=DRAWS))])
    assert row_counts(store)["tables"] == 25
    computer.run(2 * DAY)
    assert list(store.versions([table.id for table in old])) == [old[1].id]
    assert len(caplog.records) == 24 and old[0].id[:8] in caplog.text
    assert old[0].id not in caplog.text
    with pytest.raises(Conflict):
        store.save([old[2].next(Play(moves=DRAWS))])
    computer.run(731 * DAY)
    assert [name for name, count in row_counts(store).items() if count] == ["calendar"]


def test_a_room_keeps_its_oldest_game_for_as_long_as_it_is_used(store, computer):
    first = saved(store, played_out("roast"))
    [second] = next_table(first, first.setup, first.seating)
    store.save([first.next(first.seating.but(rematch=second.id)), second])
    store.run(listings.make_link, digest(ANN), "key")
    computer.start()
    computer.run(700 * DAY)
    store.save([second.say("Still here")])
    computer.run(700 * DAY)
    assert [each.table_id for each in store.results(first.id)] == [first.id]
    assert store.load(second.id).replayed().origin == (first.id, first.code, 1)
    assert store.run(listings.take_link, "key", "taker") == digest(ANN)
    computer.run(731 * DAY)
    assert [name for name, count in row_counts(store).items() if count] == ["calendar"]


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
    table = saved(store)
    computer.start()
    computer.error = 5 * YEAR
    for _ in range(12):
        computer.start(after=30 * DAY)
    assert computer.has(table)


@pytest.mark.parametrize("error", [0, -20 * YEAR, 20 * YEAR])
def test_old_rooms_go_on_a_laptop_that_runs_one_evening_a_month(store, computer, error):
    computer.error = error
    table = saved(store)
    computer.start()
    computer.error, months = 0, 0
    while computer.has(table) and months < 40:
        computer.start(after=30.5 * DAY)
        months += 1
    assert 24 <= months <= 31


def test_a_link_that_carries_only_a_record_goes_by_the_same_count(store, computer):
    computer.start()
    computer.run(900 * DAY)
    store.run(listings.make_link, "holder", "key", "record")
    computer.error = 5 * YEAR
    computer.run(HOUR)
    assert store.run(listings.record_in, "key") == "record"
    computer.run(900 * DAY)
    assert store.run(listings.record_in, "key") is None


def test_processes_that_share_a_database_count_each_day_once(store, computer):
    table = saved(store)
    computer.start()
    other = expiry.Expiry(store.real, 730)
    computer.run(400 * DAY)
    store.wait_for(other.sweep())
    store.execute("UPDATE summaries SET updated = 0")
    computer.run(0)
    assert computer.has(table)


@pytest.mark.parametrize("count", ["'Infinity'", "1e15"])
def test_a_damaged_count_deletes_nothing(store, computer, count):
    table = saved(store)
    computer.start()
    store.execute(f"UPDATE calendar SET watched = {count}")
    computer.run(HOUR)
    assert computer.has(table)
