"""Nobody loses a seat, a turn or the host's controls to bad timing."""

import time

import pytest

from tests.server.running import UNHURRIED, Server, played_out
from tests.server.situations import ANN, BO, CY, DI, DRAWS, PAIR, create, names, person, roof


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    """Its grace outlasts any test."""
    limits = {**UNHURRIED, "grace_seconds": 3600}
    with Server(tmp_path_factory.mktemp("patient"), limits=limits) as server:
        yield server


@pytest.mark.parametrize("link_made_first", [True, False])
def test_a_seat_that_moves_after_rematch_was_tapped_moves_in_the_rematch(
    server, join, link_made_first
):
    table = server.deal(played_out("roast"), PAIR)
    ann, bo, phone = (join(server, table, token) for token in (ANN, BO, CY))
    link = bo.do("transfer", seat=1) if link_made_first else None
    again = ann.do("rematch")["table"]
    link = link or bo.do("transfer", seat=1)
    phone.do("redeem", key=link["url"].partition("#key=")[2])
    phone.do("rename", seat=1, name="Bob")
    assert [join(server, again, token).you["seats"] for token in (BO, CY)] == [[], [1]]
    assert names(join(server, again, CY)) == names(phone) == ["Ann", "Bob"]


def test_a_guest_who_reaches_the_rematch_first_is_not_its_host(patient, join):
    room = patient.deal(played_out("roast"), PAIR)
    ann = join(patient, room, ANN)
    bo = join(patient, join(patient, room, BO).do("rematch")["table"], BO)
    assert not bo.you["host"] and bo.refused("start") == "forbidden"
    ann.close()
    bo.until(lambda bo: bo.you["host"]).do("start")


def test_a_host_who_never_comes_to_the_rematch_does_not_hold_it_up(server, join):
    again = join(server, server.deal(played_out("roast"), PAIR), BO).do("rematch")["table"]
    assert join(server, again, BO).until(lambda bo: bo.you["host"]).do("start")


def test_the_clock_does_not_run_for_a_tv_alone(server, join):
    table = server.deal(roof(), PAIR, clock=1)
    tv = join(server, table, watch=True)
    join(server, table, CY)
    time.sleep(1.3)
    assert (tv.settle().clock, tv.step) == (None, 0)
    join(server, table, BO)
    assert tv.hear("notice")["code"] == "timeout"


def test_the_clock_waits_for_a_page_to_show_the_others_moves_but_only_once(server, join):
    table = server.deal(roof(), PAIR, clock=300)
    ann, bo = join(server, table, ANN), join(server, table, BO)
    bo.do("ready", step=0)
    ann.play(*DRAWS, "end")
    assert bo.settle().clock > 300
    bo.do("ready", step=0)
    assert ann.settle().clock > 300
    bo.do("ready", step=1)
    assert ann.settle().clock <= 300
    heard = len(ann.heard)
    bo.do("ready", step=1)
    assert len(ann.settle().heard) == heard + 1
    assert join(server, table, CY).refused("ready", step=1) == "forbidden"


def test_a_reload_gives_a_rival_no_chance_to_seat_a_bot_or_end_the_game(patient, join):
    room = patient.deal(roof(), PAIR)
    bo = join(patient, room, BO)
    join(patient, room, ANN).close()
    bo.until(lambda bo: bo.you["host"])
    assert "a little longer" in bo.ask("stand_in", seat=0)["message"]
    ended = patient.post(f"/api/tables/{room}/next", BO, json={"game": "roof", "seats": [{}, {}]})
    assert ended.status_code == 403


def test_a_rival_cannot_choose_a_weak_stand_in(server, join):
    ann = join(server, server.deal(roof(), PAIR), ANN)
    ann.until(lambda ann: ann.room["people"][1]["away"])
    ann.do("stand_in", seat=1, bot="random")
    assert ann.table["seats"][1]["bot"] == "medium"
    join(server, ann.table_id, BO).do("stand_in", seat=1, bot="hard")
    ann.ask("stand_in", seat=1, bot="medium")
    assert ann.table["seats"][1]["bot"] == "hard"


def test_freeing_a_seat_frees_only_whom_the_host_meant_and_they_are_told(server, join):
    room = create(server, ANN, {"name": "Ann"}, {})
    ann, cy, di = (join(server, room, token) for token in (ANN, CY, DI))
    cy.do("sit", name="Cy")
    meant = person(ann, "Cy")["id"]
    cy.do("set_seat", seat=1, bot=None)
    di.do("sit", name="Di")
    for stale in (meant, None):
        assert ann.refused("set_seat", seat=1, bot="easy", person=stale) == "stale"
    ann.do("set_seat", seat=1, bot=None, person=person(ann, "Di")["id"])
    assert di.hear("notice")["message"] == "Ann freed Di's seat."
    assert join(server, room, DI).lines[-1]["text"] == "Ann freed Di's seat."


def test_a_repeated_reaction_is_shown_once(server, join):
    table = server.deal(roof(), PAIR)
    ann = join(server, table, ANN)
    for _ in range(2):
        join(server, table, BO).do("react", id="once", name="wow")
    assert sum('"reaction"' in message for message in ann.settle().heard) == 1
