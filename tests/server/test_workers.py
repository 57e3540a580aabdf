"""A worker that crashes or hangs costs only its own job."""

import asyncio
import os
import time

from fireside.server.config import Config
from fireside.server.workers import pool
from fireside.server.workers.thinker import PoolThinker
from fireside.table import thinking
from fireside.table.refusals import Refused
from tests.server.situations import roast


def outcomes(*jobs):
    """What comes of jobs that queue for one worker."""

    async def run():
        workers = pool.WorkerPool("tests", 1)
        try:
            return await asyncio.gather(
                *(workers.run(*job) for job in jobs), return_exceptions=True
            )
        finally:
            workers.close()

    return asyncio.run(run())


def test_a_job_that_always_crashes_its_worker_is_refused_and_the_next_is_done():
    crashed, done = outcomes((60, os._exit, 1), (60, abs, -2))
    assert (crashed.code, done) == ("unavailable", 2)


def test_a_worker_that_hangs_is_replaced(monkeypatch):
    monkeypatch.setattr(pool, "_GRACE_SECONDS", 0)
    before, hung, after = outcomes((60, os.getpid), (0.1, time.sleep, 600), (60, os.getpid))
    assert isinstance(hung, Refused) and before != after


def test_a_job_that_raises_does_not_cost_a_worker():
    before, raised, after = outcomes((60, os.getpid), (60, divmod, 1, 0), (60, os.getpid))
    assert isinstance(raised, Refused) and before == after


def test_with_no_worker_and_even_with_no_bot_a_seat_still_moves(monkeypatch):
    def gesture():
        thinker = PoolThinker(Config(think=1))
        thinker.close()
        return asyncio.run(thinker.gesture(roast(), "hard", 1))

    assert gesture() == thinking.bot_gesture(roast(), "medium", 1, 1)
    monkeypatch.setattr(thinking, "make_bot", None)
    [move] = gesture()
    assert move in map(str, roast().legal_moves())
