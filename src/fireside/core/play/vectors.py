"""Flat vectors of small integers: the engine's state, cheap to copy and fast when compiled."""

from typing import Final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

# Safe to share, since adding to it makes a new one.
NO_NUMBERS: Final = vec[i64]()


def filled(size: i64, value: i64) -> vec[i64]:
    return vec[i64]([value] * size)


def copied(items: vec[i64]) -> vec[i64]:
    """As `items[:]`, but in one block, which is faster for all but the shortest."""
    return extend(vec[i64](capacity=len(items)), items)


def vector(values: list[int]) -> vec[i64]:
    result = filled(len(values), 0)
    for index, value in enumerate(values):
        result[index] = value
    return result


@mypyc_attr(acyclic=True)
class Numbers:
    """A list of integers that is refilled often, and so keeps its memory."""

    def __init__(self) -> None:
        # Only the first `size` are in the list.
        self.items = filled(64, 0)
        self.size: i64 = 0

    def add(self, number: i64) -> None:
        if self.size == len(self.items):
            self._grow()
        self.items[self.size] = number
        self.size += 1

    def add_each(self, base: i64, offsets: vec[i64], start: i64, stop: i64) -> None:
        """Add `base` plus each of `offsets[start:stop]`."""
        shift = self.size - start
        while shift + stop > len(self.items):
            self._grow()
        items = self.items
        for position in range(start, stop):
            items[shift + position] = base + offsets[position]
        self.size = shift + stop

    def _grow(self) -> None:
        self.items = extend(self.items, copied(self.items))

    def has(self, number: i64) -> bool:
        items = self.items
        for position in range(self.size):  # noqa: SIM110
            if items[position] == number:
                return True
        return False

    def to_vec(self) -> vec[i64]:
        return self.items[: self.size]
