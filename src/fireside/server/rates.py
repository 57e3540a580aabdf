"""How much each address has asked for lately."""

import ipaddress
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple, ParamSpec, TypeVar

from fireside.server.config import Limits
from fireside.server.workers.threads import MeteredThreads
from fireside.table.interfaces import Expense
from fireside.table.rate import Rate

P = ParamSpec("P")
R = TypeVar("R")


class Rates:
    def __init__(self, limits: Limits) -> None:
        def rate(burst: int, seconds: float, what: str) -> Rate:
            return Rate(burst, seconds, f"Too many {what} from your network. Try again shortly.")

        self.requests = rate(limits.requests_per_second * 10, 10, "requests")
        self.guesses = rate(limits.guesses_per_hour, 3600, "wrong codes")
        self.key_guesses = rate(limits.guesses_per_hour, 3600, "wrong keys")
        self.devices = rate(limits.devices_per_hour, 3600, "new devices and keys")
        self.test_batches = rate(limits.test_batches_per_minute, 60, "deck tests")
        self.expenses: dict[Expense, Rate] = {
            "message": rate(limits.messages_per_second * 5, 5, "messages"),
            "table": rate(limits.tables_per_hour, 3600, "new tables"),
            "arrival": rate(limits.arrivals_per_hour, 3600, "requests to come in"),
            "storage": rate(limits.saves_per_minute, 60, "saves"),
            "hint": rate(limits.hints_per_minute, 60, "hints"),
            "review": rate(limits.reviews_per_hour, 3600, "reviews"),
        }
        self.work = MeteredThreads(rate(limits.work_seconds_per_minute, 60, "uploads and replays"))


class AddressAllowance(NamedTuple):
    """A client's `Allowance`, which it shares with every other at its address."""

    rates: Rates
    address: str

    def spend(self, expense: Expense) -> None:
        self.rates.expenses[expense].spend(self.address)

    async def run(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        return await self.rates.work.run(self.address, partial(work, *args, **kwargs))


def network_of(host: str) -> str:
    """What counts as one client. An IPv6 household has a whole /64 to choose from."""
    if ":" not in host:
        return host
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


@contextmanager
def counting_failures(rate: Rate, client: str) -> Iterator[None]:
    """Pay first, so that guesses sent at once all count. A block that succeeds is refunded."""
    rate.spend(client)
    yield
    rate.charge(client, -1)
