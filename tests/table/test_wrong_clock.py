"""A wrong calendar neither stalls a table nor costs anyone a turn or a right."""

import asyncio
import time

import pytest

from tests.server.situations import DRAWS, roof
from tests.table.rooms import Room, claim, id_of, in_a_loop

HOUR, DAY, YEARS = 3600, 86_400, 3 * 365 * 86_400
wrong_either_way = pytest.mark.parametrize("error", [-YEARS, -HOUR, HOUR, YEARS])


@pytest.fixture
def set_clock(monkeypatch):
    """Makes this process's calendar wrong by so many seconds."""
    right = time.time
    return lambda error: monkeypatch.setattr(time, "time", lambda: right() + error)


@wrong_either_way
@in_a_loop
async def test_bots_play_on_after_a_restart(set_clock, error):
    room = await Room().deal(roof(turn=1), "Ann", "easy")
    set_clock(error)
    ann = await room.enter("Ann")
    await asyncio.wait_for(ann.until(lambda: ann.latest["view"]["to_act"] == 0), 30)


@wrong_either_way
@pytest.mark.parametrize("running", [False, True])
@in_a_loop
async def test_a_turn_keeps_its_time_and_nobody_is_hurried(set_clock, error, running):
    room = await Room().deal(roof(), "Ann", "Bo", clock=300)
    set_clock(0 if running else error)
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    set_clock(error)
    await ann.do("ready", step=0)
    await ann.do("play", moves=DRAWS)
    assert 240 < ann.latest["clock"] <= 300
    assert "a little longer" in await bo.refused("stand_in", seat=0)
    await ann.do("play", moves=["end"])
    await bo.do("ready", step=bo.latest["step"])
    set_clock(0)
    await bo.do("look", seat=1)
    assert 240 < bo.latest["clock"] <= 300


@in_a_loop
async def test_someone_who_keeps_the_table_waiting_can_still_be_stood_in_for(set_clock):
    room = await Room(patience_seconds=0).deal(roof(), "Ann", "Bo")
    _, bo = await room.enter("Ann"), await room.enter("Bo")
    set_clock(-HOUR)
    await bo.do("stand_in", seat=0)


@in_a_loop
async def test_keeping_a_slow_game_waiting_oneself_gives_no_say_over_it(set_clock):
    room = await Room().deal(roof(turn=1), "Ann", "Bo", slow=True)
    set_clock(8 * DAY)
    assert not (await room.enter("Bo")).latest["you"]["host"]


@in_a_loop
async def test_a_slow_game_dated_years_ahead_does_not_wait_years_for_its_host(set_clock):
    set_clock(YEARS)
    room = await Room().deal(roof(), "Ann", "Bo", slow=True)
    assert not (await room.enter("Bo")).latest["you"]["host"]
    set_clock(0)
    assert (await room.enter("Bo")).latest["you"]["host"]


@wrong_either_way
@in_a_loop
async def test_claims_made_by_a_wrong_clock_can_be_undone_once_it_is_right(set_clock, error):
    room = await Room().deal(roof(), "Ann", "Bo")
    ann, first = await room.enter("Ann"), await room.enter("First")
    await claim(first, "Bo", ann)
    first.close()
    set_clock(error)
    await claim(await room.enter("Second"), "Bo", ann)
    set_clock(0)
    await (page := await room.enter("Bo")).do("undo_claim", person=id_of(page, "Bo"))
    assert page.latest["you"]["seats"] == [1]


@in_a_loop
async def test_a_place_can_be_taken_back_years_later_but_a_knock_does_not_wait_so_long(set_clock):
    room = await Room().deal(roof(), "Ann", "Bo")
    ann, new, other = [await room.enter(each) for each in ("Ann", "New", "Other")]
    await claim(new, "Bo", ann)
    await other.do("knock", person=id_of(ann, "Bo"))
    set_clock(8 * DAY)
    assert "already been" in await ann.refused(
        "answer", knock=other.latest["member"]["knock"], yes=True
    )
    set_clock(YEARS)
    await (old := await room.enter("Bo")).do("undo_claim", person=id_of(old, "Bo"))


@in_a_loop
async def test_a_link_dated_years_ahead_does_not_bind_for_years(set_clock):
    room = await Room().deal(roof(), "Ann", "Bo")
    ann = await room.enter("Ann")
    set_clock(YEARS)
    key = (await ann.do("transfer", seat=0))["url"].partition("#key=")[2]
    set_clock(0)
    assert "expired" in await (await room.enter("Other")).refused("redeem", key=key)
