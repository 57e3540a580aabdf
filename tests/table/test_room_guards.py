"""What a room refuses, so that nobody gains a hand, a place or the room by a trick."""

import time

import pytest

from fireside.table.limits import TableLimits
from fireside.table.live.presence import Presence
from fireside.table.live.tally import MOST_STANDINGS, tally
from fireside.table.model.results import Finisher, Result
from fireside.table.model.stored import StoredResult
from fireside.table.presentation.replays import saved_text
from fireside.table.refusals import Refused
from tests.server.running import table_for
from tests.server.situations import PAIR, roof
from tests.table.in_memory import Unlimited
from tests.table.rooms import Room, claim, finished_game, holder_of, id_of, in_a_loop

LONG = 3600


def people(page):
    return [each["name"] for each in page.latest["room"]["people"]]


def lines(page):
    return [line["text"] for each in page.heard for line in each.get("chat", [])]


@in_a_loop
async def test_removing_a_rival_does_not_open_the_file_that_shows_every_hand():
    room = await Room().deal(roof(), "Ann", "Bo")
    ann = await room.enter("Ann")
    await ann.do("remove", person=id_of(ann, "Bo"))
    with pytest.raises(Refused, match="playing alone"):
        saved_text((await room.live()).table, holder_of("Ann"))


@in_a_loop
async def test_a_player_cannot_claim_another_between_games_to_be_dealt_both_hands():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    bo = await room.enter("Bo")
    assert "already Bo's" in await bo.refused("knock", person=id_of(bo, "Ann"))


@in_a_loop
async def test_a_player_who_is_reloading_cannot_be_claimed():
    room = await Room(grace_seconds=LONG).deal(roof(), "Ann", "Bo")
    bo, other = await room.enter("Bo"), await room.enter("Other")
    (await room.enter("Ann")).close()
    await other.do("knock", person=id_of(other, "Ann"))
    [asked] = other.latest["room"]["knocks"]
    assert bo.latest["room"]["knocks"] == []
    assert "still here" in await bo.refused("answer", knock=asked["id"], yes=True)


@in_a_loop
async def test_a_player_on_the_way_to_the_next_game_cannot_be_claimed():
    room = await Room(grace_seconds=LONG).deal(finished_game(), "Ann", "Bo")
    ann, _ = await room.enter("Ann"), await room.enter("Bo")
    await ann.do("rematch", deal=True)
    ann, other = await room.enter("Ann"), await room.enter("Other")
    await other.do("knock", person=id_of(other, "Bo"))
    asked = other.latest["member"]["knock"]
    assert "still here" in await ann.refused("answer", knock=asked, yes=True)


@in_a_loop
async def test_a_thief_cannot_shake_off_the_undo_by_leaving_or_by_removing_the_host():
    room = await Room().deal(roof(), "Ann", "Bo")
    bo, thief, accomplice = [await room.enter(each) for each in ("Bo", "Thief", "Accomplice")]
    await claim(thief, "Ann", bo)
    victim = id_of(thief, "Ann")
    assert "changed devices" in await thief.refused("remove", person=victim)
    await thief.do("join", name="Thief")
    link = await thief.do("transfer", seat=0)
    await accomplice.do("redeem", key=link["url"].partition("#key=")[2])
    assert thief.latest["member"]["owner"]
    assert "changed devices" in await thief.refused("remove", person=victim)
    ann = await room.enter("Ann")
    await ann.do("undo_claim", person=victim)
    assert (ann.latest["you"]["seat"], ann.latest["member"]["owner"]) == (0, True)


@in_a_loop
async def test_the_host_can_still_remove_someone_who_has_changed_devices():
    room = await Room().deal(roof(), "Ann", "Bo")
    ann = await room.enter("Ann")
    await claim(await room.enter("Phone"), "Bo", ann)
    await ann.do("remove", person=id_of(ann, "Bo"))
    assert people(ann) == ["Ann"]


@in_a_loop
async def test_a_thief_has_nothing_to_undo_once_the_old_device_is_let_back_in():
    room = await Room().deal(roof(), "Ann", "Bo")
    bo, thief = await room.enter("Bo"), await room.enter("Thief")
    await claim(thief, "Ann", bo)
    thief.close()
    await claim(await room.enter("Ann"), "Ann", bo)
    assert (await room.enter("Thief")).latest["member"]["lost"] == []


@in_a_loop
async def test_letting_one_device_in_ends_the_other_knocks_for_that_person():
    room = await Room().deal(roof(), "Ann", "Bo")
    bo, chat_app, phone = [await room.enter(each) for each in ("Bo", "ChatApp", "Phone")]
    await chat_app.do("knock", person=id_of(bo, "Ann"))
    await claim(phone, "Ann", bo)
    phone.close()
    assert bo.latest["room"]["knocks"] == []


@in_a_loop
async def test_nobody_acts_against_a_host_who_is_reloading():
    room = await Room(grace_seconds=LONG).deal(finished_game(), "Ann", "Bo")
    await (await room.enter("Bo")).do("rematch")
    bo = await room.enter("Bo")
    (await room.enter("Ann")).close()
    assert "a moment ago" in await bo.refused("set_seat", seat=0, bot="random")
    await bo.do("start")
    assert "a moment ago" in await bo.refused("options", clock=1)


