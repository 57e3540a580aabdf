"""Ctrl-C that ends a run between deals, so that what finished can be reported."""

import signal
import threading
from collections.abc import Iterable, Iterator
from typing import Self, TypeVar

T = TypeVar("T")


class CtrlC:
    """A block that Ctrl-C ends quietly, leaving `pressed` set."""

    def __init__(self) -> None:
        self.pressed = False
        self._held = False
        self._installed = False

    def __enter__(self) -> Self:
        in_main = threading.current_thread() is threading.main_thread()
        if in_main and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
            signal.signal(signal.SIGINT, self._press)
            self._installed = True
        return self

    def __exit__(self, kind: type[BaseException] | None, *_: object) -> bool:
        if self._installed:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        self.pressed = self.pressed or kind is KeyboardInterrupt
        return kind is KeyboardInterrupt

    def between(self, items: Iterable[T]) -> Iterator[T]:
        """The items, with Ctrl-C held back while the caller is dealing with one."""
        for item in items:
            self._held = True
            yield item
            self._held = False
            if self.pressed:
                raise KeyboardInterrupt

    def _press(self, *_: object) -> None:
        again, self.pressed = self.pressed, True
        # Some terminals and wrappers deliver one press twice, which must not spoil the tidying up.
        if not self._held and not again:
            raise KeyboardInterrupt
