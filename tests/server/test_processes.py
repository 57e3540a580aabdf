"""Several servers on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from fireside.table.tokens import new_token
from tests.server.running import UNHURRIED, Server, eventually, played_out
from tests.server.situations import ANN, BO, CY, DI, DRAWS, PAIR, create, person, roast, roof

pytestmark = pytest.mark.postgres


@contextmanager
def two_servers(folder, db, sync_seconds, **options):
    """They start together, so they also race to migrate the empty database."""
    limits = {**UNHURRIED, "sync_seconds": sync_seconds}
    servers = [Server(folder, db=db, limits=limits, **options) for _ in range(2)]
    with ExitStack() as running:
        with ThreadPoolExecutor() as pool:
            list(pool.map(running.enter_context, servers))
        yield servers
    assert not any("Traceback" in server.log for server in servers)


def drop_listeners(postgres, db):
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    eventually(lambda: postgres.execute(db, f"SELECT count(*) {listeners}") == [(2,)])
    postgres.execute(db, f"SELECT pg_terminate_backend(pid) {listeners}")


def said(guest):
    return [line["text"] for line in guest.lines if line["person"]]


@pytest.fixture(scope="module")
def pair(tmp_path_factory, postgres):
    """Polling is as good as off, so that only notifications can pass these tests."""
    with two_servers(tmp_path_factory.mktemp("pair"), postgres.new_database(), 3600) as servers:
        yield servers


def test_players_on_different_processes_gather_and_play_one_game(pair, join):
    one, other = pair
    table = create(one, ANN, {"name": "Ann"}, {}, first=0)
    ann = join(one, table, ANN)
    bo = join(other, other.get(f"/api/codes/{ann.table['code']}").json()["id"], BO)
    bo.do("sit", name="Bo")
    assert bo.until(lambda bo: bo.table["seats"][0]["connected"]).refused("start") == "forbidden"
    ann.until(lambda ann: ann.table["seats"][1]["connected"]).do("start")
    for player in (ann, bo) * 3:
        player.wait_for_turn().play(*DRAWS, "end")
    assert ann.until(lambda ann: ann.step == 6).view["market"] == bo.view["market"]
    bo.do("react", name="fire")
    assert ann.hear("reaction")["seat"] == 1
    bo.close()
    ann.until(lambda ann: not ann.table["seats"][1]["connected"])


def test_a_process_that_has_not_heard_of_a_change_yet_does_not_refuse_for_that(
    pair, join, postgres
):
    table = create(pair[0], ANN, {"name": "Ann"}, {}, first=1)
    ann, bo = join(pair[0], table, ANN), join(pair[1], table, BO)
    drop_listeners(postgres, pair[0].db)
    bo.do("sit", name="Bo")
    ann.do("start")
    bo.do("play", step=0, moves=[*DRAWS, "end"])
    ann.do("play", step=1, moves=DRAWS)


def test_two_tabs_on_different_processes_move_at_once_and_one_wins(pair, join):
    table = pair[0].deal(roof(), PAIR)
    tabs = [join(server, table, ANN) for server in pair]
    for number, tab in enumerate(tabs):
        tab.send(type="play", id=f"tab-{number}", step=0, moves=["draw deck"])
    answers = [tab.answer(f"tab-{number}").get("code", "ok") for number, tab in enumerate(tabs)]
    assert sorted(answers) == ["ok", "stale"]
    assert [tab.view["hand_sizes"][0] for tab in tabs] == [6, 6]


def test_a_request_repeated_on_another_process_is_applied_once(pair, join):
    table = pair[0].deal(roast(), PAIR)
    tabs = [join(server, table, ANN) for server in pair]
    for tab in tabs:
        tab.send(type="play", id="same", step=0, moves=["roast mallow"])
    assert [tab.answer("same")["type"] for tab in tabs] == ["ok", "ok"]
    tabs[1].do("undo", step=1)
    assert tabs[0].hear("notice")["code"] == "undo"
    assert tabs[0].until(lambda tab: tab.step == 2).view == tabs[1].view


def test_a_notification_says_nothing_of_the_game(pair, join):
    import psycopg

    ann = join(pair[0], pair[0].deal(roof(), PAIR), ANN)
    with psycopg.connect(pair[0].db, autocommit=True) as listening:
        listening.execute("LISTEN fireside")
        ann.play("draw deck")
        heard = (notice.payload.split()[1:] for notice in listening.notifies(timeout=60))
        assert next(note for note in heard if "change" in note) == [ann.table_id, "change", "1.2"]
        heard.close()


def test_a_move_made_while_the_listeners_are_down_still_arrives(pair, join, postgres):
    table = pair[0].deal(roof(), PAIR)
    ann, bo = join(pair[0], table, ANN), join(pair[1], table, BO)
    drop_listeners(postgres, pair[0].db)
    ann.play(*DRAWS, "end")
    bo.wait_for_turn().play("draw deck")
    ann.until(lambda ann: ann.step == 2)


def test_while_the_database_restarts_players_are_told_and_then_play_resumes(pair, join, postgres):
    table = pair[0].deal(roof(), PAIR)
    ann, bo = join(pair[0], table, ANN), join(pair[1], table, BO)
    move = {"id": "during", "step": 0, "moves": [*DRAWS, "end"]}
    postgres.stop()
    try:
        answer = ann.ask("play", **move)
        assert answer["code"] == "unavailable" and "Your game is safe" in answer["message"]
        assert pair[0].get("/healthz").status_code == 503
        assert ann.settle().step == 0
    finally:
        postgres.start()
    ann.do("play", **move)
    bo.wait_for_turn().play("draw deck")
    assert ann.until(lambda ann: ann.step == 2).view["hand_sizes"] == [7, 2]


@pytest.mark.parametrize("waiting_for", ["a bot", "the clock"])
def test_when_the_process_playing_a_turn_dies_another_plays_it_once(
    tmp_path, postgres, join, waiting_for
):
    db = postgres.new_database()

    def processes(count):
        names = {name for (name,) in postgres.execute(db, "SELECT process FROM presence")}
        return names if len(names) == count else None

    with two_servers(tmp_path, db, sync_seconds=1, pace=1) as servers:
        second, clock = ("easy", None) if waiting_for == "a bot" else (PAIR[1], 2)
        table = servers[0].deal(roast(), [PAIR[0], second])
        tabs = [join(servers[0], table, ANN)]
        [first_name] = eventually(lambda: processes(1))
        tabs.append(join(servers[1], table, ANN))
        # The process whose name sorts first is the one that plays.
        playing = int(min(eventually(lambda: processes(2))) != first_name)
        survivor = tabs[1 - playing]
        survivor.do("options", clock=clock)
        survivor.play("end")
        servers[playing].kill()
        survivor.wait_for_turn().do("options", clock=None)
        fresh = join(servers[1 - playing], table, CY)
        assert [event["seat"] for event in fresh.log if event["kind"] == "turn"] == [0, 1, 0]
        assert fresh.step == survivor.step


def test_a_room_is_one_room_on_every_process(pair, join):
    one, other = pair
    room = one.deal(played_out("roast"), PAIR)
    ann, bo, phone = join(one, room, ANN), join(other, room, BO), join(one, room, CY)
    for guest in (ann, phone):
        guest.until(lambda me: me.room["people"][1]["connected"])
    assert phone.refused("knock", person=person(phone, "Bo")["id"]) == "forbidden"
    tabs = [join(server, room, BO) for server in pair]
    for tab in tabs:
        tab.do("say", id="once", text="Again?")
        tab.do("react", id="one-reaction", name="wow")
    laptop = join(other, room, ANN).until(lambda me: me.room["people"][1]["connected"])
    for guest in (ann, laptop):
        guest.send(type="rematch", id="again", deal=True)
    assert ann.answer("again")["table"] == laptop.answer("again")["table"]
    assert sum('"type":"reaction"' in message for message in ann.heard) == 1
    bo.close()
    for tab in tabs:
        tab.close()
    ann, phone = join(other, room, ANN), join(one, room, CY)
    assert ann.table["status"] == phone.table["status"] == "playing"
    for guest in (ann, phone):
        guest.until(lambda me: me.room["people"][1]["away"])
    phone.do("knock", person=person(phone, "Bo")["id"])
    [knock] = ann.until(lambda ann: ann.room["knocks"]).room["knocks"]
    listed = {each["id"]: each for each in other.get("/api/rooms", ANN).json()["rooms"]}
    assert listed[ann.table["id"]]["knocking"] == ["Bo"]
    ann.do("answer", knock=knock["id"], yes=True)
    assert phone.until(lambda phone: phone.you["seats"] == [1]).view["hand"]
    ann.do("say", text="Is that you?")
    phone.until(lambda phone: "Is that you?" in said(phone))
    assert said(phone) == ["Is that you?"]
    bo = join(other, room, BO)
    bo.do("undo_claim", person=bo.member["lost"][0])
    phone.until(lambda phone: not phone.you["seats"])
    assert (bo.you["seats"], said(bo)) == ([1], ["Again?", "Is that you?"])


def test_lines_and_moves_sent_to_both_processes_at_once_all_stand(pair, join):
    rooms = [pair[0].deal(roof(), PAIR) for _ in range(4)]
    # Each process has a move in two rooms and a line in the other two, to save together.
    guests = [
        (join(pair[n % 2], room, ANN), join(pair[1 - n % 2], room, BO))
        for n, room in enumerate(rooms)
    ]
    for ann, bo in guests:
        bo.send(type="say", id="bo", text="One")
        ann.send(type="play", id="move", step=0, moves=DRAWS)
        ann.send(type="say", id="ann", text="Two")
    for ann, bo in guests:
        answers = (bo.answer("bo"), ann.answer("move"), ann.answer("ann"))
        assert [each["type"] for each in answers] == ["ok"] * 3
        for guest in (ann, bo):
            guest.until(lambda me: me.step == 1 and len(me.lines) == 2)
        assert ann.lines == bo.lines


def test_the_next_game_chosen_on_one_process_is_announced_on_the_other(pair, join):
    room = pair[0].deal(played_out("roast"), PAIR)
    ann, bo, di = join(pair[0], room, ANN), join(pair[1], room, BO), join(pair[1], room, DI)
    ann.until(lambda ann: ann.room["people"][1]["connected"])
    form = {"game": "roof", "seats": [{"person": each["id"]} for each in ann.room["people"]]}
    di.do("join", name="Di")
    following = pair[0].post(f"/api/tables/{room}/next", ANN, json=form).json()["id"]
    assert bo.until(lambda bo: bo.table["rematch"]).table["rematch"] == following
    bo = join(pair[1], room, BO)
    assert (bo.table["id"], bo.table["game"], bo.you["seat"]) == (following, "roof", 1)
    assert {each["name"] for each in bo.room["people"]} == {"Ann", "Bo", "Di"}


def test_the_owner_of_one_process_is_the_owner_on_the_other(pair, join):
    one, other = pair
    room = one.deal(played_out("roast"), PAIR)
    phone = join(one, room, CY)
    phone.do("knock", person=person(phone, "Ann")["id"])
    assert not join(other, room, DI, owner="a guess").member["server_owner"]
    owner = eventually(
        lambda: (me := join(other, room, DI, owner=one.owner_key)).member["server_owner"] and me
    )
    owner.do("answer", knock=owner.room["knocks"][0]["id"], yes=True)
    assert phone.until(lambda phone: phone.you["seats"]).member["owner"]


def test_a_key_and_a_signing_out_reach_sockets_on_the_other_process(pair, join):
    one, other = pair
    laptop, phone = new_token(), new_token()
    room = one.deal(roof(), [("Ann", laptop), PAIR[1]])
    watching = join(other, room, phone)
    key = one.post("/api/key", laptop, json={}).json()["key"]
    assert one.post("/api/carry", phone, json={"key": key}).json()["moved"] == 1
    watching.until(lambda me: me.you["seats"] == [0]).play("draw deck")
    devices = one.get("/api/devices", laptop).json()["devices"]
    [device] = [each["id"] for each in devices if not each["this"]]
    one.request("DELETE", f"/api/devices/{device}", laptop)
    watching.until(lambda me: not me.you["seats"])
    assert watching.refused("play", step=1, moves=["draw deck"]) == "forbidden"
    assert other.get("/api/tables", phone).json()["tables"] == []
