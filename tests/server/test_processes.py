"""Several servers on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from tests.server.running import UNHURRIED, Server, eventually, played_out
from tests.server.situations import ANN, BO, CY, DRAWS, PAIR, create, person, roast, roof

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
        assert next(note for note in heard if "change" in note) == [ann.table_id, "change", "2"]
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


def test_a_room_is_one_room_on_every_process(pair, enter):
    one, other = pair
    room = one.deal(played_out("roast"), PAIR)
    ann, bo, phone = enter(one, room, ANN), enter(other, room, BO), enter(one, room, CY)
    for guest in (ann, phone):
        guest.until(lambda me: me.room["people"][1]["connected"])
    assert phone.refused("knock", person=person(phone, "Bo")["id"]) == "forbidden"
    for server in pair:
        tab = enter(server, room, BO)
        tab.do("say", id="once", text="Again?")
        tab.do("react", id="one-reaction", name="wow")
    for guest in (ann, bo):
        guest.send(type="rematch", id="again", deal=True)
    assert ann.answer("again")["table"] == bo.answer("again")["table"]
    assert sum('"type":"reaction"' in message for message in ann.heard) == 1
    ann, phone = enter(other, room, ANN), enter(one, room, CY)
    phone.do("knock", person=person(phone, "Bo")["id"])
    [knock] = ann.until(lambda ann: ann.room["knocks"]).room["knocks"]
    ann.do("answer", knock=knock["id"], yes=True)
    phone.until(lambda phone: phone.you["seats"] == [1])
    assert [line["text"] for line in phone.lines if line["person"]] == ["Again?"]
