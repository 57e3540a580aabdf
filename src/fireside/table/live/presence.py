"""Who is at a table now, on this process and on any other."""

import math
import time
from collections.abc import Sequence
from typing import TypeAlias

from fireside.table.limits import TableLimits
from fireside.table.live.client import WATCHER
from fireside.table.live.timeline import Timeline
from fireside.table.model.records import Seat, Seating
from fireside.table.model.table import Table

# For each other process, the holder of each of its clients at one table.
Elsewhere: TypeAlias = dict[str, list[str]]

# The longest that a turn clock waits for a page to show the others' moves.
SHOWING_SECONDS = 30


class Presence:
    def __init__(self, limits: TableLimits) -> None:
        # The holder of each client, and of each on the other processes.
        self.here: Sequence[str] = []
        self.elsewhere: Elsewhere = {}
        self.holders: frozenset[str] = frozenset()
        self.timeline = Timeline()
        self._limits = limits
        self._everyone: list[str] = []
        # When each member went. Any other has been gone since this table was opened.
        self._left: dict[str, float] = {}
        # Since when someone with a seat has been here. A turn clock runs only for them.
        self._played_since: float | None = None

    def update(self, table: Table) -> None:
        """Take in a change to the seating, or to `here` or `elsewhere`."""
        seating = table.seating
        self._everyone = [*self.here, *(each for on in self.elsewhere.values() for each in on)]
        before, self.holders = self.holders, frozenset(self._everyone)
        for holder in (before - self.holders) & seating.members():
            self._left[holder] = time.monotonic()
        if not any(seat.holder in self.holders for seat in seating.seats):
            self._played_since = None
        elif self._played_since is None:
            # Those whom a process finds elsewhere when it opens a table have been there all along,
            # unless the wait is older than that would have let it get.
            found = not (before or self.here or self._left)
            allowed = seating.clock or self._limits.patience_seconds
            all_along = found and self.timeline.since(table.waiting_since) < allowed
            self._played_since = -math.inf if all_along else time.monotonic()

    def connected(self, seat: Seat) -> bool:
        return seat.holder in self.holders if seat.holder else seat.bot is not None

    def away(self, holder: str) -> bool:
        """Gone for longer than a reload or a change of network takes."""
        return holder not in self.holders and self._grace_left(holder) <= 0

    def expected(self, table: Table, holder: str) -> bool:
        """Not connected, but only reloading, or still on the way from the room's last table."""
        if holder in self.holders:
            return False
        return not self.away(holder) if holder in self._left else self._is_new(table)

    def present(self, table: Table) -> frozenset[str]:
        """Those who cannot be claimed. With a hand at stake, a reload is no opening."""
        if table.status != "playing":
            return self.holders
        return self.holders | {e for e in table.seating.members() if self.expected(table, e)}

    def next_away(self, seating: Seating) -> float | None:
        """The seconds until another member counts as away."""
        waits = (self._grace_left(holder) for holder in seating.members() - self.holders)
        return min((wait for wait in waits if wait > 0), default=None)

    def besides(self, holders: set[str]) -> int:
        """How many clients are none of these."""
        return sum(holder not in holders for holder in self._everyone)

    def may_host(self, table: Table, holder: str) -> bool:
        """While the host is gone another may act for them, so that no room is stuck."""
        seating = table.seating
        if holder in (WATCHER, seating.host):
            return holder == seating.host
        if seating.host in self.holders or not self.has_a_say(table, holder):
            return False
        if table.status == "playing" and seating.slow:
            # Only the calendar can count days. A wait dated years ahead must not last for years.
            waited = abs(time.time() - table.waiting_since)
            return waited > self._limits.slow_patience_days * 86_400
        return seating.host in self._left or not self._is_new(table)

    def has_a_say(self, table: Table, holder: str) -> bool:
        """A game is its players' business, unless they have all gone and left others waiting."""
        seating = table.seating
        if table.status != "playing":
            return holder in seating.members()
        players = seating.players()
        # Anyone with the link can join late, so that gives no say over a game.
        waiting = any(not person.late for person in seating.room.held_by(holder))
        return holder in players or (waiting and all(map(self.away, players)))

    def waiting_since(self, table: Table) -> float:
        """Since when a player has been here, waiting for the seat to act, by `time.monotonic`."""
        if self._played_since is None:
            return time.monotonic()
        return max(self.timeline.when(table.waiting_since), self._played_since)

    def deadline(self, table: Table) -> float | None:
        """When the turn clock runs out, by `time.monotonic`, if it is running."""
        clock, acting = table.seating.clock, table.acting
        if clock is None or acting is None or acting.bot is not None:
            return None
        if table.seating.slow or self._played_since is None:
            return None
        start = self.waiting_since(table)
        if table.ready_at is not None:
            start = min(max(start, self.timeline.when(table.ready_at)), start + SHOWING_SECONDS)
        elif acting.holder in table.paced and acting.holder in self.holders:
            start += SHOWING_SECONDS
        return start + clock

    def _is_new(self, table: Table) -> bool:
        age = self.timeline.since(table.made_at)
        return table.follows is not None and age < self._limits.grace_seconds

    def _grace_left(self, holder: str) -> float:
        left = self._left.get(holder, self.timeline.opened)
        return left + self._limits.grace_seconds - time.monotonic()
