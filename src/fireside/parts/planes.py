"""The parts of an observation tensor."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from mypy_extensions import i64

Values: TypeAlias = Sequence[int] | Sequence["Values"]


class Plane(NamedTuple):
    """Whole numbers from 0 to `most`, in a shape that depends only on the rules."""

    values: Values
    most: int = 1


def one_hot(chosen: i64, size: int) -> list[int]:
    """A 1 at `chosen`, or all zeros if that is out of range."""
    values = [0] * size
    if 0 <= chosen < size:
        values[chosen] = 1
    return values
