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
from tests.server.running import caller_of, table_for
from tests.server.situations import PAIR, roof
from tests.table.in_memory import Unlimited, open_rooms
from tests.table.rooms import Room, claim, finished_game, id_of, in_a_loop, lines, people, token_of

LONG = 3600


@in_a_loop
async def test_removing_a_rival_does_not_open_the_file_that_shows_every_hand():
    room = await Room().deal(roof(), "Ann", "Bo")
    ann = await room.enter("Ann")
    await ann.do("remove", person=id_of(ann, "Bo"))
    live = await room.live()
    with pytest.raises(Refused, match="playing alone"):
        saved_text(live.table, live.room, caller_of(token_of("Ann")))


@in_a_loop
async def test_a_player_cannot_claim_another_between_games_to_be_dealt_both_hands():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    bo = await room.enter("Bo")
    assert "already has a place" in await bo.refused("knock", person=id_of(bo, "Ann"))


@in_a_loop
async def test_a_player_who_is_reloading_cannot_be_claimed():
    room = await Room(grace_seconds=LONG).deal(roof(), "Ann", "Bo")
    ann, other = await room.enter("Ann"), await room.enter("Other")
    (await room.enter("Bo")).close()
    await other.do("knock", person=id_of(other, "Bo"))
    asked = other.latest["member"]["knock"]
    assert ann.latest["member"]["may_for"][asked] == ["turn_away"]
    assert "a moment ago" in await ann.refused("answer", knock=asked, yes=True)


@in_a_loop
async def test_a_player_on_the_way_to_the_next_game_cannot_be_claimed():
    room = await Room(grace_seconds=LONG).deal(finished_game(), "Ann", "Bo")
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    await ann.do("rematch", deal=True)
    bo.close()
    ann, other = await room.enter("Ann"), await room.enter("Other")
    await other.do("knock", person=id_of(other, "Bo"))
    asked = other.latest["member"]["knock"]
    assert "a moment ago" in await ann.refused("answer", knock=asked, yes=True)


@in_a_loop
async def test_a_borrowed_host_cannot_remove_rename_close_end_or_lend_anything():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    bo, thief, accomplice = [await room.enter(each) for each in ("Bo", "Thief", "Accomplice")]
    await claim(thief, "Ann", bo)
    await thief.do("rematch", deal=True)
    bo.close()
    thief, victim = await room.enter("Thief"), id_of(thief, "Ann")
    await accomplice.do("knock", person=id_of(thief, "Bo"))
    for kind, fields in [
        ("remove", {"person": victim}),
        ("remove", {"person": id_of(thief, "Bo")}),
        ("rename", {"person": victim, "name": "Graffiti"}),
        ("close", {"closed": True}),
        ("transfer", {"seat": 0}),
        ("options", {"clock": 1}),
    ]:
        assert "someone's word" in await thief.refused(kind, **fields)
    await thief.refused("answer", knock=accomplice.latest["member"]["knock"], yes=True)
    with pytest.raises(Refused, match="someone's word"):
        await room.set_next("Thief", game="roof", seats=[{}, {}])
    ann = await room.enter("Ann")
    await ann.do("undo_claim", person=victim)
    assert (ann.latest["you"]["seat"], ann.latest["member"]["owner"]) == (0, True)


@in_a_loop
async def test_a_host_gets_the_room_back_from_a_trusted_borrower_who_has_left_it():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    new, owner = await room.enter("New"), await room.enter("Owner", owner=True)
    await claim(new, "Ann", owner)
    await new.do("remove", person=(host := id_of(new, "Ann")))
    ann = await room.enter("Ann")
    await ann.do("undo_claim", person=host)
    assert ann.latest["member"]["owner"] and ann.latest["member"]["people"] == [host]


@in_a_loop
async def test_the_owner_can_stand_behind_a_place_that_a_friend_gave():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    await claim(new := await room.enter("New"), "Ann", await room.enter("Bo"))
    await (await room.enter("Owner", owner=True)).do("accept_claim", person=id_of(new, "Ann"))
    await new.do("close", closed=True)
    assert (await room.enter("Ann")).latest["member"]["lost"] == [id_of(new, "Ann")]


