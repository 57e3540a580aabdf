"""A strategy that rates each move with a value network.

The network sees the move's afterstate: the state just after the move, before any card turns up.
"""

from __future__ import annotations

import math
from abc import abstractmethod

from mypy_extensions import i64, mypyc_attr
from typing_extensions import override

from fireside.core.play.state import State
from fireside.core.play.vectors import Numbers
from fireside.hooks.strategy import Strategy, Weights
from fireside.neural.features import Features
from fireside.neural.network import Evaluator, Network


def outcome(scores: list[int], seat: int, close: float) -> float:
    """What a network predicts, from −1 to 1: a quarter for winning, and the rest for the lead.

    The lead is less a matter of luck. It is taken over both the best rival and the average one, so
    that a seat far behind still has something to play for.
    """
    own, rivals = scores[seat], scores[:seat] + scores[seat + 1 :]
    lead = own - (max(rivals) + sum(rivals) / len(rivals)) / 2.0
    return (float((own > max(rivals)) - (own < max(rivals))) + 3.0 * expected(lead / close)) / 4.0


def expected(rating: float) -> float:
    """Squash a rating to an `outcome`. Unlike tanh, sqrt rounds alike on every machine."""
    return rating / math.sqrt(1.0 + rating * rating)


@mypyc_attr(allow_interpreted_subclasses=True)
class NetworkStrategy(Strategy):
    """A game supplies `encode_move`, and overrides `weigh` to `rate` only the moves that matter."""

    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        # The lead, in points, that counts as a rating of 1.
        self.close = weights["close"]
        self.features = Features()
        self._evaluator: Evaluator | None = None
        # A search counts these against its budget.
        self.ratings_made: i64 = 0

    def load(self, network: Network) -> None:
        if network.rows != self.features.size:
            raise ValueError("this network was trained on other features: run tools/train.py again")
        self._evaluator = Evaluator(network)

    @abstractmethod
    def encode_move(self, state: State, move: i64) -> i64:
        """`put` the features of the move's afterstate: the same ones, in order, for every move.

        Returns the mover's lead in points. The network's output is added to that, so it need only
        learn what is still to come.
        """

    @override
    def bonus(self, state: State, move: int) -> float:
        return super().bonus(state, move) / self.close

    def is_end_near(self, state: State) -> bool:
        """Whether the end is so near that playing it out beats asking the network."""
        return False

    def read(self, state: State, move: i64) -> float:
        """Fill `features.rows`, and return the rating that the network will add to."""
        self.features.rows.size = 0
        return float(self.encode_move(state, move)) / self.close

    def rate(self, state: State, move: i64) -> float:
        """`consider` a move at the network's rating."""
        assert self._evaluator is not None
        rating = self.read(state, move) + self._evaluator.rate(self.features.rows)
        self.ratings_made += 1
        self.consider(move, rating)
        return rating

    def rate_each(self, state: State, moves: Numbers) -> None:
        """Rate every move, unless there is only one."""
        if moves.size == 1:
            self.consider(moves.items[0], 0.0)
            return
        for move in moves.to_vec():
            self.rate(state, move)
