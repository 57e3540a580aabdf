"""What the lab can measure in a game."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import lcm
from sys import intern
from typing import Protocol, runtime_checkable

from fireside.core.box import Json
from fireside.core.game import Game


@dataclass(frozen=True, slots=True)
class Measure:
    """One figure: over all games, the sum of its amounts divided by what they were out of."""

    key: str
    label: str
    # Measures with one label and different columns are shown as one row of a table.
    column: str = ""
    # A part of a whole, shown as a percentage.
    share: bool = False
    # For a share of many events in each game, such as the sticks that burn. Unlike a win rate, it
    # varies little between games.
    steady: bool = False
    # If set, the report plots how often each value occurred, with this word on the axis.
    unit: str = ""
    # The report plots the columns that have this side by side.
    contrasted: bool = False
    # Off for one that follows from the other columns of a game's row.
    in_csv: bool = True

    @property
    def full_label(self) -> str:
        return f"{self.label}: {self.column.lower()}" if self.column else self.label


@dataclass(frozen=True, slots=True)
class Topic:
    """Measures that are shown together."""

    title: str
    measures: Sequence[Measure]
    note: str = ""


class Sheet:
    """One finished game's counts. All are integers, so totals cannot depend on their order."""

    __slots__ = ("ratios", "values")

    def __init__(self) -> None:
        self.ratios: dict[str, tuple[int, int]] = {}
        self.values: dict[str, list[int]] = {}

    def add(self, key: str, amount: int, out_of: int = 1) -> None:
        # Interned, so that a pickled batch of sheets holds each key once.
        key = intern(key)
        before = self.ratios.get(key)
        self.ratios[key] = (before[0] + amount, before[1] + out_of) if before else (amount, out_of)

    def add_each(self, key: str, values: list[int]) -> None:
        """Record values toward both their mean and their distribution."""
        self.add(key, sum(values), len(values))
        self.values.setdefault(key, []).extend(values)


@runtime_checkable
class Specials(Protocol):
    """What a game's measures may add, so that `fireside worth` can weigh its special cards."""

    # The key of the card that they are weighed against.
    PLAIN: str

    def specials(self, game: Game) -> dict[str, str]:
        """The names of those in the deck, by key."""

    def holding(self, game: Game, cards: Sequence[str]) -> list[Json]:
        """For each card, the position with that card swapped into the hand whose turn begins.

        Each replaces the same card. The list is empty if the hand has none that could be replaced.
        """


def win_shares(game: Game) -> tuple[list[int], int]:
    """Each seat's part of the win, and the whole: a number that any winners can split evenly."""
    whole = lcm(*range(1, game.players + 1))
    winners = game.winners()
    return [whole // len(winners) if seat in winners else 0 for seat in range(game.players)], whole
