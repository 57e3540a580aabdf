"""Events in sentences, and the parts that those are made of."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypedDict

from fireside.core.i18n import listed


class SentenceParts(TypedDict):
    """A sentence without its subject: "discarded", "drop 1" and "."."""

    verb: str
    rest: str
    end: str


class Sentence(NamedTuple):
    text: str
    # The seats that it speaks of. To any other listener it reads as it does to a spectator.
    mentions: frozenset[int] = frozenset()
    # Set when it says what the event's own seat did, so that a run of these can be joined.
    parts: SentenceParts | None = None


class Voice:
    """Makes one sentence for one listener, who is "you"."""

    def __init__(self, names: Sequence[str], listener: int | None, labels: bool) -> None:
        self._names = names
        self._listener = listener
        self._labels = labels
        self._mentions: set[int] = set()

    def whom(self, seat: int) -> str:
        self._mentions.add(seat)
        return "you" if seat == self._listener else self._names[seat]

    def whose(self, seat: int, *, opening: bool = False) -> str:
        name = self.whom(seat)
        if seat == self._listener:
            return "Your" if opening else "your"
        return f"{name}’s"

    def label(self, labelled: str, otherwise: str = "") -> str:
        """Words such as "stick b" or "on e6" if the listener's screen has such labels."""
        return labelled if self._labels else otherwise

    def says(self, text: str) -> Sentence:
        return Sentence(text, frozenset(self._mentions))

    def did(self, seat: int | None, verb: str, rest: str, end: str = ".") -> Sentence:
        assert seat is not None
        name = self.whom(seat)
        text = f"{'You' if seat == self._listener else name} {verb} {rest}{end}"
        return Sentence(text, frozenset(self._mentions), {"verb": verb, "rest": rest, "end": end})


def third_person(names: Iterable[str]) -> list[str]:
    """Names fit to stand in a sentence. Old terminal games have a player called "You"."""
    return [f"Player {seat + 1}" if name == "You" else name for seat, name in enumerate(names)]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number:,} {noun}s"


def tallied(names: Iterable[str]) -> str:
    """Names in a sentence, with repeats counted: "Gram and Mallow ×2"."""
    counts: dict[str, int] = {}
    for name in names:
        counts[name] = counts.get(name, 0) + 1
    return listed([name if n == 1 else f"{name} ×{n}" for name, n in counts.items()])
