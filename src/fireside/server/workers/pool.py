"""Thinking, in other processes: neither its time nor its crashes can touch a table."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from fireside.core.errors import InputError
from fireside.table.refusals import Refused

log = logging.getLogger(__name__)

R = TypeVar("R")
# Beyond a job's own budget, before its worker is taken to have hung.
_GRACE_SECONDS = 30


class _Worker:
    """A pool of one, since a crash breaks every job in its pool. It starts when first used."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._pid: int | None = None

    async def run(self, job: Callable[..., R], args: tuple[Any, ...]) -> R:
        loop = asyncio.get_running_loop()
        if self._pool is None:
            self._pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
            self._pid = await loop.run_in_executor(self._pool, os.getpid)
        return await loop.run_in_executor(self._pool, job, *args)

    def stop(self) -> None:
        if self._pid in {child.pid for child in multiprocessing.active_children()}:
            with suppress(OSError):
                os.kill(self._pid or 0, getattr(signal, "SIGKILL", signal.SIGTERM))
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = self._pid = None


class WorkerPool:
    """Workers for one kind of job, so that a queue of reviews never holds up a bot."""

    def __init__(self, jobs: str, workers: int, queue: int | None = None) -> None:
        self._jobs = jobs
        self._queue = queue
        self._workers = [_Worker() for _ in range(workers)]
        # Last in, first out: a second process starts only when the first is busy.
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._workers:
            self._idle.put_nowait(worker)
        self._pending = 0

    def budget(self, seconds: float) -> float:
        """A job's time, cut down while others wait, so that the queue keeps moving."""
        return seconds * max(0.1, min(1.0, len(self._workers) / (self._pending + 1)))

    async def run(self, seconds: float, job: Callable[..., R], *args: Any) -> R:
        """The result of a job that should take about so many seconds."""
        if self._queue is not None and self._pending >= self._queue:
            raise Refused("limit", f"Too many {self._jobs} are waiting. Try again shortly.")
        self._pending += 1
        # The job keeps its worker and its place in the count even if its caller goes away.
        task = asyncio.create_task(self._run(seconds, job, args))
        task.add_done_callback(self._finished)
        return await asyncio.shield(task)

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()
        self._workers = []

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._pending -= 1
        if not task.cancelled():
            task.exception()

    async def _run(self, seconds: float, job: Callable[..., R], args: tuple[Any, ...]) -> R:
        worker = await self._idle.get()
        try:
            for _ in range(2):
                if not self._workers:
                    break
                try:
                    async with asyncio.timeout(seconds + _GRACE_SECONDS):
                        return await worker.run(job, args)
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
        finally:
            self._idle.put_nowait(worker)
        raise Refused("unavailable", "The server could not work that out. Try again.")


def _settle_in() -> None:
    # Ctrl-C reaches the whole process group, and it is the server that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
