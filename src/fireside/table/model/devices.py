"""Moving a person to another device: by their own link, or on a table-mate's word."""

import secrets
import time
from itertools import takewhile

from fireside.table.model import people, seats
from fireside.table.model.records import Former, Knock, Person, Seating
from fireside.table.model.table import Table
from fireside.table.refusals import Refused, require

TRANSFER_SECONDS = 600
UNDO_SECONDS = 7 * 86_400
# How far ahead of its time a date may be before the clock that gave it is taken to be wrong.
_LEEWAY_SECONDS = 60
_MOST_CLAIMS = 10
_MOST_KNOCKS = 8


def move(seating: Seating, person: Person, holder: str) -> Seating:
    """The person's seat goes too, and they play it themselves."""
    former = tuple(each for each in person.former if each.holder != holder)
    # Back on an earlier device, those that had the person only after it lose their say.
    if any(each.holder == holder for each in _standing(person)):
        former = tuple(takewhile(lambda each: each.holder != holder, person.former))
    moved = people.welcomed(seating, person.but(holder=holder, transfer=None, former=former))
    moved = people.without_knocks_for(moved, person)
    if (number := moved.seat_of(person.id)) is not None:
        moved = moved.with_seat(number, moved.seats[number].but(bot=None))
    # A host who was alone on their device is now at the other one.
    alone = person.holder == seating.host and not moved.room.held_by(seating.host)
    return moved.but(host=holder) if alone else moved


# By their own link.


def offer_transfer(seating: Seating, person: Person, key_hash: str) -> Seating:
    return seating.with_person(person.but(transfer=(key_hash, time.time() + TRANSFER_SECONDS)))


def offered(seating: Seating, key_hash: str) -> Person:
    for person in seating.room.people:
        key, until = person.transfer or (None, 0)
        if key == key_hash and _is_running(until, TRANSFER_SECONDS):
            return person
    raise Refused("forbidden", "That link has been used or has expired. Ask for a new one.")


def carry(table: Table, old: str, new: str) -> Seating:
    """Everything that one device has at a table, on another."""
    seating = table.seating
    for person in seating.room.held_by(old):
        _one_hand_each(table, new, table.seating.seat_of(person.id))
        seating = move(seating, person, new)
    for person in seating.room.people:
        # Its right to undo a claim goes too.
        former = (each.but(holder=new) if each.holder == old else each for each in person.former)
        kept = tuple(each for each in former if each.holder != person.holder)
        seating = seating.with_person(person.but(former=kept))
    return seating.but(host=new) if seating.host == old else seating


# On a table-mate's word.


def knock(seating: Seating, holder: str, person: str, seat: int | None) -> Seating:
    """A device has one knock at a time."""
    others = (each for each in seating.room.knocks if each.holder != holder)
    new = Knock(id=secrets.token_hex(4), holder=holder, person=person, seat=seat)
    return seating.with_room(knocks=(*others, new)[-_MOST_KNOCKS:])


def answered(seating: Seating, knock: Knock) -> Seating:
    return seating.with_room(knocks=tuple(each for each in seating.room.knocks if each != knock))


def let_in(table: Table, knock: Knock, present: frozenset[str]) -> tuple[Seating, str]:
    """The seating once a knock is granted and the news of it, or raise why it cannot be."""
    seating = answered(table.seating, knock)
    person = people.person_in(seating, knock.person)
    if knock.seat is None:
        if person.holder in present:
            raise Refused("forbidden", f"{person.name} is still here, on another device.")
        # Even between games, or it would be dealt both their hands in the next.
        for already in seating.room.held_by(knock.holder):
            raise Refused("forbidden", f"This device is already {already.name}'s.")
        _one_hand_each(table, knock.holder, seating.seat_of(person.id))
        # A clock that has been set back must not date the claim before its own game.
        now = max(time.time(), table.made_at, table.active_at)
        claimed = _claim(seating, person, knock.holder, now)
        return claimed, f"{person.name} is back, on a new device."
    table.in_play()
    seat = seats.seat_at(seating, knock.seat)
    if table.setup.fixed is not None:
        raise Refused("forbidden", "In a daily deal or a challenge, the bots keep their seats.")
    if person.holder != knock.holder:
        raise Refused("forbidden", "You can ask for a seat only for yourself.")
    if seat.holder is not None:
        raise Refused("forbidden", f"That seat is {seat.name}'s.")
    _one_hand_each(table, knock.holder, knock.seat)
    news = f"{person.name} took over from {seat.name}."
    return seats.give_seat(seating, knock.seat, person), news


def lost_by(seating: Seating, holder: str) -> list[Person]:
    """The people whose claim this device may undo."""
    return [
        person
        for person in seating.room.people
        if any(each.holder == holder for each in _standing(person))
    ]


def undo_claim(table: Table, person: Person, holder: str) -> Seating:
    former = _must_have_lost(person, holder)
    _one_hand_each(table, holder, table.seating.seat_of(person.id))
    seating = move(table.seating, person, holder)
    return seating.but(host=holder) if former.hosted else seating


def accept_claim(seating: Seating, person: Person, holder: str) -> Seating:
    former = _must_have_lost(person, holder)
    others = tuple(each for each in person.former if each != former)
    return seating.with_person(person.but(former=others))


def must_be_free_to_go(person: Person, removed: bool) -> None:
    """The right to undo a claim would go with them, so whoever gained by it may not end it."""
    require(
        not any(each.hosted or not removed for each in _this_week(person)),
        f"{person.name} has just changed devices. They stay in the room for a week, "
        "or until the old device agrees.",
    )


def _claim(seating: Seating, person: Person, holder: str, now: float) -> Seating:
    recent = _this_week(person)
    # Forgetting the oldest instead would be a way to shake off the true owner.
    if len(recent) >= _MOST_CLAIMS:
        raise Refused("limit", f"{person.name} has changed devices too often this week.")
    # The others may only seem to have lapsed, by a wrong clock, so they stay while there is room.
    others = [each for each in person.former if each not in recent]
    forgotten = others[: max(0, len(person.former) + 1 - _MOST_CLAIMS)]
    kept = (each for each in person.former if each not in forgotten)
    hosted = person.holder == seating.host
    last = Former(holder=person.holder, until=now + UNDO_SECONDS, hosted=hosted)
    return move(seating, person.but(former=(*kept, last)), holder)


def _standing(person: Person) -> list[Former]:
    """The devices that may still take this person back, earliest first."""
    return [each for each in person.former if time.time() < each.until]


def _this_week(person: Person) -> list[Former]:
    """The claims that hold others up. One dated years ahead must not do so for years."""
    return [each for each in person.former if _is_running(each.until, UNDO_SECONDS)]


def _is_running(until: float, seconds: float) -> bool:
    return 0 < until - time.time() <= seconds + _LEEWAY_SECONDS


def _must_have_lost(person: Person, holder: str) -> Former:
    for former in _standing(person):
        if former.holder == holder:
            return former
    raise Refused("forbidden", f"Only {person.name}'s last device can do that, for a week.")


def _one_hand_each(table: Table, holder: str, seat: int | None) -> None:
    """Giving up a seat does not make room for another: the device has seen that hand."""
    if seat is None or table.status == "over":
        return
    had = {number for each, number in table.dealt if each == holder}
    had.update(table.seating.held_by(holder))
    if had and seat not in had:
        raise Refused("forbidden", "This device has already had a seat in this game.")
