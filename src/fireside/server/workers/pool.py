"""Thinking, in other processes: neither its time nor its crashes can touch a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from fireside.core.errors import InputError
from fireside.core.i18n import call_speaking, language, speaking, tr_noop
from fireside.server.workers.fair_queue import FairQueue
from fireside.table.interfaces import Asker
from fireside.table.refusals import Refused

log = logging.getLogger(__name__)

R = TypeVar("R")
# Beyond a job's own budget, before its worker is taken to have hung.
_GRACE_SECONDS = 30
# However long the queue, a job gets this much of its time.
_LEAST_SHARE = 0.1


class _Worker:
    """A pool of one, since a crash breaks every job in its pool. It starts when first used."""

    def __init__(self, urgent: bool) -> None:
        self._urgent = urgent
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(self, work: Callable[[float], R], seconds: float) -> R:
        loop = asyncio.get_running_loop()
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, _settle_in, (self._urgent,))
            self._pid = await loop.run_in_executor(self._pool, os.getpid)
        return await loop.run_in_executor(self._pool, call_speaking, language(), work, seconds)

    def stop(self) -> None:
        if self._pid in {child.pid for child in multiprocessing.active_children()}:
            with suppress(OSError):
                os.kill(self._pid or 0, getattr(signal, "SIGKILL", signal.SIGTERM))
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._pid = None


@dataclass(slots=True)
class _Job:
    asker: Asker
    seconds: float
    work: Callable[[float], Any]
    answer: asyncio.Future[Any]
    # The asker's. The task that runs the job may have been started by someone else.
    language: str | None


class WorkerPool:
    """Workers for one kind of job, so that a queue of reviews never holds up a bot."""

    def __init__(
        self, jobs: str, workers: int, queue: int | None = None, *, urgent: bool = False
    ) -> None:
        self._jobs = jobs
        self._most = queue
        self._workers = [_Worker(urgent) for _ in range(workers)]
        # Last in, first out: a second process starts only when the first is busy.
        self._idle = list(self._workers)
        self._waiting: FairQueue[_Job] = FairQueue()
        # Each address's jobs, waiting or running.
        self._pending: Counter[str] = Counter()
        self._running: set[asyncio.Task[None]] = set()

    async def run(self, asker: Asker, seconds: float, work: Callable[[float], R]) -> R:
        """The result of `work`, which is told how many of the seconds it may have."""
        if self._most is not None and self._pending.total() >= self._most:
            self._make_room(asker.address)
        answer: asyncio.Future[R] = asyncio.get_running_loop().create_future()
        self._pending[asker.address] += 1
        self._waiting.put(asker, _Job(asker, seconds, work, answer, language()))
        self._start_next()
        return await answer

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._workers = []

    def _make_room(self, address: str) -> None:
        """Free a place in a full queue by refusing the busiest address's newest job, or raise."""
        full = Refused("limit", tr_noop("Too many others are waiting for that. Try again shortly."))
        [(busiest, jobs)] = self._pending.most_common(1)
        job = self._waiting.take_last(busiest) if jobs > self._pending[address] + 1 else None
        if job is None:
            raise full
        self._forget(job)
        if not job.answer.done():
            job.answer.set_exception(full)

    def _forget(self, job: _Job) -> None:
        self._pending[job.asker.address] -= 1
        if not self._pending[job.asker.address]:
            del self._pending[job.asker.address]

    def _start_next(self) -> None:
        while self._idle and self._waiting:
            job = self._waiting.take()
            if job.answer.cancelled():
                self._forget(job)
            else:
                task = asyncio.create_task(self._serve(self._idle.pop(), job))
                self._running.add(task)
                task.add_done_callback(self._running.discard)

    def _share(self, address: str) -> float:
        """The part of its time that a job gets. Addresses share alike, and so do their jobs."""
        even = len(self._workers) / (len(self._pending) * self._pending[address])
        return max(_LEAST_SHARE, min(1.0, even))

    async def _serve(self, worker: _Worker, job: _Job) -> None:
        """Run a job to its end, even if its caller has gone away, and then start the next."""
        try:
            result = await self._attempt(worker, job, job.seconds * self._share(job.asker.address))
            if not job.answer.done():
                job.answer.set_result(result)
        except (InputError, Refused) as fault:
            if not job.answer.done():
                job.answer.set_exception(fault)
        self._forget(job)
        # Whoever came while it ran goes first.
        self._waiting.send_back(job.asker)
        self._idle.append(worker)
        self._start_next()

    async def _attempt(self, worker: _Worker, job: _Job, seconds: float) -> object:
        for _ in range(2):
            if not self._workers:
                break
            try:
                async with asyncio.timeout(seconds + _GRACE_SECONDS):
                    with speaking(job.language):
                        return await worker.run(job.work, seconds)
            except InputError:
                raise
            except Exception as fault:
                if self._workers:
                    log.warning("A worker for %s failed: %s", self._jobs, type(fault).__name__)
                if not isinstance(fault, BrokenProcessPool | OSError):
                    break
                worker.stop()
                if isinstance(fault, TimeoutError):
                    break
        raise Refused("unavailable", tr_noop("The server could not work that out. Try again."))


def _settle_in(urgent: bool) -> None:
    # Ctrl-C reaches the whole process group, and it is the server that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice") and not urgent:
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
