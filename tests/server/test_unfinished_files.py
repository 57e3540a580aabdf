"""An unfinished game's file shows every hand, so it is only for someone alone with the bots."""

import pytest

import fireside
from tests.server import situations
from tests.server.situations import ANN, BO, PAIR, create


def saved(server, table, token):
    return server.get(f"/api/tables/{table}/saved", token)


def test_only_the_one_player_gets_the_file_and_it_carries_on_from_there(server, join):
    table = server.deal(situations.roast(), [("Ann", ANN), "easy"])
    ann = join(server, table, ANN)
    ann.play("roast mallow")
    assert [saved(server, table, token).status_code for token in (None, BO)] == [403, 403]
    record = fireside.parse_game(saved(server, table, ANN).content)
    assert record.game.observe(0).to_dict() == ann.view
    assert [player.bot for player in record.players] == [None, "easy"]


@pytest.mark.parametrize("other", [BO, ANN], ids=["elsewhere", "sharing"])
def test_nobody_gets_it_where_another_person_has_a_seat_even_left_to_a_bot(server, join, other):
    table = server.deal(situations.roast(), [PAIR[0], ("Bo", other)])
    assert saved(server, table, ANN).status_code == 403
    join(server, table, other).do("stand_in", seat=1)
    assert [saved(server, table, token).status_code for token in (ANN, other)] == [403, 403]


def test_a_host_with_no_seat_gets_it_only_if_nobody_has_one(server, join):
    table = create(server, ANN, {}, {"bot": "easy"}, first=0)
    assert saved(server, table, ANN).status_code == 403
    join(server, table, BO).do("sit", name="Bo")
    join(server, table, ANN).do("start")
    assert [saved(server, table, token).status_code for token in (ANN, BO)] == [403, 200]
    bots = create(server, ANN, {"bot": "easy"}, {"bot": "easy"})
    assert [saved(server, bots, token).status_code for token in (ANN, BO)] == [200, 403]
