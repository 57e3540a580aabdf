"""Sticks, and what their levels mean."""

from typing import Final, NewType

from mypy_extensions import i64

# Sticks are numbered around the whole fire, seat by seat. A seat's own go by letter.
Stick = NewType("Stick", i64)
Letter = NewType("Letter", i64)

NO_STICK: Final[Stick] = -1  # type: ignore[assignment]
NO_LETTER: Final[Letter] = -1  # type: ignore[assignment]
LETTERS: Final = "abcd"

# Mallows go on at level 0, and reach this after a turn on the fire.
RAW: Final = 1


def smore_points(mallows: i64, level: i64, bonus: i64 = 0) -> i64:
    return mallows * level + bonus if level >= RAW else 0
