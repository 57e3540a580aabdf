"""A game's rules of thumb, which the simple bots follow and the search is guided by."""

from typing import Any, Final, TypeAlias

from mypy_extensions import i64, mypyc_attr

from fireside.core.chance import Chance
from fireside.core.table import Table
from fireside.core.vectors import Numbers

Weights: TypeAlias = dict[str, Any]

WORST: Final = -1e9


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """A game overrides `weigh`, and may sharpen the search with `prospects`."""

    def __init__(self, weights: Weights) -> None:
        self._outlook: list[float] = weights.get("outlook", [])
        # Set while a shortlist is drawn up, when `weigh` should offer its second thoughts too.
        self.thorough = False
        self._best: i64 = 0
        self._best_rating = WORST
        self._ratings: dict[int, float] = {}
        self.moves = Numbers()

    def weigh(self, table: Table) -> None:
        """`consider` at least one legal move, using only what the seat to act can see."""
        for move in table.legal():
            self.consider(move, 0.0)

    def prospects(self, table: Table, seat: i64) -> list[float]:
        """Measures of what a seat has yet to score, taken as a turn begins."""
        return []

    def legal(self, table: Table) -> Numbers:
        """The moves on offer, in a list that the next call reuses."""
        self.moves.size = 0
        table.add_legal(self.moves)
        return self.moves

    def consider(self, move: i64, rating: float) -> None:
        """Offer a move, rated in points."""
        if rating > self._best_rating:
            self._best, self._best_rating = move, rating
        if self.thorough:
            self._ratings[move] = max(rating, self._ratings.get(move, WORST))

    def pick(self, table: Table, chance: Chance) -> i64:
        self._best_rating = WORST
        self.weigh(table)
        return self._best

    def shortlist(self, table: Table) -> list[int]:
        """The moves worth searching, the most promising first."""
        self.thorough, self._ratings = True, {}
        self.weigh(table)
        self.thorough = False
        return [move for _, move in sorted([(-r, move) for move, r in self._ratings.items()])]

    def outlook(self, table: Table, seat: i64) -> float:
        """A seat's final score, as far as it can be told from its rivals'."""
        points = float(table.score(seat))
        if self._outlook:
            for index, measure in enumerate(self.prospects(table, seat)):
                points += self._outlook[index] * measure
        return points


@mypyc_attr(allow_interpreted_subclasses=True)
class RandomPlay(Strategy):
    def __init__(self) -> None:
        super().__init__({})

    def pick(self, table: Table, chance: Chance) -> i64:
        legal = self.legal(table)
        return legal.at(chance.below(legal.size))