@in_a_loop
async def test_the_host_can_still_remove_someone_who_has_changed_devices():
    room = await Room().deal(roof(), "Ann", "Bo")
    ann = await room.enter("Ann")
    await claim(await room.enter("Phone"), "Bo", ann)
    await ann.do("remove", person=id_of(ann, "Bo"))
    assert people(ann) == ["Ann"]


@in_a_loop
async def test_a_borrower_who_stays_connected_cannot_keep_out_the_next_one():
    room = await Room().deal(roof(), "Ann", "Bo")
    ann, thief = await room.enter("Ann"), await room.enter("Thief")
    await claim(thief, "Bo", ann)
    await claim(await room.enter("Phone"), "Bo", ann)
    assert (thief.latest["member"]["lost"], thief.latest["view"]["hand"]) == ([], None)


@in_a_loop
async def test_letting_one_device_in_ends_the_other_knocks_for_that_person():
    room = await Room().deal(roof(), "Ann", "Bo")
    ann, chat_app, phone = [await room.enter(each) for each in ("Ann", "ChatApp", "Phone")]
    await chat_app.do("knock", person=id_of(ann, "Bo"))
    await claim(phone, "Bo", ann)
    phone.close()
    assert ann.latest["room"]["knocks"] == []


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
    await room.set_next("Ann", game="roof", seats=[{"name": "Ann"}, {"bot": "easy"}], first=0)
    ann, bo, phone, late = [await room.enter(each) for each in ("Ann", "Bo", "Phone", "Late")]
    await late.do("join", name="Late")
    assert not bo.latest["you"]["host"]
    ann.close()
    assert (bo.latest["you"]["host"], late.latest["you"]["host"]) == (True, False)
    await phone.do("knock", person=id_of(phone, "Ann"))
    for page in (late, bo):
        await page.refused("answer", knock=phone.latest["member"]["knock"], yes=True)
    await room.set_next("Bo", game="roof", seats=[{"name": "Bo"}, {}])
    assert lines(bo)[-1] == "Bo ended the game before it was over."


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
    answers = [await cy.ask("sit_out", person=id_of(cy, "Cy"), out=not n) for n in range(3)]
    assert [each.get("code") for each in answers] == [None, None, "limit"]


@in_a_loop
async def test_a_full_room_takes_nobody_else_and_its_game_goes_on():
    room = await Room().deal(roof(), "Ann", "Bo")
    for number in range(38):
        await (guest := await room.enter(f"Guest{number}")).do("join", name=f"Guest {number}")
        guest.close()
    extra = await room.enter("Extra")
    assert "join" not in extra.latest["member"]["may"]
    assert "40 people" in await extra.refused("join", name="Extra")
    await (await room.enter("Ann")).do("play", moves=["draw deck"])


@in_a_loop
async def test_a_tally_stays_small_however_many_have_played(monkeypatch):
    async def results(_):
        games = (
            Result(game="roast", began=n, ended=n, players=[Finisher(name=f"Guest {n}", score=0)])
            for n in range(MOST_STANDINGS + 1)
        )
        return [StoredResult(str(n), each.to_json()) for n, each in enumerate(games)]

    room = await Room().deal(roof(), "Ann", "Bo")
    monkeypatch.setattr(room.store, "results", results)
    sums = await tally(room.rooms, room.id, 0, Unlimited())
    assert (sums["played"], len(sums["all_time"])) == (MOST_STANDINGS + 1, MOST_STANDINGS)


@pytest.mark.parametrize(("waited", "left"), [(10, 20), (86_400, 30)])
def test_a_process_that_finds_a_player_elsewhere_does_not_count_the_days_before(waited, left):
    table = (commit := table_for(roof(), PAIR, clock=30)).table
    table = table._replace(waiting_since=time.time() - waited)
    presence = Presence(TableLimits())
    presence.elsewhere = {"another": [table.seating.people()[1]]}
    presence.update(commit.room, table)
    assert presence.deadline(table) - time.monotonic() == pytest.approx(left, abs=5)


@in_a_loop
async def test_a_damaged_latest_table_does_not_cost_the_room_its_tally():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    latest = (await (await room.enter("Ann")).do("rematch"))["table"]
    room.disk.rows[f"game/{latest}/00000001"] = "{"
    room.rooms = open_rooms(room.store)
    assert (await tally(room.rooms, room.id, 0, Unlimited()))["played"] == 1


