"""A table in memory, with its clients. Every change is saved before anyone is told of it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from fireside.core.errors import InputError
from fireside.table.interfaces import Services
from fireside.table.live.client import Client
from fireside.table.live.length import within_limits
from fireside.table.live.presence import Elsewhere, Presence
from fireside.table.live.updates import Updates
from fireside.table.model.records import Change, Chat, Hinted, Lost, Play, Reacted, Seating, Undo
from fireside.table.model.results import result_of
from fireside.table.model.stored import Conflict, Damaged, noticing_damage
from fireside.table.model.table import Table
from fireside.table.refusals import Refused, no_such_table, too_long
from fireside.table.shapes import Notice, NoticeCode, Outcome, Reaction

# An older repeat of a play or an undo is still refused, since its step is stale.
_REMEMBERED_REQUESTS = 100
_ATTEMPTS = 8


class Listener(Protocol):
    def table_changed(self, live: LiveTable) -> None: ...
    def clients_changed(self, live: LiveTable) -> None: ...
    def forget(self, live: LiveTable) -> None: ...


class LiveTable:
    def __init__(
        self, table: Table, history: Sequence[Change], services: Services, listener: Listener
    ) -> None:
        self.table = table
        self.clients: list[Client] = []
        self.presence = Presence(services.limits)
        self.last_used = time.monotonic()
        self._store = services.store
        self._limits = services.limits
        self._listener = listener
        requests = [change.request for change in history if change.request]
        # A set that keeps its order.
        self._requests = dict.fromkeys(requests[-_REMEMBERED_REQUESTS:])
        self._lock = asyncio.Lock()
        # Counts the times that a page's log has had to be replaced: the start, and each undo.
        self._epoch = 0
        # Counts changes to the table's description.
        self._roster = 0
        self._caught_up = time.monotonic()
        self._outcome = _outcome_of(table)
        self._grace: asyncio.TimerHandle | None = None
        # The start of the last wait that the clock ended, so that each is announced once.
        self._timed_out: float | None = None

    def join(self, client: Client) -> None:
        members = self.table.seating.members()
        if client.holder in members:
            tabs = [other for other in self.clients if other.holder == client.holder]
            # The oldest goes: it is likeliest to be a connection that a phone left behind.
            if len(tabs) >= self._limits.sockets_per_player:
                tabs[0].dismiss(Refused("forbidden", "This table is open in too many other tabs."))
                self.clients.remove(tabs[0])
        elif self.presence.besides(members) >= self._limits.spectators:
            raise Refused("limit", "This table has as many spectators as it can take.")
        self.clients.append(client)
        self._clients_changed()

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
            self._clients_changed()

    def set_elsewhere(self, elsewhere: Elsewhere) -> None:
        if elsewhere != self.presence.elsewhere:
            self.presence.elsewhere = elsewhere
            self.describe_again()

    def describe_again(self) -> None:
        self._roll_call()
        self._tell_all()

    def resync(self, client: Client) -> None:
        client.told_epoch = None
        self._updates().tell(client)

    def notify(self, code: NoticeCode, message: str) -> None:
        self._broadcast({"type": "notice", "code": code, "message": message})

    def has_done(self, request: str) -> bool:
        return request in self._requests

    async def change(self, request: str | None, decide: Callable[[Table], Sequence[Table]]) -> None:
        """Make a change exactly once, or raise why not.

        `decide` returns this table's next versions, if any, and then any new table that must be
        saved with them. It is asked again if another process gets there first.
        """
        async with self._lock:
            for _ in range(_ATTEMPTS):
                if request is not None and self.has_done(request):
                    return
                try:
                    versions = decide(self.table)
                except (Refused, InputError):
                    # The client may have heard from a process that is ahead of this one.
                    if self._store.shared and await self._catch_up():
                        continue
                    raise
                if not versions:
                    return
                wanted, versions = versions[0], within_limits(self.table, versions, self._limits)
                try:
                    await self._store.save(versions)
                except Conflict:
                    await self._catch_up()
                    continue
                for table in versions:
                    if table.id == self.table.id:
                        self._advance(table)
                if not isinstance(self.table.change.what, Reacted | Hinted):
                    self._tell_all()
                if versions[0] is not wanted:
                    raise too_long()
                return
        raise Refused("unavailable", "The table is very busy. Try that again.")

    async def refresh(self, behind: bool = False) -> None:
        """Take in whatever the store has and this table has not, if it can be reached."""
        async with self._lock:
            # With no other writer, the regular check is enough. It covers only tables in use.
            unchecked = time.monotonic() > self._caught_up + self._limits.sync_seconds
            if behind or self._store.shared or (unchecked and not self.clients):
                with suppress(Refused):
                    await self._catch_up()

    async def _catch_up(self) -> bool:
        try:
            changes = await self._store.changes_after(self.table)
            if changes is None:
                raise self._abandon(no_such_table())
            for change in changes:
                with noticing_damage():
                    table = self.table.after(change)
                self._advance(table)
        except Damaged:
            # The record no longer follows on from this table, so it must be read from its start.
            raise self._abandon(Refused("unavailable", "The table is being reopened.")) from None
        self._caught_up = time.monotonic()
        if changes:
            self._tell_all()
        return bool(changes)

    def _abandon(self, refusal: Refused) -> Refused:
        self._listener.forget(self)
        for client in self.clients:
            client.dismiss(refusal)
        return refusal

    def _advance(self, table: Table) -> None:
        before, self.table = self.table, table
        self._outcome = _outcome_of(table)
        self.presence.timeline.note(table)
        if table.change.request is not None:
            self._requests[table.change.request] = None
            if len(self._requests) > _REMEMBERED_REQUESTS:
                del self._requests[next(iter(self._requests))]
        what = table.change.what
        if isinstance(what, Seating | Chat | Lost) or table.status != before.status:
            self._roll_call()
        if isinstance(what, Undo) or (before.game is None and table.game is not None):
            self._epoch += 1
        self._announce(before, table)

    def _announce(self, before: Table, table: Table) -> None:
        """Whatever a change has to say beyond the update itself."""
        match table.change.what:
            case Reacted(seat=seat, name=name):
                self._broadcast({"type": "reaction", "seat": seat, "name": name})
            case Chat(lines=(line,)) if line.person is None:
                self.notify("room", line.text)
            case Undo() if before.acting:
                self.notify("undo", f"{before.acting.name} took a move back.")
            case Play(late=True) if before.acting and before.waiting_since != self._timed_out:
                self._timed_out = before.waiting_since
                message = f"Time ran out, so a bot is playing this turn for {before.acting.name}."
                self.notify("timeout", message)

    def _broadcast(self, message: Notice | Reaction) -> None:
        for client in self.clients:
            client.send(message)

    def _clients_changed(self) -> None:
        self.presence.here = [client.holder for client in self.clients]
        self._roll_call()
        self._tell_all()
        self._listener.clients_changed(self)

    def _roll_call(self) -> None:
        """Describe the table afresh, and again when someone's grace runs out."""
        self._roster += 1
        self.presence.update(self.table)
        if self._grace is not None:
            self._grace.cancel()
        if self.clients and (wait := self.presence.next_away(self.table.seating)) is not None:
            self._grace = asyncio.get_running_loop().call_later(wait, self.describe_again)

    def _updates(self) -> Updates:
        return Updates(self.table, self.presence, self._epoch, self._roster, self._outcome)

    def _tell_all(self) -> None:
        self.last_used = time.monotonic()
        updates = self._updates()
        for client in self.clients:
            updates.tell(client)
        self._listener.table_changed(self)


def _outcome_of(table: Table) -> Outcome | None:
    return result_of(table).outcome() if table.status == "over" else None
