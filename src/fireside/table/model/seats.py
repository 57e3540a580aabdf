"""Who sits where. Each function takes a seating and returns the next one."""

import secrets

from fireside.core.input.text import name_key
from fireside.table.model import people
from fireside.table.model.records import Person, Seat, Seating
from fireside.table.refusals import Refused

STAND_IN = "medium"
# The bots that search, with a budget in place of a clock: one that a browser can afford all game.
STEADY = {"hard": "steady hard", "expert": "steady expert"}
STEADY_EFFORT = 0.03
_BOT_NAMES = ("Ember", "Flint", "Cinder", "Twig", "Smoky", "Sparks", "Ash", "Kindle")


def seat_at(seating: Seating, number: int) -> Seat:
    if not 0 <= number < len(seating.seats):
        raise Refused("invalid", "This table has no such seat.")
    return seating.seats[number]


def sit(seating: Seating, holder: str, name: str, number: int | None = None) -> Seating:
    if number is None:
        free = (number for number, seat in enumerate(seating.seats) if seat.name is None)
        number = next(free, None)
        if number is None:
            raise Refused("forbidden", "Every seat is taken, but you can watch.")
    elif seat_at(seating, number).name is not None:
        raise Refused("forbidden", "That seat is taken.")
    return give_seat(seating, number, people.arrival(seating, holder, name))


def give_seat(seating: Seating, number: int, person: Person) -> Seating:
    if seating.seat_of(person.id) is not None:
        raise Refused("invalid", f"{person.name} can have only one seat.")
    seating = seating.with_seat(number, Seat(person=person.id))
    return people.welcomed(seating, person.but(sits_out=False))


def rename(seating: Seating, number: int, name: str) -> Seating:
    seat = seating.seats[number]
    for person in seating.room.people:
        if person.id == seat.person:
            return people.rename(seating, person, name)
    return seating.with_seat(number, seat.but(name=people.unique_name(seating, name, seat.name)))


def without_you(seating: Seating) -> Seating:
    """Every sentence keeps "you" for its reader, so a player of that name goes by their seat."""
    for number, name in enumerate(seating.names()):
        if name_key(name) == name_key("You"):
            seating = rename(seating, number, f"Player {number + 1}")
    return seating


def set_seat(seating: Seating, number: int, bot: str | None) -> Seating:
    """Put a bot in a seat, or open it. Whoever had it stays in the room."""
    seat = seat_at(seating, number)
    if bot is not None and seat.bot is not None and seat.holder is None:
        return seating.with_seat(number, seat.but(bot=bot))
    # Whoever claimed to start has gone.
    if seating.first == number and seat.name and not seating.started:
        seating = seating.but(first=None)
    seating = seating.with_seat(number, Seat())
    if bot is None:
        return seating
    taken = {name_key(name) for name in people.names_in(seating)}
    name = next((name for name in _BOT_NAMES if name_key(name) not in taken), "Bot")
    return seating.with_seat(number, Seat(name=people.unique_name(seating, name), bot=bot))


def start(seating: Seating, fill: str | None) -> Seating:
    """Give the open seats to bots, or with no `fill` take them away, and settle who is first."""
    for number, seat in enumerate(seating.seats):
        if seat.name is None and fill is not None:
            seating = set_seat(seating, number, fill)
    filled = [number for number, seat in enumerate(seating.seats) if seat.name is not None]
    first = filled.index(seating.first) if seating.first in filled else None
    return seating.but(
        seats=tuple(seating.seats[number] for number in filled),
        first=secrets.randbelow(len(filled) or 1) if first is None else first,
        started=True,
    )
