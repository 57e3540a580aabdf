"""Things going wrong: no move is lost, and no table harms another."""

import json
import os
import random
import secrets
import sys
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import psutil
import pytest
from websockets.exceptions import WebSocketException

from fireside.table.tokens import new_token
from tests.server.guests import Guest
from tests.server.running import Server, eventually, execute, has_ended, played_out
from tests.server.situations import ANN, BO, CY, DI, DRAWS, PAIR, create, person, roast, roof

# FIRESIDE_KILLS=50 is the full trial.
KILLS = int(os.environ.get("FIRESIDE_KILLS", "2"))


class Persistent:
    """Plays as fast as it can, and like the page sends a move again until it is answered."""

    def __init__(self, server, rival, seed):
        self.server, self.rival, self.random = server, rival, random.Random(seed)
        self.acknowledged = defaultdict(list)
        self.unanswered = None

    @property
    def moves(self):
        return sum(map(len, list(self.acknowledged.values())))

    def play_until(self, stop):
        table = None
        # After a failure the server may be gone for good.
        while not stop.is_set() or (self.unanswered and self.server.process.is_alive()):
            with suppress(OSError, WebSocketException, httpx.TransportError):
                table = table or create(self.server, ANN, {"name": "Ann"}, self.rival)
                with Guest(self.server, table, ANN) as guest:
                    table = None if self._play(guest, stop) else table
            time.sleep(0.02)

    def _play(self, guest, stop):
        while self.unanswered or not stop.is_set():
            if self.unanswered is None:
                guest.until(lambda me: me.view["over"] or me.view["to_act"] in me.you["seats"])
                if guest.view["over"]:
                    return True
                if not guest.view["legal_moves"]:
                    guest.do("look", seat=guest.view["to_act"])
                move = self.random.choice(guest.view["legal_moves"])
                self.unanswered = {"id": secrets.token_hex(6), "step": guest.step, "moves": [move]}
            elif guest.view["to_act"] in guest.you["seats"]:
                guest.do("look", seat=guest.view["to_act"])
            guest.do("play", **self.unanswered)
            self.acknowledged[guest.table_id] += self.unanswered["moves"]
            self.unanswered = None
        return False


@pytest.mark.timeout(120 + 20 * KILLS)
def test_kill_9_under_load_loses_no_acknowledged_move_and_doubles_none(tmp_path, db):
    chance, stop = random.Random(9), threading.Event()
    # One table in four has a bot, whose worker dies with the server.
    rivals = [{"name": "Bo"}] * 3 + [{"bot": "easy"}]
    with Server(tmp_path, db=db) as server, ThreadPoolExecutor() as pool:
        players = [Persistent(server, rival, seed) for seed, rival in enumerate(rivals)]
        playing = [pool.submit(player.play_until, stop) for player in players]

        def each_moves_again():
            for player, before in [(player, player.moves) for player in players[:3]]:
                eventually(lambda p=player, b=before: p.moves > b or any(f.done() for f in playing))

        try:
            for _ in range(KILLS):
                each_moves_again()
                time.sleep(chance.uniform(0, 0.4))
                workers = server.workers()
                server.kill()
                server.start()
                assert eventually(lambda workers=workers: all(map(has_ended, workers)))
            each_moves_again()
            ended_early = [future.result() for future in playing if future.done()]
        finally:
            stop.set()
        assert not ended_early
        for future in playing:
            future.result()
    stored = defaultdict(list)
    query = "SELECT table_id, data FROM changes WHERE request IS NOT NULL ORDER BY version"
    for table, data in execute(db, query):
        stored[table] += json.loads(data)["moves"]
    assert stored == {table: m for player in players for table, m in player.acknowledged.items()}
    print(f"{KILLS} kills, {sum(player.moves for player in players)} acknowledged moves")


def test_kill_9_loses_nothing_of_a_room_or_its_people(tmp_path, db, join):
    laptop, phone, lost = (new_token() for _ in range(3))
    with Server(tmp_path, db=db) as server:
        room = server.deal(played_out("roast"), [("Ann", laptop), PAIR[1]])
        key = server.post("/api/key", laptop, json={}).json()["key"]
        for token in (phone, lost):
            server.post("/api/carry", token, json={"key": key})
        last_added = server.get("/api/devices", laptop).json()["devices"][-1]
        server.request("DELETE", f"/api/devices/{last_added['id']}", laptop)
        ann, borrower, di = (
            join(server, room, phone),
            join(server, room, CY),
            join(server, room, DI),
        )
        borrower.do("knock", person=person(borrower, "Bo")["id"])
        ann.do("answer", knock=ann.settle().room["knocks"][0]["id"], yes=True)
        ann.do("say", id="once", text="Again?")
        following = ann.do("rematch", deal=True)["table"]
        ann.close()
        di.until(lambda di: not di.room["people"][0]["connected"])
        di.do("knock", person=person(di, "Ann")["id"])
        server.kill()
        server.start()
        assert join(server, room, DI).member["knock"] == di.member["knock"] is not None
        assert join(server, room, lost).you["seats"] == []
        assert (
            join(server, room, BO).member["lost"] == join(server, room, CY).member["people"] != []
        )
        ann = join(server, room, phone)
        ann.do("say", id="once", text="Again?")
        assert (ann.table["id"], ann.table["status"], ann.you["seat"]) == (following, "playing", 0)
        assert [line["text"] for line in ann.lines if line["person"]] == ["Again?"]
        assert len(server.get("/api/me/record", phone).json()["games"]) == 1


