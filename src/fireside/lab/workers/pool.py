"""Worker processes on this machine, which never outlive the run."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from multiprocessing import connection
from typing import Any, Self, TypeVar

from fireside.core.errors import InputError

T = TypeVar("T")

_DIED = (
    "a worker process died, perhaps for lack of memory or inside a bot's own code: "
    "--workers 1 plays the same games in one process"
)
_playing = threading.Event()


class Pool:
    def __init__(self, size: int) -> None:
        self._size = size

    def __enter__(self) -> Self:
        self._stop_reader, self._stop_writer = multiprocessing.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(
            self._size, initializer=_set_up_worker, initargs=(self._stop_reader,)
        )
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_writer.send_bytes(b"stop")
        self._executor.shutdown(cancel_futures=True)
        self._stop_writer.close()
        self._stop_reader.close()

    def count(self) -> int:
        return self._size

    def start(self, task: Callable[[], T]) -> Callable[[], T]:
        future = _unless_broken(lambda: self._executor.submit(_work, task))
        return lambda: _unless_broken(future.result)


def _unless_broken(step: Callable[[], T]) -> T:
    try:
        return step()
    except BrokenExecutor:
        raise InputError(_DIED) from None


def _set_up_worker(stop_reader: Any) -> None:
    # Ctrl-C reaches every process, and only the first should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A bot's chatter must not end up in the middle of --json.
    sys.stdout = sys.stderr
    threading.Thread(target=_leave_when_told, args=[stop_reader], daemon=True).start()


def _leave_when_told(stop_reader: Any) -> None:
    """End this worker when the run stops or its parent dies, even if a bot never returns."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    connection.wait([stop_reader, parent.sentinel])
    # Leaving halfway through sending a result would keep the parent waiting for the rest.
    _playing.wait(timeout=2)
    os._exit(0)


def _work(task: Callable[[], T]) -> T:
    _playing.set()
    try:
        return task()
    finally:
        _playing.clear()
