"""Who plays a room's next game. With more people than seats, they take turns."""

from collections.abc import Collection, Sequence

from fireside.table.model import seats
from fireside.table.model.records import Person, Seat, Seating
from fireside.table.model.table import Table


def queue(table: Table, connected: Collection[str]) -> list[Person]:
    """Those who want a seat, first in line first. A player whose phone is asleep still does."""
    seating = table.seating
    here = seating.members() if seating.slow else connected
    wanting = [
        person
        for person in _in_turn(table)
        if not person.sits_out and (person.holder in here or seating.seat_of(person.id) is not None)
    ]
    return sorted(wanting, key=lambda person: person.holder not in here)


def handed_on(table: Table) -> Seating:
    """The room and its options for the next table, which has no seats yet."""
    seating = table.seating
    people = tuple(person.but(late=False) for person in _in_turn(table))
    claims = tuple(knock for knock in seating.room.knocks if knock.seat is None)
    room = seating.room.but(people=people, knocks=claims)
    options = {"hints": seating.hints, "clock": seating.clock, "slow": seating.slow}
    return Seating(host=seating.host, seats=(), room=room).but(**options)


def next_players(table: Table, connected: Collection[str], counts: Sequence[int]) -> list[Person]:
    """Who plays if the same game is played again. Late arrivals get a seat added, if it can be."""
    line, seating = queue(table, connected), table.seating
    late = sum(person.late and seating.seat_of(person.id) is None for person in line)
    return line[: min(len(seating.seats) + late, max(counts))]


def same_again(table: Table, connected: Collection[str], counts: Sequence[int]) -> Seating:
    """Those who play on keep their places. The others replace those who do not, and then bots."""
    chosen = [person.id for person in next_players(table, connected, counts)]
    before = table.seating
    places = [
        seat if seat.holder is None or seat.person in chosen else None for seat in before.seats
    ]
    for person in chosen:
        if before.seat_of(person) is None:
            free = [number for number, seat in enumerate(places) if seat is None]
            bots = [number for number, seat in enumerate(places) if seat and seat.person is None]
            place = next(iter(free + bots[::-1]), len(places))
            places[place : place + 1] = [Seat(person=person)]
    taken = [Seat(person=seat.person) if seat.person else seat for seat in places if seat]
    seating = handed_on(table).but(seats=tuple(taken))
    for each in seating.room.people:
        seating = seating.with_person(each)
    while len(seating.seats) < min(counts):
        seating = seating.but(seats=(*seating.seats, Seat()))
        seating = seats.set_seat(seating, len(seating.seats) - 1, seats.STAND_IN)
    return seating


def _in_turn(table: Table) -> list[Person]:
    """Having played a game to its end sends a person to the back."""
    over, seating = table.status == "over", table.seating
    return sorted(seating.room.people, key=lambda each: (seating.seat_of(each.id) is None) != over)
