"""People keep their place, their wins and their say as they come and go."""

import asyncio

import pytest

from fireside.table.live.tally import tally
from fireside.table.model.changes import Play
from fireside.table.model.news import News
from tests.server.running import played_out
from tests.server.situations import DRAWS, roof
from tests.table.in_memory import Unlimited, create
from tests.table.rooms import Room, claim, finished_game, id_of, in_a_loop, lines, people, token_of


async def lobby(*seats, **options):
    room = Room(**options.pop("limits", {}))
    room.id = await create(room.rooms, token_of("Ann"), 0, game="roof", seats=[*seats], **options)
    return room


async def standings(room):
    return (await tally(room.rooms, room.id, 0, Unlimited()))["all_time"]


def seat_names(page):
    return [seat["name"] for seat in page.latest["table"]["seats"]]


@in_a_loop
async def test_someone_who_leaves_and_comes_back_keeps_their_name_and_their_row():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    bo = await room.enter("Bo")
    await bo.do("remove", person=(was := id_of(bo, "Bo")))
    assert [each["left"] for each in await standings(room) if each["person"] == was] == [True]
    await bo.do("join", name="Bo")
    assert (people(bo), id_of(bo, "Bo")) == (["Ann", "Bo"], was)
    assert not any(each["left"] for each in await standings(room))


@in_a_loop
async def test_taking_the_name_of_someone_who_has_left_does_not_take_their_wins():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    await bo.do("remove", person=id_of(bo, "Bo"))
    await ann.do("rename", seat=0, name="Bo")
    assert [(each["name"], each["played"]) for each in await standings(room)] == [("Bo", 1)] * 2


@in_a_loop
async def test_a_win_in_a_seat_that_a_bot_had_played_is_marked():
    whole = played_out("roof", 2)
    [winner], moves = whole.winners(), whole.history()
    sitters = ["Ann", "Ann"]
    sitters[winner] = "easy"
    room = await Room(pace=3600).deal(whole.rewound(0), *sitters)
    live = await room.live()

    def play(move):
        return lambda edit: setattr(edit, "played", edit.table.next(Play(moves=(move.text,))))

    for move in moves[:-1]:
        await live.change(None, play(move))
    ann, cy = await room.enter("Ann"), await room.enter("Cy")
    await cy.do("join", name="Cy")
    await cy.do("knock", person=id_of(cy, "Cy"), seat=winner)
    await ann.do("answer", knock=cy.latest["member"]["knock"], yes=True)
    await live.change(None, play(moves[-1]))
    top = (await standings(room))[0]
    assert (top["name"], top["won"], top["won_with_bot"]) == ("Cy", 1, 1)


@pytest.mark.parametrize("bots", [0, 1])
@in_a_loop
async def test_someone_who_joins_while_the_next_game_is_being_chosen_is_dealt_in(bots):
    room = await Room().deal(finished_game(), "Ann", "Bo")
    ann, _, cy, di = [await room.enter(each) for each in ("Ann", "Bo", "Cy", "Di")]
    await di.do("join", name="Di")
    seats = [*({"person": id_of(ann, each)} for each in ("Ann", "Bo")), *[{"bot": "easy"}] * bots]
    await cy.do("join", name="Cy")
    await room.set_next("Ann", game="roof", seats=seats, watching=[id_of(ann, "Di")])
    assert seat_names(await room.enter("Cy")) == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize("way", ["sit", "join"])
@in_a_loop
async def test_someone_who_comes_to_a_full_lobby_gets_its_bots_seat(way):
    room = await lobby({"name": "Ann"}, {"bot": "easy"}, {})
    bo, cy, di = [await room.enter(each) for each in ("Bo", "Cy", "Di")]
    await bo.do("sit", name="Bo")
    assert "taken" in await bo.refused("sit", name="Bo's friend")
    await cy.do(way, name="Cy")
    assert seat_names(cy) == ["Ann", "Cy", "Bo"] and "sit" not in di.latest["member"]["may"]


@in_a_loop
async def test_someone_who_was_removed_needs_the_hosts_word_and_misses_what_was_said():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    await ann.do("remove", person=(was := id_of(ann, "Bo")))
    await ann.do("say", text="Just us now")
    assert "ask to come back" in await bo.refused("join", name="Bo")
    await bo.do("knock", person=was)
    [asked] = ann.latest["room"]["knocks"]
    assert (asked["kind"], asked["name"]) == ("return", "Bo")
    await ann.do("answer", knock=asked["id"], yes=True)
    assert lines(await room.enter("Bo")) == ["Bo is back in the room."]


@in_a_loop
async def test_a_newcomer_reads_nothing_from_before_they_joined():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    await (await room.enter("Ann")).do("say", text="The spare key is under the mat")
    await (await room.enter("Cy")).do("join", name="Cy")
    assert lines(await room.enter("Cy")) == ["Cy joined the room."]


@in_a_loop
async def test_a_host_who_leaves_hands_on_to_someone_who_is_there_and_everyone_is_told():
    game = played_out("roof", 3)
    room = await Room().deal(game, "Ann", "Bo", "Cy")
    ann, stranger, cy = [await room.enter(each) for each in ("Ann", "Stranger", "Cy")]
    await stranger.do("join", name="Stranger")
    assert ann.latest["room"]["heir"] == id_of(ann, "Cy")
    await ann.do("remove", person=id_of(ann, "Ann"))
    assert cy.latest["member"]["owner"] and lines(cy)[-1] == "Cy is the host now."


