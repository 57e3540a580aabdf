"""A table that reaches a limit on its length leaves its room a way on."""

import pytest

import fireside
from fireside.table.model import openings
from fireside.table.presentation.replays import saved_text
from fireside.table.refusals import Refused
from tests.server.running import caller_of
from tests.server.situations import DRAWS, roast, roof
from tests.table.in_memory import open_rooms
from tests.table.rooms import Room, claim, in_a_loop, token_of


async def stopped_room():
    room = await Room(moves_per_game=3).deal(roof(), "Ann", "Bo", clock=30)
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    await ann.do("play", moves=[*DRAWS, "end"])
    assert "Download it" in await bo.refused("play", moves=DRAWS)
    return room, ann, bo


@in_a_loop
async def test_a_stopped_game_can_be_saved_by_its_players_and_played_again():
    room, ann, bo = await stopped_room()
    assert ann.latest["table"]["stopped"] and ann.latest["clock"] is None
    assert "Download it" in await bo.refused("play", moves=DRAWS[:1])
    live = await room.live()
    saved = saved_text(live.table, live.room, caller_of(token_of("Bo")))
    assert len(openings.from_saved_game(saved.encode(), caller_of("anyone"), 3).moves) == 3
    with pytest.raises(Refused, match="players"):
        saved_text(live.table, live.room, caller_of("onlooker"))
    await ann.do("rematch", deal=True)
    again = (await room.enter("Bo")).latest["table"]
    assert (again["status"], again["stopped"]) == ("playing", False) and again["id"] != room.id


@pytest.mark.parametrize(("limit", "stopped"), [(3, True), (1000, False)])
@in_a_loop
async def test_a_stopped_game_goes_on_once_the_limit_is_raised(limit, stopped):
    room, _, _ = await stopped_room()
    room.rooms = open_rooms(room.store, moves_per_game=limit)
    bo = await room.enter("Bo")
    assert bo.latest["table"]["stopped"] == stopped
    assert (await bo.ask("play", moves=DRAWS))["type"] == ("refused" if stopped else "ok")


@in_a_loop
async def test_bots_stop_at_the_limit_and_the_room_is_warned_before():
    game = fireside.new_game("roof", 2, 1)
    room = await Room(moves_per_game=60).deal(game, "Ann", "easy", slow=True)
    ann = await room.enter("Ann")
    await ann.do("stand_in", seat=0, bot="easy")
    await ann.until(lambda: ann.latest["table"]["stopped"])
    news = [line["text"] for each in ann.heard for line in each.get("chat", [])]
    assert len(news) == 2 and all("At move 60 it will be stopped" in each for each in news)
    assert not (await room.live()).table.bots_due


@in_a_loop
async def test_a_game_that_runs_out_of_changes_is_stopped_too():
    room = await Room(changes_per_table=3).deal(roast(), "Ann", "Bo")
    ann = await room.enter("Ann")
    await ann.do("play", moves=["roast mallow"])
    await ann.do("undo")
    assert "Download it" in await ann.refused("play", moves=["end"])
    assert "next game" in await ann.refused("options", hints=False)
    await ann.do("rematch")


@in_a_loop
async def test_a_player_can_be_let_back_in_after_the_tables_changes_have_run_out():
    room = await Room(changes_per_table=3).deal(roof(), "Ann", "Bo")
    ann = await room.enter("Ann")
    for _ in range(2):
        await ann.do("options", hints=not ann.latest["table"]["hints"])
    assert "next game" in await ann.refused("options", hints=False)
    await claim(new := await room.enter("New"), "Bo", ann)
    assert new.latest["you"]["seats"] == [1]
