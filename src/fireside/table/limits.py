"""How much a table allows. docs/hosting.md explains each figure."""

import time
from dataclasses import dataclass

from fireside.table.refusals import Refused

_REMEMBERED_CLIENTS = 50_000


@dataclass(frozen=True, slots=True)
class TableLimits:
    moves_per_second: int = 20
    reactions_per_minute: int = 30
    chat_per_minute: int = 20
    sockets_per_player: int = 8
    spectators: int = 100
    large_tables: int = 30
    moves_per_game: int = 10_000
    changes_per_table: int = 20_000
    games_per_room: int = 10_000
    grace_seconds: int = 20
    patience_seconds: int = 60
    slow_patience_days: int = 7
    idle_seconds: int = 300
    sync_seconds: int = 5


class Rate:
    """A token bucket for each client: `burst` at once, and that many again every `seconds`."""

    def __init__(self, burst: int, seconds: float, message: str) -> None:
        self._burst = burst
        self._per_second = burst / seconds
        self._message = message
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, client: str = "", cost: float = 1) -> None:
        if self.charge(client, cost) < 0:
            self.charge(client, -cost)
            raise Refused("limit", self._message)

    def charge(self, client: str, cost: float) -> float:
        """Take a cost, even into debt, or give one back. Returns what is left."""
        now = time.monotonic()
        # Taking a bucket out and putting it back keeps the least recently used first.
        left, then = self._buckets.pop(client, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second) - cost
        self._buckets[client] = (left, now)
        if len(self._buckets) > _REMEMBERED_CLIENTS:
            del self._buckets[next(iter(self._buckets))]
        return left
