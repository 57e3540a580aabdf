"""The server's `Peers`: keeps its rooms in step with other processes on the same PostgreSQL."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from typing import Any

from fireside.server.storage import peers
from fireside.server.storage.peers import Note
from fireside.server.storage.store import SqlStore
from fireside.table.live.open_rooms import OpenRooms
from fireside.table.model.stored import Conflict
from fireside.table.refusals import Refused

log = logging.getLogger(__name__)

# A process that misses this many heartbeats is taken for dead.
_MISSED_BEATS = 3


class Relay:
    def __init__(
        self, store: SqlStore, rooms: OpenRooms, recheck: Callable[[], Coroutine[Any, Any, None]]
    ) -> None:
        self._store = store
        self._rooms = rooms
        # Asks again whose each open socket is.
        self._recheck = recheck
        self._lifetime = _MISSED_BEATS * rooms.services.limits.sync_seconds
        self._unpublished: dict[str, list[str]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        # Presence is read and written one step at a time, so that old news never wins.
        self._lock = asyncio.Lock()
        loop = asyncio.get_running_loop()
        self._listener = peers.NotificationListener(
            store.engine,
            hear=lambda note: loop.call_soon_threadsafe(self._hear, note),
            connected=lambda: loop.call_soon_threadsafe(lambda: self._spawn(self._catch_up())),
        )

    def start(self) -> None:
        self._listener.start()

    async def close(self) -> None:
        await asyncio.to_thread(self._listener.stop)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Refused):
            await self._publish()

    def publish_presence(self, room_id: str, clients: Sequence[str]) -> None:
        self._unpublished[room_id] = list(clients)
        self._spawn(self._publish())

    async def read_presence(self, room_id: str | None = None) -> None:
        """Tell one open room, or all of them, who is connected elsewhere."""
        async with self._lock:
            store = self._store
            found = await store.run(peers.read_presence, store.process, room_id, self._lifetime)
            for each in list(self._rooms.live) if room_id is None else [room_id]:
                if live := self._rooms.live.get(each):
                    live.audience.set_elsewhere(found.get(each, {}))

    async def sync(self) -> None:
        occupied = self._rooms.occupied()
        async with self._lock:
            long_dead = 4 * self._lifetime
            vouched = await self._store.run(peers.heartbeat, self._store.process, long_dead)
        # After a long outage the others will have cleared this process's rows away.
        if vouched < len(occupied):
            self._unpublished |= {live.room.id: list(live.published) for live in occupied}
        await self._publish()
        await self.read_presence()

    async def _catch_up(self) -> None:
        await self._rooms.catch_up()
        await self._recheck()
        await self.sync()

    async def _publish(self) -> None:
        async with self._lock:
            here = dict(self._unpublished)
            if not here:
                return
            # A room that expires at this very moment is left out next time.
            with suppress(Conflict):
                await self._store.run(peers.publish_presence, self._store.process, here)
                for room_id, clients in here.items():
                    if self._unpublished[room_id] is clients:
                        del self._unpublished[room_id]

    def _hear(self, note: Note) -> None:
        live = self._rooms.live.get(note.room_id)
        if note.process == self._store.process:
            return
        if note.kind == "devices":
            self._spawn(self._recheck())
        elif live and note.kind == "presence":
            self._spawn(self.read_presence(note.room_id))
        elif live and note.detail != peers.progress(live.room, live.table):
            self._spawn(live.refresh())

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tidy_up)

    def _tidy_up(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        fault = None if task.cancelled() else task.exception()
        if fault is not None and not isinstance(fault, Refused):
            log.error("Background work failed", exc_info=fault)
