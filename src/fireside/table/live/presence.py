"""Who is at a table now, on this process and on any other."""

import time
from collections.abc import Sequence
from typing import TypeAlias

from fireside.table.live.client import WATCHER
from fireside.table.model.records import Seat, Seating
from fireside.table.model.table import Table

# For each other process, the holder of each of its clients at one table.
Elsewhere: TypeAlias = dict[str, list[str]]


class Presence:
    def __init__(self) -> None:
        # The holder of each client, and of each on the other processes.
        self.here: Sequence[str] = []
        self.elsewhere: Elsewhere = {}
        self._everyone: list[str] = []
        # A turn clock does not run at an empty table, or while the server is down.
        self._occupied_since = 0.0

    def set_here(self, holders: Sequence[str]) -> None:
        if holders and not self._everyone:
            self._occupied_since = time.time()
        self.here = holders
        self._count()

    def set_elsewhere(self, elsewhere: Elsewhere) -> None:
        self.elsewhere = elsewhere
        self._count()

    def connected(self, seat: Seat) -> bool:
        return seat.holder in self._everyone if seat.holder else seat.bot is not None

    def spectators(self, seating: Seating) -> int:
        members = seating.holders()
        return sum(holder not in members for holder in self._everyone)

    def may_host(self, seating: Seating, holder: str) -> bool:
        """While the host is away any player may act for them, so that no table is stuck."""
        if holder == WATCHER:
            return False
        standing_in = seating.host not in self._everyone and bool(seating.held_by(holder))
        return holder == seating.host or standing_in

    def waiting_since(self, table: Table) -> float:
        """Since when somebody has been here, waiting for the seat to act."""
        return max(table.waiting_since, self._occupied_since)

    def deadline(self, table: Table) -> float | None:
        """When the turn clock runs out, if it is running."""
        clock = table.seating.clock
        if clock is None or table.acting is None or table.acting.bot is not None:
            return None
        return self.waiting_since(table) + clock

    def _count(self) -> None:
        self._everyone = [*self.here, *(each for on in self.elsewhere.values() for each in on)]
