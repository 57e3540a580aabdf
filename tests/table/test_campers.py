import json

import pytest

from fireside.bots.campers import CAMPERS
from fireside.table import thinking
from fireside.table.messages import NewTable, PlayOn
from fireside.table.model import challenge_codes, deals, lineup, openings, seats
from fireside.table.model.changes import Play
from fireside.table.model.results import result_of
from fireside.table.model.roster import Roster
from fireside.table.model.table import new_table
from fireside.table.presentation import replays
from fireside.table.refusals import Refused
from tests.server.running import caller_of, played_out
from tests.table.rooms import Room, in_a_loop, token_of

ANN = caller_of(token_of("Ann"))
FLINT = {"bot": "hard", "camper": "flint"}


def opening(*wanted, name="Ann"):
    return openings.from_form(NewTable(game="roast", seats=[{"name": name}, *wanted]), ANN)


def bots(seating):
    return [(seat.name, seat.bot, seat.camper) for seat in seating.seats if seat.bot]


def test_new_bots_are_campers_who_are_not_at_the_table_and_vary():
    full = opening(*[{"bot": "easy"}] * 6, FLINT, name="ember").seating
    assert bots(full)[-1] == ("Flint", "hard", "flint")
    assert {(name, key) for name, _, key in bots(full)} == {
        (name, key) for key, name in CAMPERS.items() if key != "ember"
    }
    # The chance that these are all alike is one in 8 ** 19.
    assert len({opening({"bot": "easy"}).seating.seats[1].camper for _ in range(20)}) > 1


def test_a_bot_stays_who_it_is_at_any_level_but_random():
    _, room, seating, _ = opening(FLINT, {"bot": "easy", "camper": "ash"}, {})
    roster = Roster(room, seating)
    for level, camper in (("easy", "flint"), ("random", None), ("expert", "flint")):
        seats.set_seat(roster, 1, level)
        assert bots(roster.seating)[0] == ("Flint", level, camper)
    seats.set_seat(roster, 1, "easy", "twig")
    assert bots(roster.seating)[0] == ("Twig", "easy", "twig")
    with pytest.raises(Refused, match="Ash can have only one seat"):
        seats.set_seat(roster, 1, "easy", "ash")
    for level in (None, "random"):
        with pytest.raises(Refused, match="is one of easy"):
            seats.set_seat(roster, 3, level, "smoky")


def test_a_camper_lasts_through_results_replays_files_rematches_and_challenges():
    game = played_out("roast")
    file = json.loads(replays.dump_game(game)) | {
        "players": [{"name": "Ann"}, {"name": "Flint", "bot": "hard-flint"}]
    }
    setup, room, seating, moves = openings.from_saved_game(json.dumps(file).encode(), ANN, 9999)
    table, flint = (
        new_table(setup, seating)[0].next(Play(moves=tuple(moves))),
        ("Flint", "hard", "flint"),
    )
    assert result_of(table).outcome()["players"][1]["camper"] == "flint"
    assert replays.overview(table, room, ANN, "")["seats"][1]["camper"] == "flint"
    assert json.loads(replays.saved_text(table, room, ANN))["players"] == file["players"]
    assert bots(lineup.same_again(room, table, [room.host], [2]).seating) == [flint]
    for level, again in ((None, flint), ("random", ("Flint", "random", None))):
        wanted = PlayOn(move=0, seat=0, level=level)
        assert bots(openings.from_replay(table, wanted, ANN).seating) == [again]
    sent = deals.challenge_from(table, 0)
    plain = sent.model_copy(update={"campers": []})
    for deal, rival in ((sent, flint), (plain, ("Ember", "hard", None))):
        code = challenge_codes.write_code(deal)
        opened = deals.opening_of(challenge_codes.read_code(code), "Bo", ANN)
        assert (code[0], bots(opened.seating)) == ("2", [rival])


def test_a_challenge_of_version_2_still_opens():
    code = (
        "2.eNoti0EKgDAMBP-y5x7UY78iIlGjFForTauI-HdT8Dg7sw82CgyLFOMKg1Q8C-zzGgjzoqLVdYp5_L"
        "FTXF2SDNto7k7y2vcIvLgSVDLJjcFgpnBwqm4v3hvky211F6b6fT8paCaTAAAA"
    )
    opened = deals.opening_of(challenge_codes.read_code(code), "Bo", ANN)
    assert bots(opened.seating) == [("Ember", "medium", None), ("Twig", "easy", "twig")]


def test_the_daily_deal_keeps_its_plain_bots():
    daily = deals.opening_of(deals.Daily(game="roof", day="2026-01-01"), "Ann", ANN)
    assert bots(daily.seating) == [("Ember", "medium", None), ("Flint", "medium", None)]


@in_a_loop
async def test_a_live_table_has_the_camper_think(monkeypatch):
    asked, real = [], thinking.bot_gesture
    monkeypatch.setattr(thinking, "bot_gesture", lambda *how: asked.append(how[1]) or real(*how))
    room = await Room().deal(played_out("roast"), "Ann", "easy")
    wanted = [{"name": "Ann"}, {"bot": "easy", "camper": "twig"}]
    await room.set_next("Ann", game="roast", seats=wanted, first=1)
    ann = await room.enter("Ann")
    await ann.until(lambda: ann.latest["step"])
    assert (asked[0], ann.latest["table"]["seats"][1]["camper"]) == ("easy-twig", "twig")
