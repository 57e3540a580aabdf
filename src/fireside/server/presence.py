"""Who is at a table now, on this process and on any other."""

import time
from collections.abc import Sequence

from fireside.server.client import WATCHER
from fireside.server.records import Seat, Seating
from fireside.server.storage.peers import Elsewhere


class Presence:
    def __init__(self) -> None:
        # The holder of each socket, and of each on the other processes.
        self.here: Sequence[str] = []
        self.elsewhere: Elsewhere = {}
        self._everyone: list[str] = []
        # A turn clock does not run in an empty room, or while the server is down.
        self.occupied_since = 0.0

    def set_here(self, holders: Sequence[str]) -> None:
        if holders and not self._everyone:
            self.occupied_since = time.time()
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

    def _count(self) -> None:
        self._everyone = [*self.here, *(each for on in self.elsewhere.values() for each in on)]
