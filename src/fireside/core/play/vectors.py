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


# No two powers of two that an i64 holds leave the same remainder over 67.
_BITS: Final = {2**bit % 67: bit for bit in range(63)}
_BIT_AT: Final = vector([_BITS.get(remainder, 0) for remainder in range(67)])


def lowest_bit(bits: i64) -> i64:
    """Where the lowest 1 is, in a positive number."""
    return _BIT_AT[(bits & -bits) % 67]


def _range(size: i64) -> vec[i64]:
    numbers = filled(size, 0)
    for number in range(size):
        numbers[number] = number
    return numbers


_RANGES: Final = vec[vec[i64]]([_range(size) for size in range(128)])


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

    def make_room(self, more: i64) -> vec[i64]:
        """`items`, with space for so many more. Whoever writes them then sets `size`."""
        while self.size + more > len(self.items):
            self._grow()
        return self.items

    def _grow(self) -> None:
        self.items = extend(self.items, copied(self.items))

    def has(self, number: i64) -> bool:
        for position in range(self.size):  # noqa: SIM110
            if self.items[position] == number:
                return True
        return False

    def positions(self) -> vec[i64]:
        """As `range(size)`, but a vector, so that mypyc sizes a comprehension's list ahead."""
        return _RANGES[self.size] if self.size < len(_RANGES) else _range(self.size)

    def to_vec(self) -> vec[i64]:
        return self.items[: self.size]
