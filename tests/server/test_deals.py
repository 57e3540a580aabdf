"""What a server adds to daily deals and records. tests/pocket has the routes that it shares."""

import json
from concurrent.futures import ThreadPoolExecutor

from fireside.server.storage import listings
from fireside.table.tokens import new_token
from tests.server.running import Server, execute
from tests.server.test_storage import restore

DAILY = {"game": "roast", "day": "2025-03-01", "name": "Ana"}
KEY = "WiEmpm_P4MovnxYX-886Q8Ijw_7gyFwhIbz5vtz-2HA"
RECORD = {"format": "fireside record", "version": 1}


def test_each_device_gets_one_table_for_a_day_and_nobody_takes_its_bots(server, enter):
    ana, bo = new_token(), new_token()
    with ThreadPoolExecutor(3) as tabs:
        asked = tabs.map(lambda _: server.post("/api/deals", ana, json=DAILY).json()["id"], "abc")
        [table] = set(asked)
    assert server.post("/api/deals", bo, json=DAILY | {"begun": table}).json()["id"] != table
    friend = enter(server, table, bo)
    friend.do("join", name="Bo")
    refusal = friend.ask("knock", person=friend.member["people"][0], seat=1)
    assert "bots keep their seats" in refusal["message"]


def test_a_record_with_no_tables_is_kept_for_as_long_as_a_room(store):
    assert not store.write(listings.make_link, "ana", "key", None)
    assert store.write(listings.make_link, "ana", "key", "{}")
    store.write(listings.expire_links, 0)
    assert store.run(listings.record_in, "key") == "{}"
    store.write(listings.expire_links, 1e12)
    assert store.run(listings.record_in, "key") is None


def test_a_database_of_the_fourth_version_keeps_its_daily_deal_and_record(tmp_path, join):
    restore("database-4.sql", str(tmp_path / "tables.db"))
    with Server(tmp_path, limits={"expiry_days": 999_999}) as server:
        carried = server.post("/api/carry", "f" * 43, json={"key": KEY}).json()
        assert (carried["moved"], json.loads(carried["record"])) == (1, RECORD)
        [listed] = server.get("/api/tables", "f" * 43).json()["tables"]
        moved = DAILY | {"begun": listed["id"]}
        assert server.post("/api/deals", "f" * 43, json=moved).json()["id"] == listed["id"]
        assert join(server, listed["id"], "f" * 43).table["fixed"]["day"] == DAILY["day"]


def test_games_that_a_released_server_finished_are_listed_with_their_results(tmp_path, db):
    restore("database-1-rematches.sql", db)
    with Server(tmp_path, db=db) as server:
        earlier = server.get("/api/rooms", "b" * 43).json()["earlier"]
        assert [each["yours"] for each in earlier] == [[1], [1]]
        outcome = earlier[0]["outcome"]
        assert outcome["deal"] and [each["score"] for each in outcome["players"]] == [18, 9]
        assert "Mended" not in server.log
    assert len(execute(db, "SELECT 1 FROM summaries WHERE result IS NOT NULL")) == 2
