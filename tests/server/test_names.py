"""Names that a reader could mistake for one another, or for the reader."""

import pytest

import fireside
from fireside.core.saved_game import dump_game
from tests.server.situations import ANN, BO, create


def names(guest):
    return [seat["name"] for seat in guest.table["seats"]]


@pytest.mark.parametrize("twin", ["Zoe\u0308", "Z\u200boë", "ZOË"])
def test_a_name_that_looks_like_another_gets_a_number(server, join, twin):
    table = create(server, ANN, {"name": "Zoë"}, {}, {"name": "Cy"})
    bo = join(server, table, BO)
    bo.do("sit", name=twin)
    assert names(bo)[1].endswith(" 2")
    bo.do("rename", seat=1, name="C\u200by")
    assert names(bo)[1].endswith(" 2")


def test_joiners_stay_in_the_names_that_need_them(server, join):
    wanted = ["علی\u200cرضا", "👩\u200d🚀"]
    table = create(server, ANN, *({"name": name} for name in wanted))
    assert names(join(server, table, ANN)) == wanted


def test_a_saved_games_players_are_told_apart_from_each_other_and_from_you(server, join):
    players = [fireside.Player("You"), fireside.Player("Zoë"), fireside.Player("Z\u200boë")]
    saved = dump_game(fireside.new_game("roof", 3, seed=1), players)
    table = server.post("/api/saved", ANN, content=saved).json()["id"]
    first, second, third = names(join(server, table, ANN))
    assert (first, second, third[-2:]) == ("Player 1", "Zoë", " 2")


def test_no_sentence_calls_a_rival_you(server, join):
    table = create(server, ANN, {"name": "you"}, {}, game="roast", first=0)
    ann, bo = join(server, table, ANN), join(server, table, BO)
    bo.do("sit", name="YOU")
    ann.do("start")
    ann.play(ann.view["legal_moves"][0])
    told = [event["text"] for event in bo.until(lambda bo: bo.step == 1).events if event["text"]]
    assert names(bo) == ["Player 1", "Player 2"] and any("Player 1" in each for each in told)
