"""How much one client may ask of the server. docs/hosting.md explains each figure."""

import ipaddress
import time
from collections.abc import Iterable
from dataclasses import dataclass, fields

from fireside.core.errors import InputError, did_you_mean, quoted
from fireside.server.refusals import Refused

_REMEMBERED_CLIENTS = 50_000


@dataclass(frozen=True, slots=True)
class Limits:
    message_bytes: int = 16_000
    moves_per_second: int = 20
    messages_per_second: int = 300
    requests_per_second: int = 100
    tables_per_hour: int = 200
    work_seconds_per_minute: int = 20
    guesses_per_hour: int = 60
    hints_per_minute: int = 120
    reviews_per_hour: int = 200
    reactions_per_minute: int = 30
    sockets_per_address: int = 300
    sockets_per_player: int = 8
    spectators: int = 100
    queued_hints: int = 32
    queued_reviews: int = 32
    unread_bytes: int = 1_000_000
    large_tables: int = 30
    moves_per_game: int = 10_000
    changes_per_table: int = 20_000
    patience_seconds: int = 60
    idle_seconds: int = 300
    expiry_days: int = 30
    sync_seconds: int = 5


def read_limits(settings: Iterable[str]) -> Limits:
    """The default limits, with changes such as "spectators=500"."""
    known = [field.name for field in fields(Limits)]
    changes = {}
    for setting in filter(str.strip, ",".join(settings).split(",")):
        name, _, value = (part.strip() for part in setting.partition("="))
        name = name.lower().replace("-", "_")
        if name not in known:
            raise InputError(f"unknown limit {quoted(name)}{did_you_mean(name, known)}")
        if not (value.isdecimal() and len(value) <= 9 and int(value) > 0):
            raise InputError(f"the limit {name} must be from 1 to 999999999, not {quoted(value)}")
        changes[name] = int(value)
    return Limits(**changes)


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


class Rates:
    """The limits that are counted for each address, and reactions for each player."""

    def __init__(self, limits: Limits) -> None:
        def rate(burst: int, seconds: float, what: str) -> Rate:
            return Rate(burst, seconds, f"Too many {what} from your network. Try again shortly.")

        self.messages = rate(limits.messages_per_second * 5, 5, "messages")
        self.requests = rate(limits.requests_per_second * 10, 10, "requests")
        self.tables = rate(limits.tables_per_hour, 3600, "new tables")
        self.work = rate(limits.work_seconds_per_minute, 60, "uploads and replays")
        self.guesses = rate(limits.guesses_per_hour, 3600, "wrong codes")
        self.hints = rate(limits.hints_per_minute, 60, "hints")
        self.reviews = rate(limits.reviews_per_hour, 3600, "reviews")
        self.reactions = Rate(limits.reactions_per_minute, 60, "That is a lot of reactions!")


def network_of(host: str) -> str:
    """What counts as one client. An IPv6 household has a whole /64 to choose from."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
