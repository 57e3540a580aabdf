"""A request being handled, and the checks of who is making it."""

from collections.abc import Callable
from dataclasses import dataclass

from fireside.table import tokens
from fireside.table.live.client import WATCHER, Client
from fireside.table.live.live_table import LiveTable
from fireside.table.live.open_tables import OpenTables
from fireside.table.model import seats
from fireside.table.model.records import Seating
from fireside.table.model.table import Table
from fireside.table.refusals import Refused


@dataclass(slots=True)
class Call:
    """One request, and where it came from."""

    tables: OpenTables
    live: LiveTable
    client: Client
    id: str

    @property
    def holder(self) -> str:
        require(self.client.holder != WATCHER, "This screen is only watching.")
        return self.client.holder

    @property
    def key(self) -> str:
        """Unique to the device, so that nobody can use up another's request id."""
        return tokens.digest(f"{self.holder} {self.id}")[:16]

    async def reseat(self, decide: Callable[[Table], Seating], once: bool = True) -> None:
        key = self.key if once else None
        await self.live.change(key, lambda table: [table.next(decide(table), key)])

    def hosts(self, table: Table) -> bool:
        return self.live.presence.may_host(table.seating, self.holder)

    def holds(self, table: Table, seat: int) -> bool:
        return seats.seat_at(table.seating, seat).holder == self.holder

    def must_host(self, table: Table) -> None:
        require(self.hosts(table), "Only the host can do that.")

    def must_hold(self, table: Table, seat: int) -> None:
        require(self.holds(table, seat), "That seat is not yours.")

    def must_belong(self, table: Table) -> None:
        require(self.holder in table.seating.holders(), "Only the table's players can do that.")

    def must_act(self, table: Table, step: int) -> int:
        """The seat to act, as long as it is the one that this client is playing."""
        table.in_play(step)
        seat = self.client.seat
        if seat is None or seat != table.to_act or not self.holds(table, seat):
            raise Refused("forbidden", "It is not your move.")
        standing_in = table.seating.seats[seat].bot is not None
        require(not standing_in, "A bot is playing your seat. Take it back first.")
        return seat


def require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refused("forbidden", otherwise)
