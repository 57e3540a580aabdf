"""Who sits where."""

import secrets
from collections.abc import Collection

from fireside.core.i18n import tr
from fireside.core.input.text import name_key
from fireside.table.model import people
from fireside.table.model.changes import Occupant, Seating
from fireside.table.model.room import Person, Room
from fireside.table.model.roster import Roster
from fireside.table.refusals import Refused

STAND_IN = "medium"
# The bots that search, with a budget in place of a clock: one that a browser can afford all game.
STEADY = {"hard": "steady hard", "expert": "steady expert"}
STEADY_EFFORT = 0.03
# Like any name, these are the same in every language, so that people can talk about them.
BOT_NAMES = ("Ember", "Flint", "Cinder", "Twig", "Smoky", "Sparks", "Ash", "Kindle")


def seat_at(seating: Seating, number: int) -> Occupant:
    if not 0 <= number < len(seating.seats):
        raise Refused("invalid", "This table has no such seat.")
    return seating.seats[number]


def open_seat(seating: Seating) -> int | None:
    return next((n for n, seat in enumerate(seating.seats) if seat.name is None), None)


def seat_to_take(seating: Seating) -> int | None:
    """An open seat, or else the last bot's: people come before bots."""
    bots = [n for n, seat in enumerate(seating.seats) if seat.person is None]
    free = open_seat(seating)
    return free if free is not None or not bots else bots[-1]


def give_seat(roster: Roster, number: int, person: Person) -> None:
    if roster.seating.seat_of(person.id) is not None:
        raise Refused("invalid", lambda: tr("{name} can have only one seat.", name=person.name))
    _vacate(roster, number)
    roster.seat(number, Occupant(name=person.name, person=person.id))
    roster.put(person.but(sits_out=False))


def set_seat(roster: Roster, number: int, bot: str | None) -> None:
    """Put a bot in a seat, or open it. Whoever had it stays in the room."""
    seat = seat_at(roster.seating, number)
    if bot is not None and seat.bot is not None and seat.person is None:
        roster.seat(number, seat.but(bot=bot))
        return
    _vacate(roster, number)
    if bot is not None:
        taken = {name_key(name) for name in people.names_in(roster)}
        name = next((name for name in BOT_NAMES if name_key(name) not in taken), "Bot")
        roster.seat(number, Occupant(name=people.unique_name(roster, name), bot=bot))


def start(roster: Roster, fill: str | None) -> None:
    """Give the open seats to bots, or with no `fill` take them away, and settle who is first."""
    while fill is not None and (number := open_seat(roster.seating)) is not None:
        set_seat(roster, number, fill)
    seating = roster.seating
    filled = [number for number, seat in enumerate(seating.seats) if seat.name is not None]
    first = filled.index(seating.first) if seating.first in filled else None
    roster.seating = seating.but(
        seats=tuple(seating.seats[number] for number in filled),
        first=secrets.randbelow(len(filled) or 1) if first is None else first,
        started=True,
    )


def deal_in(roster: Roster, chosen: Collection[str]) -> None:
    """Someone who belongs in the room has chosen to play with these people."""
    for person in roster.room.people:
        if person.id in chosen and not person.dealt_in:
            roster.put(person.but(dealt_in=True))


def with_sharing(seating: Seating, room: Room) -> Seating:
    """Mark the seats that are now on one device. They stay marked if the others go."""
    seated = {n: each for n, seat in enumerate(seating.seats) if (each := room.find(seat.person))}
    for number, person in seated.items():
        if sum(map(person.shares_a_device_with, seated.values())) > 1:
            seating = seating.with_seat(number, seating.seats[number].but(shared=True))
    return seating


def _vacate(roster: Roster, number: int) -> None:
    seating = roster.seating
    # Whoever claimed to start has gone.
    if seating.first == number and seating.seats[number].name and not seating.started:
        roster.seating = seating.but(first=None)
    roster.seat(number, Occupant())