@contextmanager
def full_disk(server):
    if server.db.startswith("postgresql"):
        execute(
            server.db,
            "CREATE FUNCTION full_disk() RETURNS trigger LANGUAGE plpgsql AS "
            "$$ BEGIN RAISE disk_full USING MESSAGE = 'No space left on device'; END $$",
        )
        # The second of a move's two writes, so that the first has to be rolled back.
        trigger = "full_disk BEFORE UPDATE ON summaries EXECUTE FUNCTION full_disk()"
        execute(server.db, f"CREATE TRIGGER {trigger}")
        yield
        execute(server.db, "DROP FUNCTION full_disk CASCADE")
        return
    if sys.platform != "linux":
        pytest.skip("only Linux can limit a running process's files")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (2000, usual[1]))
    yield
    process.rlimit(psutil.RLIMIT_FSIZE, usual)


def test_on_a_full_disk_players_are_told_nothing_is_half_done_and_play_resumes(tmp_path, db, join):
    with Server(tmp_path, db=db) as server:
        ann = join(server, server.deal(roof(), PAIR), ANN)
        bots_turn = server.deal(roof(turn=1), [PAIR[0], "easy"])
        move = {"id": "full", "step": 0, "moves": DRAWS}
        with full_disk(server):
            answer = ann.ask("play", **move)
            assert answer["code"] == "unavailable" and "try again" in answer["message"]
            assert join(server, ann.table_id, ANN).view == ann.view == roof().observe(0).to_dict()
            waiting = join(server, bots_turn, ANN)
            assert waiting.hear("notice")["code"] == "unavailable"
            assert [server.get("/healthz").status_code for _ in range(2)] == [503, 503]
        assert server.get("/healthz").status_code == 200
        ann.do("play", **move)
        assert (ann.step, ann.view["hand_sizes"][0]) == (1, 7)
        assert not waiting.wait_for_turn().view["over"]
    assert "The database failed" in server.log and "Traceback" not in server.log


def test_a_client_that_never_reads_is_dropped_and_delays_nobody(server, join):
    table = server.deal(roast(), PAIR)
    ann, deaf = join(server, table, ANN), join(server, table, BO, socket={"max_queue": 1})
    ann.until(lambda ann: ann.table["seats"][1]["connected"])
    for _ in range(100):
        if not ann.table["seats"][1]["connected"]:
            break
        for _ in range(100):
            deaf.send(type="look", id="again", seat=1)
        ann.play("roast mallow")
        ann.do("undo", step=ann.step)
    ann.until(lambda ann: not ann.table["seats"][1]["connected"]).play("end")
    assert join(server, table, BO).view["legal_moves"]


def test_a_crashed_bot_worker_is_replaced_and_its_turn_is_played(tmp_path, join):
    with Server(tmp_path, think=0.5) as server:
        people = join(server, server.deal(roast(), PAIR), ANN)
        ann = join(server, server.deal(roof(), [PAIR[0], "hard"]), ANN)
        ann.play(*DRAWS, "end")
        ann.until(lambda ann: ann.step == 2)
        for worker in server.workers():
            worker.kill()
        people.play("end")
        assert ann.wait_for_turn().view["turn"] == 0
        ann.play(*DRAWS, "end")
        assert ann.wait_for_turn().view["turn"] == 0
        assert server.workers()
    assert "A worker for bots failed" in server.log


def test_a_damaged_table_says_so_and_harms_no_other(server, join):
    damaged, sound = (server.deal(roof(), PAIR) for _ in range(2))
    execute(server.db, "UPDATE changes SET data = '{' WHERE table_id = :id", id=damaged)
    assert join(server, damaged, ANN).greeting["code"] == "damaged"
    assert server.get(f"/api/tables/{damaged}/replay").json()["code"] == "damaged"
    assert sound in [each["id"] for each in server.get("/api/tables", ANN).json()["tables"]]
    join(server, sound, ANN).play("draw deck")
    assert damaged[:8] in server.log and damaged not in server.log


@pytest.mark.parametrize("finished", [False, True])
def test_a_room_is_told_of_a_damaged_move_and_plays_again(server, join, finished):
    table = server.deal(played_out("roast", until=lambda g: not finished and g.move_count), PAIR)
    execute(
        server.db, "UPDATE changes SET data = '{' WHERE version = 2 AND table_id = :id", id=table
    )
    ann = join(server, table, ANN)
    assert ann.table["stopped"] and ann.table["damaged"] and table[:8] in server.log
    assert "damaged" in ann.ask("play", step=ann.step, moves=["end"])["message"]
    assert server.get(f"/api/tables/{table}/replay").json()["code"] == "damaged"
    assert server.get(f"/api/tables/{table}/saved", ANN).json()["moves"] == []
    following = ann.do("rematch")["table"]
    bo = join(server, table, BO)
    assert (bo.table["id"], bo.table["damaged"], bo.you["seat"]) == (following, False, 1)
    assert server.get(f"/api/tables/{table}/tally").json()["played"] == finished
    kept = execute(server.db, "SELECT data FROM changes WHERE table_id = :id", id=table)
    assert ("{",) in kept


def test_a_database_that_has_lost_its_latest_moves_is_followed_and_not_damaged(server, join):
    ann = join(server, server.deal(roof(), PAIR), ANN)
    ann.play("draw deck")
    for rewind in (
        "DELETE FROM changes WHERE version = 2 AND",
        "UPDATE summaries SET version = 1 WHERE",
    ):
        execute(server.db, f"{rewind} table_id = :id", id=ann.table_id)
    with suppress(WebSocketException):
        ann.send(type="play", id="next", step=1, moves=["draw deck"])
    assert ann.hear("refused")["code"] == "unavailable"
    ann = join(server, ann.table_id, ANN)
    assert ann.step == 0
    ann.play(*DRAWS)
