"""`expert`'s search: that of `search.py`, with a value network as its policy and evaluation."""

from __future__ import annotations

import math
import time
from typing import Final

from mypy_extensions import i64

from fireside.bots.search import LONGEST_PLAYOUT, Candidate, Search
from fireside.core.chance import Chance
from fireside.core.play.state import State
from fireside.core.secrets.meter import check_time
from fireside.core.secrets.sampler import Sampler
from fireside.hooks.network_strategy import NetworkStrategy
from fireside.hooks.strategy import Weights

# Budgets count playout moves. One network rating takes about as long as this many.
MOVES_PER_RATING: Final = 6
# A smaller budget buys too few worlds to overrule the network, and even one is slow in a browser.
LEAST_BUDGET: Final = 5000


def outcome(scores: list[int], seat: int, close: float) -> float:
    """From −1 to 1. Half is for winning, and half for the lead, which is less a matter of luck."""
    lead = float(scores[seat] - max(scores[:seat] + scores[seat + 1 :]))
    return (float((lead > 0) - (lead < 0)) + expected(lead / close)) / 2.0


def expected(rating: float) -> float:
    """Squash a rating to an `outcome`. Unlike tanh, sqrt rounds alike on every machine."""
    return rating / math.sqrt(1.0 + rating * rating)


class GuidedSearch(Search):
    def __init__(
        self, sampler: Sampler, network_strategy: NetworkStrategy, weights: Weights, chance: Chance
    ) -> None:
        super().__init__(sampler, network_strategy, weights, chance)
        self.network_strategy = network_strategy
        self.prior_worlds: i64 = int(weights["prior_worlds"])
        self.margin = weights["margin"]
        self.blend_rate = weights["blend_rate"]

    def best(self, budget: i64, deadline: float) -> i64:
        return super().best(budget if budget >= LEAST_BUDGET else 0, deadline)

    def candidates(self, deadline: float) -> list[Candidate]:
        """The moves that the network likes best, on average over a few worlds."""
        totals: dict[int, float] = {}
        worlds = 0.0
        for _ in range(self.prior_worlds):
            # No deadline, since one world is always needed. Sampling is quick under the rules that
            # have a network.
            world = self.sampler.sample(self.chance)
            for move, rating in self.network_strategy.ratings(world).items():
                totals[move] = totals.get(move, 0.0) + expected(rating)
            worlds += 1.0
            if len(totals) == 1 or time.monotonic() > deadline:
                break
        # Moves that are rated exactly alike are the same move in effect, so only one need race.
        ranked = sorted({-total / worlds: move for move, total in totals.items()}.items())
        behind = [(each - ranked[0][0], move) for each, move in ranked[: self.breadth]]
        return [
            Candidate(move, -self.prior_weight * gap) for gap, move in behind if gap <= self.margin
        ]

    def result(self, state: State, move: i64, deadline: float) -> float:
        """The λ-return of a short playout, with λ = 1 − `blend_rate`.

        It is a weighted mean of the network's value at each of the seat's later choices. The last
        one, or the game's real outcome, takes all the weight that is left.
        """
        network_strategy, turn, turns = self.network_strategy, state.turn, self.turns
        blend, share = 0.0, 1.0
        for _ in range(LONGEST_PLAYOUT):
            state.apply(move)
            if state.ending is not None:
                return blend + share * outcome(state.scores(), int(self.seat), self.close)
            if state.turn != turn:
                turn, turns = state.turn, turns - 1
            check_time(deadline)
            before = network_strategy.ratings_made
            move = network_strategy.best(state)
            ratings = network_strategy.ratings_made - before
            self.work += 1 + MOVES_PER_RATING * ratings
            if ratings and state.to_act == self.seat:
                if turns <= 0:
                    return blend + share * expected(network_strategy.best_rating)
                blend += share * self.blend_rate * expected(network_strategy.best_rating)
                share *= 1.0 - self.blend_rate
        return blend
