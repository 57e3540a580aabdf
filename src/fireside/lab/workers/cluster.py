"""Workers on a Dask cluster. Dask plays a lost worker's batches again elsewhere."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import Any, Self, TypeVar

import distributed

from fireside.core.errors import InputError, quoted

T = TypeVar("T")

CONNECT_SECONDS = 10
FIRST_WORKER_SECONDS = 60
RECOUNT_SECONDS = 2


class Cluster:
    def __init__(self, address: str) -> None:
        self._address = address.strip()
        self._threads = 1
        self._counted_at = -float(RECOUNT_SECONDS)

    def __enter__(self) -> Self:
        # Dask would take no address as a request to start a cluster of its own.
        if not self._address:
            raise InputError("--scheduler needs an address, such as tcp://127.0.0.1:8786")
        connect: Any = distributed.Client
        try:
            self._client = connect(self._address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as fault:
            raise self._trouble("cannot be reached", fault) from None
        try:
            self._client.wait_for_workers(1, timeout=FIRST_WORKER_SECONDS)
        except BaseException as fault:
            self._client.close()
            if isinstance(fault, Exception):
                raise self._trouble("has no workers", fault) from None
            raise
        return self

    def __exit__(self, *_: object) -> None:
        # If the scheduler has gone, closing logs a traceback about a fault already reported.
        log = logging.getLogger("distributed.client")
        was_disabled, log.disabled = log.disabled, True
        try:
            self._client.close()
        finally:
            log.disabled = was_disabled

    def count(self) -> int:
        # Workers may join or leave during a run.
        if time.monotonic() - self._counted_at >= RECOUNT_SECONDS:
            self._threads = max(1, sum(self._ask(self._client.nthreads).values()))
            self._counted_at = time.monotonic()
        return self._threads

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        future = self._ask(lambda: self._client.submit(_work, task, pure=False))

        def result() -> T:
            answer: T | InputError = self._ask(future.result)
            if isinstance(answer, InputError):
                raise answer
            return answer

        return result

    def _ask(self, question: Callable[[], Any]) -> Any:
        try:
            return question()
        except (OSError, CancelledError) as fault:
            raise self._trouble("was lost", fault) from None
        except Exception as fault:
            raise self._trouble(
                "could not play the games (each machine needs the same Fireside and bots)", fault
            ) from None

    def _trouble(self, what: str, fault: Exception) -> InputError:
        cause = " ".join(str(fault).split())[:300] or type(fault).__name__
        return InputError(f"the Dask scheduler at {quoted(self._address)} {what}: {cause}")


def _work(task: Callable[[], T]) -> T | InputError:
    # Returned, so that a bot's failure is told apart from the cluster's.
    try:
        return task()
    except InputError as fault:
        return fault
