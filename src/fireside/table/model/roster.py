"""Who is in a room and who sits where, while a request is changing them."""

from fireside.table.model.changes import Occupant, Seating
from fireside.table.model.news import News, NewsKind
from fireside.table.model.room import Person, Room, Said


class Roster:
    """A working copy. `people`, `seats` and `loans` change it, and nothing is saved until later."""

    def __init__(self, room: Room, seating: Seating) -> None:
        self.room = room
        self.seating = seating
        # Whether a seat has passed to another device, which the seating itself does not show.
        self.handed_over = False
        # For the room's log.
        self.said: list[Said] = []

    def put(self, person: Person) -> None:
        self.room = self.room.with_person(person)

    def seat(self, number: int, seat: Occupant) -> None:
        self.seating = self.seating.with_seat(number, seat)

    def announce(self, kind: NewsKind, **values: str | int) -> None:
        self.said.append(News(kind=kind, values=values))
