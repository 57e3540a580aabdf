"""Keeps this process's rooms in step with those of the others on the same PostgreSQL."""

import asyncio
import time
from collections.abc import Coroutine, Mapping
from contextlib import suppress
from typing import Any, Protocol

from fireside.server.limits import Limits
from fireside.server.messages import REACTIONS
from fireside.server.refusals import Refused
from fireside.server.room import Room
from fireside.server.storage import peers
from fireside.server.storage.peers import Note
from fireside.server.storage.rows import Conflict
from fireside.server.storage.store import Store

# A process that misses this many heartbeats is taken for dead.
_MISSED_BEATS = 3


class Keeper(Protocol):
    def spawn(self, work: Coroutine[Any, Any, None]) -> None: ...
    async def sync(self) -> None: ...


class Relay:
    def __init__(
        self, store: Store, rooms: Mapping[str, Room], limits: Limits, keeper: Keeper
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._keeper = keeper
        self._lifetime = _MISSED_BEATS * limits.sync_seconds
        self._unpublished: dict[str, list[str]] = {}
        # Presence is read and written one step at a time, so that old news never wins.
        self._lock = asyncio.Lock()
        loop = asyncio.get_running_loop()
        self._listener = peers.Listener(
            store.engine,
            hear=lambda note: loop.call_soon_threadsafe(self._hear, note),
            connected=lambda: loop.call_soon_threadsafe(lambda: keeper.spawn(keeper.sync())),
        )

    def start(self) -> None:
        self._listener.start()

    async def close(self) -> None:
        await asyncio.to_thread(self._listener.stop)
        with suppress(Refused):
            await self._publish()

    def publish(self, room: Room) -> None:
        self._unpublished[room.table.id] = list(room.presence.here)
        self._keeper.spawn(self._publish())

    async def react(self, room: Room, seat: int, name: str) -> None:
        note = Note(self._store.process, room.table.id, "reaction", f"{seat} {name}")
        await self._store.run(peers.notify, [note])

    async def read_presence(self, room: Room | None = None) -> None:
        async with self._lock:
            table_id = None if room is None else room.table.id
            since = time.time() - self._lifetime
            found = await self._store.run(peers.read_presence, self._store.process, table_id, since)
            for each in list(self._rooms.values()) if room is None else [room]:
                each.set_elsewhere(found.get(each.table.id, {}))

    async def sync(self) -> None:
        occupied = [room for room in self._rooms.values() if room.clients]
        async with self._lock:
            long_dead = time.time() - 4 * self._lifetime
            vouched = await self._store.run(peers.heartbeat, self._store.process, long_dead)
        # After a long outage the others will have cleared this process's rows away.
        if vouched < len(occupied):
            self._unpublished |= {room.table.id: list(room.presence.here) for room in occupied}
        await self._publish()
        await self.read_presence()

    async def _publish(self) -> None:
        async with self._lock:
            here = dict(self._unpublished)
            if not here:
                return
            # A table that expires at this very moment is left out next time.
            with suppress(Conflict):
                await self._store.run(peers.publish_presence, self._store.process, here)
                for table_id, holders in here.items():
                    if self._unpublished[table_id] is holders:
                        del self._unpublished[table_id]

    def _hear(self, note: Note) -> None:
        room = self._rooms.get(note.table_id)
        if room is None or note.process == self._store.process:
            return
        number, _, name = note.detail.partition(" ")
        if note.kind == "presence":
            self._keeper.spawn(self.read_presence(room))
        elif not number.isdecimal() or len(number) > 9:
            return
        elif note.kind == "change" and int(number) > room.table.version:
            self._keeper.spawn(room.refresh())
        elif note.kind == "reaction" and name in REACTIONS:
            room.say(type="reaction", seat=int(number), name=name)
