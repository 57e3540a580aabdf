"""Play by a network, which rates the state that each move leads to, before any card turns up."""

from __future__ import annotations

from abc import abstractmethod

from mypy_extensions import i64, mypyc_attr

from fireside.core.play.state import State
from fireside.core.play.vectors import Numbers
from fireside.hooks.strategy import Strategy, Weights
from fireside.neural.network import Network, Rater


class Scale:
    """The network's rows for the values of a fact. Facts of one kind may share a scale."""

    def __init__(self, start: i64, least: i64, most: i64, is_ordered: bool) -> None:
        self.start = start
        self.least = least
        self.most = most
        # Whether neighbouring values are alike, which training makes use of.
        self.is_ordered = is_ordered


class Facts:
    """What a network is told. Any change to a game's facts calls for training it again."""

    def __init__(self) -> None:
        self.scales: list[Scale] = []
        self.size: i64 = 0
        self.rows = Numbers()

    def amount(self, most: i64, least: i64 = 0) -> Scale:
        return self._add(Scale(self.size, least, most, True))

    def choice(self, options: i64) -> Scale:
        return self._add(Scale(self.size, 0, options - 1, False))

    def _add(self, scale: Scale) -> Scale:
        self.scales.append(scale)
        self.size += scale.most - scale.least + 1
        return scale

    def tell(self, scale: Scale, value: i64) -> None:
        """A value that is off the scale counts as its end."""
        self.rows.add(scale.start + max(scale.least, min(scale.most, value)) - scale.least)


@mypyc_attr(allow_interpreted_subclasses=True)
class Intuition(Strategy):
    """A game supplies `describe`, and overrides `weigh` to `rate` only the moves that matter."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self.close = weights["close"]
        self.facts = Facts()
        self._rater: Rater | None = None
        # The measure of a budget.
        self.ratings_made: i64 = 0

    def learn(self, network: Network) -> None:
        if network.rows != self.facts.size:
            raise ValueError("this network was trained on other facts")
        self._rater = Rater(network)

    @abstractmethod
    def describe(self, state: State, move: i64) -> i64:
        """`tell` the same facts, in the same order, of what any move leads to for its maker.

        Returns their lead in points, so that the network need only learn what is still to come.
        """

    def is_ending(self, state: State) -> bool:
        """Whether playouts would soon reach the real score, which is better than any rating."""
        return False

    def read(self, state: State, move: i64) -> float:
        """Fill `facts.rows`, and return the rating that the network will add to."""
        self.facts.rows.size = 0
        return float(self.describe(state, move)) / self.close

    def rate(self, state: State, move: i64) -> float:
        """`consider` a move at the network's rating."""
        assert self._rater is not None
        rating = self.read(state, move) + self._rater.rate(self.facts.rows)
        self.ratings_made += 1
        self.consider(move, rating)
        return rating

    def rate_each(self, state: State, moves: Numbers) -> None:
        """A move with no rival needs no rating."""
        if moves.size == 1:
            self.consider(moves.items[0], 0.0)
            return
        for move in moves.to_vec():
            self.rate(state, move)
