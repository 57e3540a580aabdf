"""Counting a sample's work, so that it ends soon and yet alike on every machine."""

from __future__ import annotations

import math
import time
from typing import Final

from mypy_extensions import i64

ENDLESS: Final = 0x100_0000_0000_0000
_BETWEEN_LOOKS: Final = 10_000


class TooTangled(Exception):
    """This way of dealing has had its share of work."""


class Meter:
    """A unit is about one pass of an inner loop."""

    def __init__(self) -> None:
        self.spent: i64 = 0
        self._limit: i64 = ENDLESS
        self._next_look: i64 = 0
        self._deadline = math.inf

    def allow(self, units: i64, deadline: float) -> None:
        """A deadline never changes a sample: once it has passed, there is none."""
        self._limit, self._next_look, self._deadline = self.spent + units, self.spent, deadline

    def spend(self, units: i64) -> None:
        self.spent += units
        if self.spent > self._next_look:
            if self.spent > self._limit:
                raise TooTangled
            check_time(self._deadline)
            self._next_look = min(self._limit, self.spent + _BETWEEN_LOOKS)


def check_time(deadline: float) -> None:
    if deadline != math.inf and time.monotonic() > deadline:
        raise TimeoutError
