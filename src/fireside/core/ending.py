"""Why a game ended."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Ending:
    """A short stable name, an English sentence for `tr`, and its place among the game's endings."""

    reason: str
    text: str
    number: int

    def __str__(self) -> str:
        return self.text
