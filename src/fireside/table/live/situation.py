"""What one device is to a room at one moment: the facts that `permissions` decides by.

A device *belongs* if one of its people is the host or has been dealt in. A place is *proven* unless
it is on loan on a table-mate's word. A *deputy* acts for a host who is not there.
"""

import time
from functools import cached_property

from fireside.profiles.caller import Caller
from fireside.table.limits import TableLimits
from fireside.table.live.presence import Presence
from fireside.table.model import people
from fireside.table.model.room import Person, Room
from fireside.table.model.table import Table


class Situation:
    def __init__(
        self,
        caller: Caller,
        room: Room,
        table: Table,
        presence: Presence,
        limits: TableLimits,
        moved_on: bool = False,
    ) -> None:
        self.caller = caller
        self.room = room
        # The room's latest.
        self.table = table
        self.presence = presence
        self.limits = limits
        # Whether the device is still looking at an earlier table.
        self.moved_on = moved_on
        self.own = room.held_by(caller)
        self._own_ids = {person.id for person in self.own}
        # Its people who have gone, or whose places another device has.
        self.past = [person for person in room.ever_held_by(caller) if not self.has(person)]
        self.lost = [person.id for person in room.lost_by(caller)]
        self.playing = table.status == "playing"

    def has(self, person: Person) -> bool:
        return person.id in self._own_ids

    def heir(self) -> Person | None:
        has_played = self.table.origin.number > 0 or self.table.seating.started
        return people.heir(self.room, self.presence.people, has_played)

    def seat_of(self, person: Person) -> int | None:
        return self.table.seating.seat_of(person.id)

    @property
    def name(self) -> str:
        """Whom the news should say did something."""
        return min(self.own, key=lambda each: each.id != self.room.host).name

    @property
    def is_host(self) -> bool:
        return self.room.host in self._own_ids

    @cached_property
    def is_proven_host(self) -> bool:
        return any(each.id == self.room.host and not each.unproven for each in self.own)

    @cached_property
    def is_seated(self) -> bool:
        return any(self.seat_of(each) is not None for each in self.own)

    @property
    def belongs(self) -> bool:
        """Whether it is the host's or has been dealt in, rather than merely having the link."""
        return self.is_host or any(each.dealt_in for each in self.own)

    @property
    def provably_belongs(self) -> bool:
        return self.is_proven_host or any(e.dealt_in and not e.unproven for e in self.own)

    @cached_property
    def is_deputy(self) -> bool:
        """While the host is gone, another who belongs may act for them, so no room is stuck."""
        table, presence = self.table, self.presence
        if self.room.host in presence.people or not self.belongs:
            return False
        # A game is its players' business, unless they have all gone and left others waiting.
        if self.playing and not (self.is_seated or all(map(presence.away, table.seating.people()))):
            return False
        if table.seating.slow and table.status != "over":
            if table.acting is not None and table.acting.person in self._own_ids:
                return False
            # Only the calendar can count days. A wait dated years ahead must not last for years.
            waited = abs(time.time() - (table.waiting_since if self.playing else table.made_at))
            return waited > self.limits.slow_patience_days * 86_400
        return True

    @property
    def hosts(self) -> bool:
        """Whether it is the host's or a deputy's. `is_host` leaves deputies out."""
        return self.is_host or self.is_deputy

    @property
    def overrules(self) -> bool:
        """Whether it may do what cannot be undone, such as ending a game or freeing a seat.

        A deputy may only once the host has been gone for longer than a reload takes.
        """
        if self.is_proven_host:
            return True
        return self.is_deputy and self.provably_belongs and self.presence.away(self.room.host)
