"""How often something may be done."""

import time
from typing import Final

from fireside.table.refusals import Refused

_REMEMBERED_CLIENTS: Final = 50_000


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
