"""A request being handled, and the checks of who is making it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeAlias

from fireside.table import tokens
from fireside.table.live.client import WATCHER, Client
from fireside.table.live.live_table import LiveTable
from fireside.table.live.open_tables import OpenTables
from fireside.table.model import people, seats
from fireside.table.model.records import Person, Seating
from fireside.table.model.table import Table
from fireside.table.refusals import Refused, require

# The next seating, and perhaps news of it for the whole room.
Decision: TypeAlias = Seating | tuple[Seating, str]


class Call:
    """One request, and where it came from."""

    def __init__(self, tables: OpenTables, live: LiveTable, client: Client, id: str) -> None:
        self.tables = tables
        self.live = live
        self.client = client
        self.id = id

    @property
    def holder(self) -> str:
        require(self.client.holder != WATCHER, "This screen is only watching.")
        return self.client.holder

    @property
    def key(self) -> str:
        """Unique to the device, so that nobody can use up another's request id."""
        return tokens.digest(f"{self.holder} {self.id}")[:16]

    async def at_latest(self) -> Call:
        """The same request, made at the table where the room is now."""
        await self.live.refresh()
        # A repeat of what was done here, before the room moved on, is not to be done there too.
        if self.live.table.seating.rematch is None or self.live.has_done(self.key):
            return self
        live = await self.tables.open_latest(self.live.table.id, self.client.allowance)
        return Call(self.tables, live, self.client, self.id)

    async def reseat(self, decide: Callable[[Table], Decision], once: bool = True) -> None:
        key = self.key if once else None

        def versions(table: Table) -> list[Table]:
            decision = decide(table)
            if isinstance(decision, Seating):
                return [table.next(decision, key)]
            after = table.next(decision[0], key)
            return [after, after.say(decision[1])]

        await self.live.change(key, versions)

    async def change_room(self, decide: Callable[[Table], Decision], once: bool = True) -> None:
        """Only the latest table has the room: a change to an earlier one would be lost."""

        def checked(table: Table) -> Decision:
            table.must_be_latest()
            return decide(table)

        await self.reseat(checked, once)

    def hosts(self, table: Table) -> bool:
        return self.live.presence.may_host(table, self.holder)

    def holds(self, table: Table, seat: int) -> bool:
        return seats.seat_at(table.seating, seat).holder == self.holder

    def must_host(self, table: Table) -> None:
        require(self.hosts(table), "Only the host can do that.")

    def must_hold(self, table: Table, seat: int) -> None:
        require(self.holds(table, seat), "That seat is not yours.")

    def must_overrule(self, table: Table) -> None:
        """For what the host would mind finding done, on coming back from a reload."""
        self.must_host(table)
        expected = self.live.presence.expected(table, table.seating.host)
        require(not expected, "The host left only a moment ago. Give them a little longer.")

    def must_own(self, table: Table) -> None:
        """For what nobody may do in the host's absence."""
        require(self.holder == table.seating.host, "Only the host can do that.")

    def must_play(self, table: Table) -> None:
        require(self.holder in table.seating.players(), "Only the table's players can do that.")

    def must_sit(self, table: Table) -> list[int]:
        self.must_play(table)
        held = table.seating.held_by(self.holder)
        require(bool(held), "Only the table's players can do that.")
        return held

    def must_be(self, table: Table, person_id: str | None) -> Person:
        person = people.person_in(table.seating, person_id)
        require(person.holder == self.holder, f"You are not {person.name}.")
        return person

    def must_act(self, table: Table, step: int) -> int:
        """The seat to act, as long as it is the one that this client is playing."""
        table.in_play(step)
        seat = self.client.seat
        if seat is None or seat != table.to_act or not self.holds(table, seat):
            raise Refused("forbidden", "It is not your move.")
        standing_in = table.seating.seats[seat].bot is not None
        require(not standing_in, "A bot is playing your seat. Take it back first.")
        return seat
