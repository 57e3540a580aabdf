"""A request being handled."""

from __future__ import annotations

from collections.abc import Callable

from fireside.core.i18n import tr_noop
from fireside.profiles.caller import Caller
from fireside.table import tokens
from fireside.table.live import permissions
from fireside.table.live.client import Client
from fireside.table.live.live_room import LiveRoom
from fireside.table.live.open_rooms import OpenRooms
from fireside.table.live.situation import Situation
from fireside.table.model import people, seats
from fireside.table.model.edits import Edit
from fireside.table.model.room import Person
from fireside.table.model.table import Table
from fireside.table.refusals import Refused, require
from fireside.table.shapes import Action, PersonAction


class Call:
    """One request, and where it came from."""

    def __init__(self, rooms: OpenRooms, live: LiveRoom, client: Client, id: str) -> None:
        self.rooms = rooms
        self.live = live
        self.client = client
        self.id = id

    @property
    def caller(self) -> Caller:
        require(bool(self.client.caller.holder), tr_noop("This screen is only watching."))
        return self.client.caller

    @property
    def key(self) -> str:
        """The request's id, made unique to the device so that nobody else can use it up."""
        return tokens.digest(f"{self.caller.token} {self.id}")[:16]

    @property
    def table(self) -> Table:
        """The one that the client is looking at."""
        return self.live.audience.table_of(self.client)

    @property
    def situation(self) -> Situation:
        return self.live.audience.situation_of(self.client)

    def allowed(self, action: Action) -> Situation:
        """The situation, as long as it allows this."""
        situation = self.situation
        permissions.check(permissions.ACTIONS[action], situation)
        return situation

    def allowed_for(self, action: PersonAction, person_id: str | None) -> Person:
        """The person, as long as this may be done to them."""
        person = self.live.room.find(person_id)
        if person is None or not permissions.applies_to(action, person):
            raise people.no_longer_here()
        permissions.check(permissions.PERSON_ACTIONS[action], self.situation, person)
        return person

    def sitter(self, seat: int) -> str:
        person = seats.seat_at(self.table.seating, seat).person
        if person is None:
            raise Refused("forbidden", tr_noop("No person has that seat."))
        return person

    def seat_to_act(self, step: int) -> int:
        """The seat to act, as long as it is the one that this client is playing."""
        table, seat = self.table, self.client.seat
        table.in_play(step)
        if seat is None or seat != table.to_act:
            raise Refused("forbidden", tr_noop("It is not your move."))
        standing_in = table.seating.seats[seat].bot is not None
        # Translators: "It" is the seat.
        require(not standing_in, tr_noop("A bot is playing your seat. Take it back first."))
        return seat

    async def edit(self, decide: Callable[[Edit], None], once: bool = True) -> None:
        """Change the room or the seating, on a working copy. `decide` may be run more than once.

        With `once`, a repeat of the request changes nothing. It counts toward `chat_per_minute`,
        unless it comes from a proven host or the server's owner.
        """
        caller = self.caller

        def paid_for(edit: Edit) -> None:
            decide(edit)
            situation = self.situation
            if situation.is_proven_host or caller.owner:
                return
            # A token costs nothing, so strangers are counted by their address too.
            if not situation.room.ever_held_by(caller):
                self.client.allowance.spend("arrival")
            self.rooms.chat.spend(caller.holder)

        await self.live.change(self.key if once else None, paid_for)
