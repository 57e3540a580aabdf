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
    for device in ("First", "Bo"):
        await (page := await room.enter(device)).do("undo_claim", person=id_of(page, "Bo"))


@in_a_loop
async def test_a_device_whose_week_is_up_cannot_shake_off_later_ones_by_claiming(set_clock):
    room = await Room().deal(roof(), "Ann", "Bo")
    ann, new = await room.enter("Ann"), await room.enter("New")
    await claim(new, "Bo", ann)
    new.close()
    set_clock(8 * DAY)
    old = await room.enter("Bo")
    assert "for a week" in await old.refused("undo_claim", person=id_of(old, "Bo"))
    await claim(old, "Bo", ann)
    await (await room.enter("New")).do("undo_claim", person=id_of(old, "Bo"))


@in_a_loop
async def test_a_claim_or_a_link_dated_years_ahead_does_not_bind_for_years(set_clock):
    room = await Room().deal(roof(), "Ann", "Bo")
    ann, new = await room.enter("Ann"), await room.enter("New")
    set_clock(YEARS)
    await claim(new, "Bo", ann)
    key = (await ann.do("transfer", seat=0))["url"].partition("#key=")[2]
    set_clock(0)
    assert "expired" in await (await room.enter("Other")).refused("redeem", key=key)
    await new.do("remove", person=id_of(new, "Bo"))