@in_a_loop
async def test_those_left_waiting_by_a_games_players_may_take_it_in_hand_but_no_stranger():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    ann = await room.enter("Ann")
    await room.set_next("Ann", game="roof", seats=[{"name": "Ann"}, {"bot": "easy"}], first=0)
    ann, bo, phone, late = [await room.enter(each) for each in ("Ann", "Bo", "Phone", "Late")]
    await late.do("join", name="Late")
    assert not bo.latest["you"]["host"]
    ann.close()
    assert (bo.latest["you"]["host"], late.latest["you"]["host"]) == (True, False)
    await phone.do("knock", person=id_of(phone, "Ann"))
    await late.refused("answer", knock=phone.latest["member"]["knock"], yes=True)
    await claim(phone, "Ann", bo)
    assert phone.latest["you"]["seats"] == [0]


@pytest.mark.parametrize("room_moved_on", [False, True])
@in_a_loop
async def test_someone_who_was_removed_cannot_rewrite_the_results(room_moved_on):
    room = await Room().deal(finished_game(), "Ann", "Bo")
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    if room_moved_on:
        await ann.do("rematch")
        ann = await room.enter("Ann")
    await ann.do("remove", person=id_of(ann, "Bo"))
    await bo.refused("rename", seat=1, name="Graffiti")
    standings = (await tally(room.rooms, room.id, 0, Unlimited()))["all_time"]
    assert {each["name"] for each in standings} == {"Ann", "Bo"}


@in_a_loop
async def test_a_message_repeated_after_the_room_has_moved_on_is_shown_once():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    ann = await room.enter("Ann")
    await ann.do("say", id="once", text="Again?")
    await ann.do("rematch")
    await ann.do("say", id="once", text="Again?")
    assert lines(await room.enter("Bo")) == ["Again?"]


@in_a_loop
async def test_joining_is_news_only_once():
    cy = await (await Room().deal(roof(), "Ann", "Bo")).enter("Cy")
    for name in ("Cy", "Cy", "Cyril"):
        await cy.do("join", name=name)
    assert (people(cy), lines(cy)) == (["Ann", "Bo", "Cyril"], ["Cy joined the room."])


@in_a_loop
async def test_a_new_seat_on_the_hosts_device_is_for_a_new_person():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    await room.set_next("Ann", game="roof", seats=[{"name": "Al"}, {}])
    assert people(await room.enter("Ann")) == ["Ann", "Bo", "Al"]


@in_a_loop
async def test_a_guest_cannot_use_up_the_changes_that_the_host_needs_to_remove_them():
    room = await Room(chat_per_minute=3).deal(roof(), "Ann", "Bo")
    cy = await room.enter("Cy")
    await cy.do("join", name="Cy")
    answers = [await cy.ask("sit_out", person=id_of(cy, "Cy"), out=True) for _ in range(3)]
    assert [each.get("code") for each in answers] == [None, None, "limit"]


@in_a_loop
async def test_a_crowded_room_gets_fewer_changes_but_its_game_and_the_next_go_on():
    room = await Room(changes_per_table=100).deal(roof(), "Ann", "Bo")
    for number in range(38):
        await (guest := await room.enter(f"Guest{number}")).do("join", name=f"Guest {number}")
        guest.close()
    assert "40 people" in await (await room.enter("Extra")).refused("join", name="Extra")
    ann = await room.enter("Ann")
    answers = [await ann.ask("options", hints=True) for _ in range(5)]
    assert [each.get("code") for each in answers] == [None] * 4 + ["limit"]
    await ann.do("play", moves=["draw deck"])
    await room.set_next("Ann", game="roof", seats=[{}, {}])


@in_a_loop
async def test_a_tally_stays_small_however_many_have_played(monkeypatch):
    async def results(_):
        games = (
            Result(game="roast", ended=n, players=[Finisher(name=f"Guest {n}", score=0)])
            for n in range(MOST_STANDINGS + 1)
        )
        return [StoredResult(str(n), each.to_json()) for n, each in enumerate(games)]

    room = await Room().deal(roof(), "Ann", "Bo")
    monkeypatch.setattr(room.store, "results", results)
    sums = await tally(room.rooms, room.id, 0, Unlimited())
    assert (sums["played"], len(sums["all_time"])) == (MOST_STANDINGS + 1, MOST_STANDINGS)


@pytest.mark.parametrize(("waited", "left"), [(10, 20), (86_400, 30)])
def test_a_process_that_finds_a_player_elsewhere_does_not_count_the_days_before(waited, left):
    table = table_for(roof(), PAIR, clock=30)[-1]._replace(waiting_since=time.time() - waited)
    presence = Presence(TableLimits())
    presence.elsewhere = {"another": [table.seating.host]}
    presence.update(table)
    assert presence.deadline(table) - time.monotonic() == pytest.approx(left, abs=5)


@in_a_loop
async def test_a_damaged_latest_table_does_not_cost_the_room_its_tally():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    latest = (await (await room.enter("Ann")).do("rematch"))["table"]
    room.store._changes[latest][0] = (1, 0.0, None, "seating", "{")
    assert (await tally(room.rooms, room.id, 0, Unlimited()))["played"] == 1
