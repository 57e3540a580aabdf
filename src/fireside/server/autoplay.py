"""Moves that nobody taps: bots' seats, and turns whose clock has run out."""

import asyncio
import logging
import secrets
import time
from contextlib import suppress
from typing import NamedTuple

from fireside.core.game import Game
from fireside.server import jobs
from fireside.server.records import Play
from fireside.server.refusals import Refused
from fireside.server.room import Room
from fireside.server.seats import STAND_IN
from fireside.server.settings import Settings
from fireside.server.states import deadline
from fireside.server.table import Table
from fireside.server.workers import Lane

log = logging.getLogger(__name__)

_RETRY_SECONDS = 2


class _Duty(NamedTuple):
    step: int
    level: str
    # When to start thinking.
    due: float
    late: bool


class Autoplay:
    """Plays for a room while someone is connected to it, so an abandoned table costs nothing.

    Every process with a socket at the table does this. One goes first and the rest hang back,
    so if it dies another simply plays. If two do play at once, the database takes only one.
    """

    def __init__(self, settings: Settings, lane: Lane, process: str) -> None:
        self._settings = settings
        self._lane = lane
        self._process = process
        self._running: dict[Room, tuple[asyncio.Task[None], asyncio.Event]] = {}

    def consider(self, room: Room) -> None:
        if room in self._running:
            self._running[room][1].set()
        elif self._duty(room) is not None:
            changed = asyncio.Event()
            self._running[room] = (asyncio.create_task(self._run(room, changed)), changed)

    async def close(self) -> None:
        tasks = [task for task, _ in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _duty(self, room: Room) -> _Duty | None:
        table, acting = room.table, room.table.acting
        if acting is None or not room.clients:
            return None
        due = table.change.at if acting.bot else deadline(table, room.presence)
        if due is None:
            return None
        if any(process < self._process for process in room.presence.elsewhere):
            due = max(due, table.change.at) + self._settings.limits.sync_seconds
        return _Duty(table.step, acting.bot or STAND_IN, due, late=acting.bot is None)

    async def _run(self, room: Room, changed: asyncio.Event) -> None:
        troubled = False
        try:
            while (duty := self._duty(room)) is not None:
                if (wait := duty.due - time.time()) > 0:
                    changed.clear()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(changed.wait(), wait)
                    continue
                try:
                    await self._play(room, duty)
                    troubled = False
                except Refused as refusal:
                    if refusal.code == "stale":
                        continue
                    if not troubled:
                        room.say(type="notice", **refusal.to_dict())
                    if refusal.code != "unavailable":
                        return
                    troubled = True
                    await asyncio.sleep(_RETRY_SECONDS)
        except Exception:
            log.exception("A bot's turn failed")
        finally:
            del self._running[room]

    async def _play(self, room: Room, duty: _Duty) -> None:
        table = room.table
        seed, think = table.setup.bot_seed, self._settings.think
        moves = await choose_gesture(self._lane, table.in_play(), duty.level, seed, think)
        await asyncio.sleep(min(table.change.at - time.time(), 0) + self._pause_after(table))

        def decide(now: Table) -> list[Table]:
            still = self._duty(room)
            # The seat's holder may have moved, or taken it back, while the bot was thinking.
            if still is None or (still.step, still.late) != (duty.step, duty.late):
                raise Refused("stale", "The bot's move is no longer wanted.")
            if duty.late and (deadline(now, room.presence) or 0) > time.time():
                raise Refused("stale", "The clock has been reset.")
            return [now.next(Play(moves=tuple(moves), late=duty.late))]

        await room.change(None, decide)

    def _pause_after(self, table: Table) -> float:
        """Seconds for people to take in the last gesture. Thinking counts toward them."""
        game, last = table.in_play(), table.change.what
        made = len(last.moves) if isinstance(last, Play) else 0
        # A page animates each event in turn, apart from the moves that head them.
        shown = len(game.events(game.move_count - made)) - made if made else 4
        return self._settings.pace * min(max(0.3 * shown, 0.5), 2.0)


async def choose_gesture(lane: Lane, game: Game, level: str, seed: int, think: float) -> list[str]:
    seconds = lane.budget(think)
    with suppress(Refused):
        return await lane.run(seconds, jobs.bot_gesture, game, level, seed, seconds)
    # A weaker move is better than a stuck table.
    try:
        return await asyncio.to_thread(jobs.bot_gesture, game, STAND_IN, seed, seconds)
    except Exception as fault:
        log.error("The %s bot failed: %s", STAND_IN, type(fault).__name__)
        return [secrets.choice(game.legal_moves()).text]
