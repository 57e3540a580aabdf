"""How a game began. With its rules and moves, this is all that a game is."""

import operator
import secrets
from typing import Any, NamedTuple, cast

from fireside.core.errors import InputError, quoted

MAX_SEED_DIGITS = 100
_SEED_LIMIT: int = 10**MAX_SEED_DIGITS


class Start(NamedTuple):
    seed: int
    first: int = 0
    # A checked position as JSON text, for a game that was not dealt.
    position: str | None = None


def whole_number(name: str, value: object) -> int:
    """Any kind of integer, such as NumPy's, as a plain one."""
    if type(value) is int:
        return value
    if not isinstance(value, bool):
        # Checking against `SupportsIndex` first would take longer than a move.
        try:
            return operator.index(cast(Any, value))
        except TypeError:
            pass
    raise InputError(f"{name} must be a whole number, not {quoted(value)}")


def checked_seed(seed: object) -> int:
    """The seed, or for `None` an unpredictable one."""
    if seed is None:
        return secrets.randbits(128)
    number = whole_number("the seed", seed)
    if abs(number) >= _SEED_LIMIT:
        raise InputError(f"the seed may have at most {MAX_SEED_DIGITS} digits")
    return number
