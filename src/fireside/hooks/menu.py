"""Legal moves laid out as a few short questions. A game's screen builds these."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

# More choices than this are split into two questions.
LONGEST_MENU = 9


@dataclass(frozen=True, slots=True)
class Choice:
    label: str
    # The moves that it makes, in notation, or the next question.
    then: Sequence[str] | Menu | Pick
    # What a player would type for it, if that is not simply its first move.
    notation: str | None = None

    @property
    def typed(self) -> str:
        if self.notation is not None:
            return self.notation
        return "" if isinstance(self.then, Menu | Pick) else self.then[0]


@dataclass(frozen=True, slots=True)
class Menu:
    question: str
    choices: Sequence[Choice]
    warnings: Sequence[str] = ()


@dataclass(frozen=True, slots=True)
class Pick:
    """Several cards chosen at once, which follow `verb` to make a move."""

    question: str
    verb: str
    # Each card's notation and its label, once for each copy.
    cards: Sequence[tuple[str, str]]
