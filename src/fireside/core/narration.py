"""Helpers for putting events into sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Voice:
    """How to speak of the seats to one listener, who is "you"."""

    names: Sequence[str]
    listener: int | None

    def who(self, seat: int | None) -> str:
        """A seat at the start of a sentence."""
        return "You" if seat == self.listener else self.whom(seat)

    def whom(self, seat: int | None) -> str:
        assert seat is not None
        return "you" if seat == self.listener else self.names[seat]

    def whose(self, seat: int | None, *, opening: bool = False) -> str:
        if seat == self.listener:
            return "Your" if opening else "your"
        return f"{self.whom(seat)}’s"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(words: Iterable[str], last: str = "and") -> str:
    *rest, final = list(words) or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def tallied(names: Iterable[str]) -> str:
    """Names in a sentence, with repeats counted: "Gram and Mallow ×2"."""
    return listed(name if n == 1 else f"{name} ×{n}" for name, n in Counter(names).items())
