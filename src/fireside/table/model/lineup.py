"""Who plays a room's next game. With more people than seats, they take turns."""

from collections.abc import Collection, Sequence

from fireside.table.model import seats
from fireside.table.model.changes import Occupant, Seating
from fireside.table.model.room import Person, Room
from fireside.table.model.roster import Roster
from fireside.table.model.table import Table


def queue(room: Room, table: Table, connected: Collection[str]) -> list[Person]:
    """Those who want a seat, first in line first. A seated player need not be connected."""
    seating = table.seating
    # In a slow room nobody need be connected, once they have played there.
    here = {*connected, *(each.id for each in room.people if seating.slow and each.dealt_in)}
    wanting = [
        person
        for person in _in_turn(room, table)
        if person.status == "in"
        and not person.sits_out
        and (seating.slow or person.id in here or seating.seat_of(person.id) is not None)
    ]
    return sorted(wanting, key=lambda person: person.id not in here)


def handed_on(room: Room, table: Table) -> Roster:
    """The room and its options for the next table, which has no seats yet."""
    seating = table.seating
    people = tuple(person.but(late=False) for person in _in_turn(room, table))
    knocks = tuple(knock for knock in room.knocks if knock.kind != "take_over")
    options = Seating(hints=seating.hints, clock=seating.clock, slow=seating.slow)
    return Roster(room.but(people=people, knocks=knocks), options)


def next_players(
    room: Room, table: Table, connected: Collection[str], counts: Sequence[int]
) -> list[Person]:
    """Who plays if the same game is played again. Late arrivals get a seat added, if it can be."""
    line, seating = queue(room, table, connected), table.seating
    late = sum(person.late and seating.seat_of(person.id) is None for person in line)
    return line[: min(len(seating.seats) + late, max(counts))]


def same_again(
    room: Room, table: Table, connected: Collection[str], counts: Sequence[int]
) -> Roster:
    """Seats for a rematch. Newcomers take the seats that were given up, and then the bots'."""
    chosen = {
        person.id: Occupant(name=person.name, person=person.id)
        for person in next_players(room, table, connected, counts)
    }
    places = [
        seat if seat.person is None else chosen.pop(seat.person, None)
        for seat in table.seating.seats
    ]
    for newcomer in chosen.values():
        free = [number for number, seat in enumerate(places) if seat is None]
        bots = [number for number, seat in enumerate(places) if seat and seat.person is None]
        place = next(iter(free + bots[::-1]), len(places))
        places[place : place + 1] = [newcomer]
    roster = handed_on(room, table)
    roster.seating = roster.seating.but(seats=tuple(seat for seat in places if seat))
    while (number := len(roster.seating.seats)) < min(counts):
        roster.seat(number, Occupant())
        seats.set_seat(roster, number, seats.STAND_IN)
    return roster


def _in_turn(room: Room, table: Table) -> list[Person]:
    """The room's people, with those who have just finished a game at the back."""
    over, seating = table.status == "over", table.seating
    return sorted(room.people, key=lambda each: (seating.seat_of(each.id) is None) != over)
