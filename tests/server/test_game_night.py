"""Undo, hints, pass-and-play, the TV, the clock and reactions."""

from itertools import pairwise

from tests.server.running import Server, execute
from tests.server.situations import ANN, BO, CY, DRAWS, LINE, PAIR, create, roast, roof


def test_undo_takes_back_a_whole_gesture_on_every_screen(server, join):
    table = server.deal(roof(), PAIR)
    ann, bo = join(server, table, ANN), join(server, table, BO)
    ann.play(*DRAWS)
    before = ann.view
    ann.play(*LINE)
    assert ann.can_undo and not bo.settle().can_undo
    assert bo.refused("undo", step=2) == "forbidden"
    ann.do("undo", step=2)
    assert (ann.view, ann.step, ann.can_undo) == (before, 3, False)
    assert bo.hear("notice")["message"] == "Ann took a move back."
    assert bo.settle().view["hand_sizes"] == before["hand_sizes"]
    assert not any(event["move"] > 2 for event in bo.log)


def test_a_request_from_before_an_undo_is_stale_though_the_table_looks_the_same(server, join):
    ann = join(server, server.deal(roast(), PAIR), ANN)
    ann.play("roast mallow")
    ann.do("undo", id="once", step=1)
    ann.do("undo", id="once", step=1)
    assert ann.refused("play", step=0, moves=["roast mallow"]) == "stale"
    assert ann.step == 2


def test_several_gestures_come_back_one_at_a_time(server, join):
    ann = join(server, server.deal(roast(), PAIR), ANN)
    views = []
    for move in ("use zippy", "roast mallow"):
        views.append(ann.view)
        ann.play(move)
    while views:
        ann.do("undo", step=ann.step)
        assert ann.view == views.pop()
    assert ann.refused("undo", step=ann.step) == "forbidden"


def test_nothing_is_undone_once_a_card_is_seen_or_the_turn_has_passed(server, join):
    for gesture in (["swap zippy"], ["use zippy", "swap mallow", "roast mallow"], ["end"]):
        ann = join(server, server.deal(roast(), PAIR), ANN)
        ann.play(*gesture)
        assert not ann.can_undo
        assert ann.refused("undo", step=1) == "forbidden"


def test_a_hint_is_a_legal_move_with_a_reason_and_never_changes_the_deal(server, join):
    game = roast()
    ann = join(server, server.deal(game, PAIR), ANN)
    hint = ann.do("hint", step=0)
    assert hint["move"] in ann.view["legal_moves"] and hint["reason"] and hint["step"] == 0
    ann.play("swap mallow mallow")
    game.play("swap mallow mallow")
    assert ann.view == game.observe(0).to_dict()


def test_hints_are_for_the_seat_to_act_and_only_the_host_turns_them_off(server, join):
    table = server.deal(roof(), PAIR, clock=300)
    ann, bo = join(server, table, ANN), join(server, table, BO)
    assert bo.refused("hint", step=0) == "forbidden"
    assert bo.refused("options", hints=False) == "forbidden"
    ann.do("options", hints=False)
    assert (ann.table["hints"], ann.table["clock"]) == (False, 300)
    assert ann.refused("hint", step=0) == "forbidden"


def test_pass_and_play_shows_a_hand_only_once_it_is_asked_for(server, join):
    table = create(server, ANN, {"name": "Ann"}, {"name": "Bo"}, game="roast", first=1)
    device = join(server, table, ANN)
    assert (device.you["seats"], device.you["seat"], device.view["hand"]) == ([0, 1], None, None)
    assert device.refused("play", step=0, moves=["end"]) == "forbidden"
    device.do("look", seat=1)
    device.play("end")
    assert (device.view["seat"], device.view["legal_moves"]) == (1, [])
    assert join(server, table, ANN, seat=0).view["seat"] == 0
    assert join(server, table, CY, seat=0).view["seat"] is None


def test_the_tv_shows_the_code_and_no_hand_even_on_a_players_device(server, join):
    tv = join(server, server.deal(roof(), PAIR), ANN, watch=True)
    assert (tv.view["hand"], tv.you) == (None, {"seats": [], "seat": None, "host": False})
    assert len(tv.table["code"]) == 6 and not tv.table["seats"][0]["connected"]
    assert tv.refused("play", step=0, moves=["draw deck"]) == "forbidden"


def test_when_the_clock_runs_out_a_bot_plays_that_turn_and_no_more(server, join):
    table = server.deal(roof(), PAIR, clock=1)
    ann = join(server, table, ANN)
    ann.do("ready", step=0)
    assert ann.clock == 1
    assert ann.hear("notice")["code"] == "timeout"
    ann.until(lambda ann: ann.view["turn"] == 1)
    assert sum('"timeout"' in message for message in ann.heard) == 1
    assert ann.table["seats"][0]["bot"] is None
    assert "Bo" in ann.hear("notice")["message"]
    ann.do("options", clock=None)
    assert ann.clock is None


def test_bots_pause_between_gestures_and_rest_while_nobody_is_there(tmp_path, join):
    with Server(tmp_path, pace=1) as server:
        unwatched, watched = (server.deal(roof(turn=1), [PAIR[0], "easy"]) for _ in range(2))
        assert server.get(f"/api/tables/{unwatched}/replay").status_code == 403
        join(server, watched, ANN).wait_for_turn()
        query = "SELECT at FROM changes WHERE kind = 'play' AND table_id = :id ORDER BY version"
        times = [at for (at,) in execute(server.db, query, id=watched)]
        assert len(times) >= 3 and all(later - at > 0.45 for at, later in pairwise(times))
        assert execute(server.db, query, id=unwatched) == []


def test_a_reaction_reaches_the_table_but_only_from_a_player(server, join):
    table = server.deal(roof(), PAIR)
    bo, cy = join(server, table, BO), join(server, table, CY)
    bo.do("react", name="wow")
    assert cy.hear("reaction") == {"type": "reaction", "seat": 1, "name": "wow"}
    assert cy.refused("react", name="wow") == "forbidden"
    assert bo.refused("react", name="<b>") == "invalid"
