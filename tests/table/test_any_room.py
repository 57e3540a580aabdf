"""Whatever a few devices ask of a room, in any order, it stays whole and shows no second hand."""

import random
from collections import Counter, defaultdict
from contextlib import suppress

import pytest

from fireside.core.input.text import name_key
from fireside.table.model import devices
from fireside.table.refusals import Refused
from tests.table.rooms import Room, finished_game, holder_of, in_a_loop

DEVICES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus")
EVENTS = 120


def any_request(chance, device, seating):
    """Often the request that this device would be granted, and otherwise anything."""
    room, holder = seating.room, holder_of(device)
    anyone, own = (
        chance.choice([*(each.id for each in some)] or ["nobody"])
        for some in (room.people, room.held_by(holder))
    )
    lost = next((each.id for each in devices.lost_by(seating, holder)), anyone)
    knock = chance.choice([each.id for each in room.knocks] or ["none"])
    seat, name = chance.randrange(len(seating.seats)), chance.choice(DEVICES)
    return chance.choice(
        [
            *[("knock", {"person": anyone}), ("answer", {"knock": knock, "yes": True})] * 6,
            *[("knock", {"person": own, "seat": seat})] * 2,
            *[("undo_claim", {"person": lost})] * 2,
            ("accept_claim", {"person": lost}),
            ("join", {"name": name}),
            ("sit", {"name": name}),
            ("rename", {"seat": seat, "name": name}),
            ("remove", {"person": anyone}),
            ("set_seat", {"seat": seat, "bot": None}),
            ("start", {"fill": "easy"}),
            ("look", {"seat": seat}),
            ("say", {"text": "Hello"}),
            ("close", {"closed": chance.random() < 0.3}),
            ("rematch", {"deal": True}),
        ]
    )


def check_whole(table):
    seating = table.seating
    people = {each.id: each for each in seating.room.people}
    assert len({name_key(each.name) for each in people.values()}) == len(seating.room.people)
    for seat in seating.seats:
        if seat.holder and table.status != "over":
            person = people.pop(seat.person)
            assert (seat.name, seat.holder) == (person.name, person.holder)


@pytest.mark.parametrize("seed", range(2))
@in_a_loop
async def test_random_requests(seed):
    chance, granted = random.Random(seed), Counter()
    room = await Room(chat_per_minute=100_000).deal(finished_game(), "Ann", "Bo")
    # The hands that each device has been sent at each table, and the seats that it was dealt.
    pages, seen, dealt = {}, defaultdict(set), {}
    for _ in range(EVENTS):
        device, before = chance.choice(DEVICES), (await room.live()).table
        kind, fields = any_request(chance, device, before.seating)
        if len(pages) > 3:
            pages.pop(chance.choice(list(pages))).close()
        page = pages[device] = pages.get(device) or await room.enter(device)
        page.heard.clear()
        if chance.random() < 0.08:
            seats = [{"person": each.id} for each in before.seating.room.people[:2]]
            with suppress(Refused):
                await room.set_next(device, game="roof", seats=[*seats, *[{"bot": "easy"}] * 2])
        else:
            answer = await page.ask(kind, **fields)
            assert answer.get("code") != "unavailable", (kind, fields)
            granted[kind] += answer["type"] == "ok"
        table = (await room.live()).table
        check_whole(table)
        if kind != "undo_claim":
            now = {each.id: each.holder for each in table.seating.room.people}
            for person in before.seating.room.people:
                if person.holder in map(holder_of, pages):
                    assert now.get(person.id, person.holder) == person.holder
        if table.status == "playing":
            dealt.setdefault(table.id, table.seating)
        for name, page in pages.items():
            holder = holder_of(name)
            if page.latest["table"]["id"] != table.id:
                page.close()
                page = pages[name] = await room.enter(name)
            if holder not in table.seating.members():
                assert not any("chat" in each for each in page.heard), name
            page.heard.clear()
            if table.status == "playing" and page.latest["view"]["hand"] is not None:
                seat, hands = page.latest["view"]["seat"], seen[table.id, name]
                hands.add(seat)
                assert seat in table.seating.held_by(holder)
                assert len(hands) == 1 or hands <= set(dealt[table.id].held_by(holder))
    assert (await room.store.load(table.id)).replayed().seating == table.seating
    assert granted["answer"] and seen