@in_a_loop
async def test_using_ones_key_on_a_device_that_was_let_in_ends_the_loan():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    await claim(new := await room.enter("New"), "Ann", await room.enter("Bo"))
    new.close()
    new = await room.enter("New", key_of="Ann")
    assert [each["loan"] for each in new.latest["room"]["people"]] == [None, None]
    await new.do("close", closed=True)


@in_a_loop
async def test_a_knock_is_dropped_when_the_person_themselves_comes():
    room = await Room().deal(roof(), "Ann", "Bo")
    await (other := await room.enter("Other")).do("knock", person=id_of(other, "Bo"))
    (await room.enter("Bo")).close()
    assert (await room.live()).room.knocks == ()


@in_a_loop
async def test_a_bots_seat_can_be_asked_for_after_a_key_is_used():
    room = await Room().deal(roof(), "Ann", "easy")
    await (await room.enter("Cy")).do("join", name="Cy")
    ann, cy = await room.enter("Ann"), await room.enter("Cy", key_of="Laptop")
    await cy.do("knock", person=id_of(cy, "Cy"), seat=1)
    await ann.do("answer", knock=cy.latest["member"]["knock"], yes=True)
    assert cy.latest["you"]["seats"] == [1]


@in_a_loop
async def test_a_host_with_no_seat_takes_over_a_bot_on_their_own_word():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    seats = [{"person": id_of(await room.enter("Bo"), "Bo")}, {"bot": "easy"}]
    await room.set_next("Ann", game="roof", seats=seats, first=0)
    await (ann := await room.enter("Ann")).do("knock", person=id_of(ann, "Ann"), seat=1)
    assert ann.latest["you"]["seats"] == [1]


@in_a_loop
async def test_people_who_shared_a_lost_phone_can_all_be_let_in_on_another():
    room = Room()
    commit = table_for(roof(), [(name, token_of("Lost")) for name in ("Ann", "Kit")])
    await room.store.save(commit)
    room.id = commit.table.id
    new, owner = await room.enter("New"), await room.enter("Owner", owner=True)
    for name in ("Ann", "Kit"):
        await claim(new, name, owner)
    assert (new.latest["you"]["seats"], new.latest["view"]["hand"]) == ([0, 1], None)


@in_a_loop
async def test_a_device_that_the_owner_let_in_keeps_its_place_on_accepting_another():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    await claim(phone := await room.enter("Phone"), "Bo", await room.enter("Owner", owner=True))
    phone.close()
    await claim(tablet := await room.enter("Tablet"), "Bo", await room.enter("Ann"))
    await (phone := await room.enter("Phone")).do("accept_claim", person=id_of(phone, "Bo"))
    assert phone.latest["you"]["seats"] == tablet.latest["you"]["seats"] == [1]


@in_a_loop
async def test_browsers_with_only_the_link_cannot_crowd_a_family_out_of_a_slow_game():
    room = await Room().deal(finished_game(), "Ann", "Bo", slow=True)
    for number in range(8):
        await (other := await room.enter(f"X{number}")).do("join", name=f"X{number}")
        other.close()
    await (await room.enter("Bo")).do("rematch", deal=True)
    table = (await room.enter("Bo")).latest["table"]
    assert table["status"] == "waiting"
    assert [seat["name"] for seat in table["seats"][:2]] == ["Ann", "Bo"]


@in_a_loop
async def test_slipping_into_a_game_unseen_makes_nobody_a_deputy():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    await (await room.enter("X")).do("join", name="X")
    await room.set_next("Ann", game="roof", seats=[{"name": "Ann"}, {"bot": "easy"}], watching=[])
    other = await room.enter("X")
    assert other.latest["you"]["seats"] and not other.latest["you"]["host"]


@in_a_loop
async def test_a_family_that_has_all_left_a_closed_room_gets_it_back_from_a_stranger():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    ann, bo, other = [await room.enter(each) for each in ("Ann", "Bo", "X")]
    await other.do("join", name="X")
    await ann.do("close", closed=True)
    await ann.do("remove", person=id_of(ann, "Ann"))
    await bo.do("remove", person=id_of(bo, "Bo"))
    assert not other.latest["you"]["host"]
    await ann.do("join", name="Ann")
    await ann.do("remove", person=id_of(ann, "X"))
