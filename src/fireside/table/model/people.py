"""Who is in a room. Each function takes a seating and returns the next one."""

import secrets
from itertools import chain, count

from fireside.core.input.text import MAX_NAME_LENGTH, name_key
from fireside.table import tokens
from fireside.table.model.records import Person, Seating
from fireside.table.refusals import Refused

MAX_PEOPLE = 40
_REMEMBERED_REMOVALS = 20


def person_in(seating: Seating, person_id: str | None) -> Person:
    for person in seating.room.people:
        if person.id == person_id:
            return person
    raise Refused("stale", "That person is no longer in the room.")


def with_people(seating: Seating) -> Seating:
    """Make a person of whoever has only a seat, as everyone had in the first database."""
    for number, seat in enumerate(seating.seats):
        if seat.holder is not None and seat.name is not None and seat.person is None:
            # From the name, so that every reading of the record agrees.
            person_id = tokens.digest(seat.name)[:8]
            person = Person(
                id=person_id, name=seat.name, holder=seat.holder, transfer=seat.transfer
            )
            seating = seating.with_seat(number, seat.but(person=person_id, transfer=None))
            seating = seating.with_person(person)
    return seating


def names_in(seating: Seating) -> set[str]:
    return {*seating.names(), *(person.name for person in seating.room.people)}


def unique_name(seating: Seating, name: str, instead_of: str | None = None) -> str:
    """Two players of one name would make the log ambiguous, so the later one gets a number."""
    taken = {name_key(other) for other in names_in(seating) - {instead_of}}
    numbered = (f"{name[: MAX_NAME_LENGTH - 3].rstrip()} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if name_key(each) not in taken)


def rename(seating: Seating, person: Person, name: str) -> Seating:
    return seating.with_person(person.but(name=unique_name(seating, name, person.name)))


def arrival(seating: Seating, holder: str, name: str) -> Person:
    """Who gives this name at the door. A device's only person, if unseated, is renaming."""
    match seating.room.held_by(holder):
        case [only] if seating.seat_of(only.id) is None:
            return only.but(name=unique_name(seating, name, only.name))
    return called(seating, holder, name)


def called(seating: Seating, holder: str, name: str) -> Person:
    """Whom a device means by a name: someone of its own who has no seat, or else a newcomer."""
    room = seating.room
    for person in room.held_by(holder):
        if seating.seat_of(person.id) is None and name_key(person.name) == name_key(name):
            return person
    if room.closed and holder not in seating.members():
        raise Refused("forbidden", "The host has closed this room to newcomers.")
    if len(room.people) >= MAX_PEOPLE:
        raise Refused("limit", f"A room holds {MAX_PEOPLE} people. The host can remove someone.")
    return Person(
        id=secrets.token_hex(4), name=unique_name(seating, name), holder=holder, late=True
    )


def without(seating: Seating, person: Person, removed: bool) -> Seating:
    """The room once someone has left it, or been removed."""
    room = seating.room
    others = tuple(each for each in room.people if each.id != person.id)
    seating = without_knocks_for(seating, person).with_room(people=others)
    if seating.room.held_by(person.holder):
        return seating
    if removed:
        return seating.with_room(removed=(*room.removed, person.holder)[-_REMEMBERED_REMOVALS:])
    if person.holder == seating.host and others:
        return seating.but(host=others[0].holder)
    return seating


def without_knocks_for(seating: Seating, person: Person) -> Seating:
    knocks = tuple(knock for knock in seating.room.knocks if knock.person != person.id)
    return seating.with_room(knocks=knocks)


def welcomed(seating: Seating, person: Person) -> Seating:
    removed = tuple(holder for holder in seating.room.removed if holder != person.holder)
    return seating.with_person(person).with_room(removed=removed)
