"""Work whose size a client chooses, such as replaying a game or reading its rules.

It runs off the event loop, and the time that it takes is charged to the client's address.
"""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from fireside.table.rate import Rate

R = TypeVar("R")
# They share one interpreter, so more threads would only take more of it from the event loop.
_THREADS = 2


class MeteredThreads:
    def __init__(self, seconds: Rate) -> None:
        self._seconds = seconds
        self._threads = asyncio.Semaphore(_THREADS)

    async def run(self, address: str, work: Callable[[], R]) -> R:
        took = 0.0

        def timed() -> R:
            nonlocal took
            start = time.thread_time()
            try:
                return work()
            finally:
                took = time.thread_time() - start

        async with self._threads:
            # Checked only now, or a client could queue any amount before the first bill came.
            self._seconds.spend(address, cost=0)
            try:
                return await asyncio.to_thread(timed)
            finally:
                self._seconds.charge(address, took)
