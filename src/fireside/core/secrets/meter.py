"""Bounding a sample's work by counting it, since a time limit would differ between machines."""

from __future__ import annotations

import math
import time
from typing import Final

from mypy_extensions import i64

UNLIMITED: Final = 0x100_0000_0000_0000
# Reading the clock is slow, so it is done only once in this much work.
_CLOCK_INTERVAL: Final = 10_000


class TooMuchWork(Exception):
    """The work that was allowed has been used up."""


class WorkMeter:
    """A unit of work is about one pass of an inner loop."""

    def __init__(self) -> None:
        self.spent: i64 = 0
        self._limit: i64 = UNLIMITED
        self._next_check: i64 = 0
        self._deadline = math.inf

    def allow(self, units: i64, deadline: float) -> None:
        """Past the units, `spend` raises `TooMuchWork`, and past the deadline `TimeoutError`.

        So a slow machine may get no sample at all, but never a different one.
        """
        self._limit, self._next_check, self._deadline = self.spent + units, self.spent, deadline

    def spend(self, units: i64) -> None:
        self.spent += units
        if self.spent > self._next_check:
            if self.spent > self._limit:
                raise TooMuchWork
            check_time(self._deadline)
            self._next_check = min(self._limit, self.spent + _CLOCK_INTERVAL)


def check_time(deadline: float) -> None:
    if deadline != math.inf and time.monotonic() > deadline:
        raise TimeoutError
