"""Who sits where. Each function takes a seating and returns the next one."""

import secrets
import time
from itertools import chain, count

from fireside.core.input.text import MAX_NAME_LENGTH, name_key
from fireside.table.model.records import Seat, Seating
from fireside.table.refusals import Refused

STAND_IN = "medium"
TRANSFER_SECONDS = 600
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
    return rename(seating.with_seat(number, Seat(holder=holder)), number, name)


def rename(seating: Seating, number: int, name: str) -> Seating:
    """Two players of one name would make the log ambiguous, so the later one gets a number."""
    taken = {name_key(other) for at, other in enumerate(seating.names()) if at != number}
    numbered = (f"{name[: MAX_NAME_LENGTH - 2].rstrip()} {n}" for n in count(2))
    unique = next(each for each in chain([name], numbered) if name_key(each) not in taken)
    return seating.with_seat(number, seating.seats[number].but(name=unique))


def without_you(seating: Seating) -> Seating:
    """Every sentence keeps "you" for its reader, so a player of that name goes by their seat."""
    for number, name in enumerate(seating.names()):
        if name_key(name) == name_key("You"):
            seating = rename(seating, number, f"Player {number + 1}")
    return seating


def set_seat(seating: Seating, number: int, bot: str | None) -> Seating:
    """Put a bot in a seat, or open it."""
    seat = seat_at(seating, number)
    if bot is not None and seat.bot is not None and seat.holder is None:
        return seating.with_seat(number, seat.but(bot=bot))
    # Whoever claimed to start has gone.
    seating = seating.but(first=None) if seating.first == number and seat.name else seating
    if bot is None:
        return seating.with_seat(number, Seat())
    taken = {name_key(name) for name in seating.with_seat(number, Seat()).names()}
    name = next(name for name in _BOT_NAMES if name_key(name) not in taken)
    return seating.with_seat(number, Seat(name=name, bot=bot))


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


def offer_transfer(seating: Seating, number: int, key_hash: str) -> Seating:
    transfer = (key_hash, time.time() + TRANSFER_SECONDS)
    return seating.with_seat(number, seating.seats[number].but(transfer=transfer))


def redeem(seating: Seating, holder: str, key_hash: str) -> Seating:
    for number, seat in enumerate(seating.seats):
        if seat.transfer and seat.transfer[0] == key_hash and time.time() < seat.transfer[1]:
            moved = seating.with_seat(number, Seat(name=seat.name, holder=holder))
            # A host who has moved their only seat is now at the other device.
            if seat.holder == seating.host and not moved.held_by(seating.host):
                return moved.but(host=holder)
            return moved
    raise Refused("forbidden", "That link has been used or has expired. Ask for a new one.")


def for_rematch(seating: Seating) -> Seating:
    """The same people and bots. Several devices gather in a lobby first."""
    seats = tuple(
        Seat(name=seat.name, holder=seat.holder, bot=None if seat.holder else seat.bot)
        for seat in seating.seats
    )
    again = Seating(host=seating.host, seats=seats, hints=seating.hints, clock=seating.clock)
    return again if len({seat.holder for seat in seats} - {None}) > 1 else start(again, None)
