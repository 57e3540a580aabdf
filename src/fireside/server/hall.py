"""All the rooms in this process, and the upkeep that keeps them true to the database."""

import asyncio
import logging
import os
import time
from collections import Counter
from collections.abc import Coroutine, Sequence
from contextlib import suppress
from typing import Any

from fireside.server import tokens
from fireside.server.addresses import Addresses
from fireside.server.autoplay import Autoplay
from fireside.server.chores import Chores
from fireside.server.limits import Rates
from fireside.server.records import Seating, Setup
from fireside.server.refusals import Refused, no_such_table
from fireside.server.relay import Relay
from fireside.server.room import Room
from fireside.server.settings import Settings
from fireside.server.storage.rows import Conflict, Damaged
from fireside.server.storage.store import Store
from fireside.server.table import Table, new_table
from fireside.server.workers import Lane

log = logging.getLogger(__name__)

_EXPIRE_EVERY_SECONDS = 3600
# Rules that allow more different moves than this take megabytes. The default ones allow under 700.
_LARGE_RULES = 3000


class Hall:
    def __init__(self, settings: Settings, store: Store, addresses: Addresses) -> None:
        self.settings = settings
        self.limits = limits = settings.limits
        self.store = store
        self.addresses = addresses
        self.rates = Rates(limits)
        self.rooms: dict[str, Room] = {}
        self.sockets: Counter[str] = Counter()
        self.bots = Lane("bots", min(os.cpu_count() or 1, 4))
        self.hints = Lane("hints", 1, limits.queued_hints)
        self.reviews = Lane("reviews", 1, limits.queued_reviews)
        self.chores = Chores(self.rates.work)
        self.relay = Relay(store, self.rooms, limits, self) if store.shared else None
        self._autoplay = Autoplay(settings, self.bots, store.process)
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        self.spawn(self._keep_house())
        if self.relay is not None:
            self.relay.start()

    async def close(self) -> None:
        await self._autoplay.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for lane in (self.bots, self.hints, self.reviews):
            lane.close()
        if self.relay is not None:
            await self.relay.close()
        await self.store.close()

    async def create(
        self, address: str, setup: Setup, seating: Seating, moves: Sequence[str] = ()
    ) -> Table:
        """Save a new table. It takes no memory until someone opens it."""
        self.rates.tables.spend(address)
        for _ in range(5):
            versions = await self.chores.run(address, new_table, setup, seating, moves)
            with suppress(Conflict):
                await self.store.save(versions)
                return versions[-1]
        raise Refused("unavailable", "No join code was free. Try again.")

    async def open(self, table_id: str, address: str) -> Room:
        """A table's room, up to date unless the database is out of reach."""
        if room := self.rooms.get(table_id):
            room.last_used = time.monotonic()
            await room.refresh()
        if table_id not in self.rooms:
            await self._load(table_id, address)
        if table_id not in self.rooms:
            raise no_such_table()
        return self.rooms[table_id]

    def make_space_for(self, table: Table) -> None:
        """Only so many tables with very large rules stay in memory. Others are never refused."""
        if _is_large(table):
            large = [room for room in self.rooms.values() if _is_large(room.table)]
            if len(large) >= self.limits.large_tables:
                idle = next((room for room in large if not room.clients), None)
                if idle is None:
                    raise Refused("limit", "Too many tables with rules this large are open.")
                self.forget(idle)

    async def sync(self) -> None:
        """Catch up with whatever was missed: a lost notification, or a write in doubt."""
        known = {room: room.table.version for room in self.rooms.values() if room.clients}
        stored = await self.store.versions([room.table.id for room in known])
        for room, version in known.items():
            if stored.get(room.table.id) not in (version, room.table.version):
                await room.refresh()
        if self.relay is not None:
            await self.relay.sync()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tidy_up)

    def room_changed(self, room: Room) -> None:
        self._autoplay.consider(room)

    def sockets_changed(self, room: Room) -> None:
        if self.relay is not None:
            self.relay.publish(room)

    async def _load(self, table_id: str, address: str) -> None:
        try:
            stored = await self.store.load(table_id) if tokens.is_table_id(table_id) else None
            if stored is None:
                return
            table = await self.chores.run(address, stored.replayed)
        except Damaged as fault:
            raise fault.reported(table_id) from None
        # Someone else may have opened it meanwhile.
        if table_id in self.rooms:
            return
        self.make_space_for(table)
        room = self.rooms[table_id] = Room(table, stored.history, self.store, self.limits, self)
        if self.relay is not None:
            # From here on it hears of changes, but some may have come while it was loading.
            await self.relay.read_presence(room)
            await room.refresh()

    def forget(self, room: Room) -> None:
        if self.rooms.get(room.table.id) is room:
            del self.rooms[room.table.id]

    def _tidy_up(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        fault = None if task.cancelled() else task.exception()
        if fault is not None and not isinstance(fault, Refused):
            log.error("Background work failed", exc_info=fault)

    async def _keep_house(self) -> None:
        next_expiry = 0.0
        while True:
            now = time.monotonic()
            for room in list(self.rooms.values()):
                if not room.clients and room.last_used < now - self.limits.idle_seconds:
                    self.forget(room)
            try:
                if now >= next_expiry:
                    await self.store.expire(time.time() - self.limits.expiry_days * 86_400)
                    next_expiry = now + _EXPIRE_EVERY_SECONDS
                await self.sync()
            except Refused:
                pass  # The store has logged it, and the next round tries again.
            except Exception:
                log.exception("Upkeep failed")
            await asyncio.sleep(self.limits.sync_seconds)


def _is_large(table: Table) -> bool:
    return table.game is not None and len(table.game.all_moves()) > _LARGE_RULES
