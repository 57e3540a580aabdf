"""The server's `Thinker`: bots, hints and reviews each have worker processes of their own."""

import asyncio
import logging
import os
import secrets
from contextlib import suppress

from fireside.core.game import Game, Observation
from fireside.server.config import Config
from fireside.server.workers.pool import WorkerPool
from fireside.table import thinking
from fireside.table.model.seats import STAND_IN
from fireside.table.refusals import Refused
from fireside.table.route_shapes import Review
from fireside.table.shapes import Advice

log = logging.getLogger(__name__)

# A review has this many times a bot's time for one turn.
_REVIEW_TURNS = 10


class PoolThinker:
    def __init__(self, config: Config) -> None:
        self._seconds = config.think
        self._bots = WorkerPool("bots", min(os.cpu_count() or 1, 4))
        self._hints = WorkerPool("hints", 1, config.limits.queued_hints)
        self._reviews = WorkerPool("reviews", 1, config.limits.queued_reviews)

    async def gesture(self, game: Game, level: str, seed: int) -> list[str]:
        seconds = self._bots.budget(self._seconds)
        with suppress(Refused):
            return await self._bots.run(seconds, thinking.bot_gesture, game, level, seed, seconds)
        # A weaker move is better than a stuck table.
        try:
            return await asyncio.to_thread(thinking.bot_gesture, game, STAND_IN, seed, seconds)
        except Exception as fault:
            log.error("The %s bot failed: %s", STAND_IN, type(fault).__name__)
            return [secrets.choice(game.legal_moves()).text]

    async def hint(self, observation: Observation) -> Advice:
        seconds = self._hints.budget(self._seconds)
        return await self._hints.run(seconds, thinking.hint, observation, seconds)

    async def review(self, game: Game, seat: int) -> Review:
        seconds = self._reviews.budget(self._seconds * _REVIEW_TURNS)
        return await self._reviews.run(seconds, thinking.review, game, seat, seconds)

    def close(self) -> None:
        for pool in (self._bots, self._hints, self._reviews):
            pool.close()
