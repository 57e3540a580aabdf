"""A worker that crashes or hangs costs only its own job."""

import asyncio
import os
import time

from fireside.server import jobs, workers
from fireside.server.autoplay import choose_gesture
from fireside.server.refusals import Refused
from fireside.server.workers import Lane
from tests.server.scenes import roast


def outcomes(*jobs):
    """What comes of jobs that queue for one worker."""

    async def run():
        lane = Lane("tests", 1)
        try:
            return await asyncio.gather(*(lane.run(*job) for job in jobs), return_exceptions=True)
        finally:
            lane.close()

    return asyncio.run(run())


def test_a_job_that_always_crashes_its_worker_is_refused_and_the_next_is_done():
    crashed, done = outcomes((60, os._exit, 1), (60, abs, -2))
    assert (crashed.code, done) == ("unavailable", 2)


def test_a_worker_that_hangs_is_replaced(monkeypatch):
    monkeypatch.setattr(workers, "_GRACE_SECONDS", 0)
    before, hung, after = outcomes((60, os.getpid), (0.1, time.sleep, 600), (60, os.getpid))
    assert isinstance(hung, Refused) and before != after


def test_a_job_that_raises_does_not_cost_a_worker():
    before, raised, after = outcomes((60, os.getpid), (60, divmod, 1, 0), (60, os.getpid))
    assert isinstance(raised, Refused) and before == after


def test_with_no_worker_and_even_with_no_bot_a_seat_still_moves(monkeypatch):
    def gesture():
        lane = Lane("tests", 1)
        lane.close()
        return asyncio.run(choose_gesture(lane, roast(), "hard", 1, 1))

    assert gesture() == jobs.bot_gesture(roast(), "medium", 1, 1)
    monkeypatch.setattr(jobs, "make_bot", None)
    [move] = gesture()
    assert move in map(str, roast().legal_moves())
