"""The parts of an observation tensor. Each game lists its own in its `tensor` module."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from fireside.core.table import Table

Numbers: TypeAlias = Sequence[int] | Sequence["Numbers"]


class Plane(NamedTuple):
    """Whole numbers from 0 to `most`, in a shape that depends only on the rules."""

    values: Numbers
    most: int = 1


def one_hot(chosen: int, size: int) -> list[int]:
    """A 1 at `chosen`, or all zeros if that is out of range."""
    values = [0] * size
    if 0 <= chosen < size:
        values[chosen] = 1
    return values


def cards_at(table: Table, place: int) -> list[int]:
    """How many of each kind of card lie in a place."""
    kinds = table.cards.kinds
    return list(table.cards.counts[place * kinds : (place + 1) * kinds])