@in_a_loop
async def test_a_room_that_its_host_left_empty_is_no_strangers_and_waits_for_them():
    room = await lobby({"name": "Ann"}, {})
    ann, cy = await room.enter("Ann"), await room.enter("Cy")
    await ann.do("remove", person=id_of(ann, "Ann"))
    await cy.do("join", name="Cy")
    assert not cy.latest["you"]["host"]
    await ann.do("join", name="Ann")
    assert ann.latest["member"]["owner"]


@in_a_loop
async def test_a_host_with_no_seat_can_chat_and_mend_their_name():
    ann = await (await lobby({}, {})).enter("Ann")
    await ann.do("rename", person=id_of(ann, "Host"), name="Ann")
    await ann.do("say", text="Come in")
    assert [(line["name"], line["text"]) for line in ann.latest["chat"]] == [("Ann", "Come in")]
    assert ann.latest["room"]["queue"] == []


@in_a_loop
async def test_giving_up_a_seat_leaves_deal_me_in_as_it_was():
    ann = await (await lobby({"name": "Ann"}, {})).enter("Ann")
    await ann.do("set_seat", seat=0, bot=None)
    assert [each["sits_out"] for each in ann.latest["room"]["people"]] == [False]


@pytest.mark.parametrize("text", ["\u200b", " \u2060\ufeff ", "\u3164", "\u0301"])
@in_a_loop
async def test_a_message_that_shows_nothing_is_refused(text):
    ann = await (await Room().deal(roof(), "Ann", "Bo")).enter("Ann")
    assert "can be seen" in await ann.refused("say", text=text)


@in_a_loop
async def test_chat_and_renames_use_none_of_a_games_changes():
    room = await Room(changes_per_table=5, chat_per_minute=1000).deal(roof(), "Ann", "Bo")
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    version = (await room.live()).table.version
    for number in range(20):
        await bo.do("rename", seat=1, name=f"Bo {number}")
        await bo.do("say", text="Hello")
    assert (await room.live()).table.version == version
    assert seat_names(ann) == ["Ann", "Bo 19"]
    await ann.do("play", moves=DRAWS)


@in_a_loop
async def test_guests_who_use_up_a_lobbys_changes_do_not_lock_the_host_out():
    room = await lobby({"name": "Ann"}, {}, limits={"changes_per_table": 5})
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    await bo.do("sit", name="Bo")
    answers = [await bo.ask("first", seat=number % 2) for number in range(5)]
    assert answers[-1]["code"] == "limit"
    await ann.do("remove", person=id_of(ann, "Bo"))
    await ann.do("start", fill="easy")
    assert not ann.latest["table"]["stopped"]


@in_a_loop
async def test_news_is_stored_as_data_and_names_who_really_did_it():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    await (await room.enter("Bo")).do("rematch")
    bo = await room.enter("Bo")
    await bo.do("set_seat", seat=0, bot="easy")
    news = {"kind": "seat_freed", "values": {"name": "Ann", "by": "Bo"}}
    assert (bo.latest["chat"][-1]["news"], lines(bo)) == (news, ["Bo freed Ann's seat."])
    assert (await room.store.load_room(room.id, 0)).entries[-1].what == News(**news)


@in_a_loop
async def test_the_first_guest_in_a_slow_lobby_has_no_say_over_it():
    room = await lobby({"name": "Ann"}, {}, {}, slow=True)
    bo = await room.enter("Bo")
    await bo.do("sit", name="Bo")
    assert "Only the host" in await bo.refused("set_seat", seat=0, bot=None)
    assert "Only the host" in await bo.refused("start")


@in_a_loop
async def test_the_page_is_told_when_a_player_has_kept_the_table_waiting_too_long():
    room = await Room(patience_seconds=1, grace_seconds=3600).deal(roof(), "Ann", "Bo")
    ann, bo = await room.enter("Ann"), await room.enter("Bo")
    await asyncio.wait_for(bo.until(lambda: bo.latest["table"]["overdue"]), 30)
    assert "stand_in" in bo.latest["member"]["may_for"][id_of(bo, "Ann")]
    await ann.do("play", moves=[*DRAWS, "end"])
    assert "stand_in" not in bo.latest["member"]["may_for"][id_of(bo, "Ann")]


@in_a_loop
async def test_a_borrowed_host_cannot_make_a_deputy_of_an_accomplice():
    room = await Room().deal(finished_game(), "Ann", "Bo")
    bo, thief, accomplice = [await room.enter(each) for each in ("Bo", "Thief", "Accomplice")]
    await claim(thief, "Ann", bo)
    await accomplice.do("join", name="Al")
    await thief.do("rematch", deal=True)
    thief.close()
    await (thief := await room.enter("Thief")).do("start")
    thief.close()
    accomplice = await room.enter("Accomplice")
    assert accomplice.latest["table"]["status"] == "playing" and accomplice.latest["you"]["seats"]
    assert not accomplice.latest["you"]["host"]
