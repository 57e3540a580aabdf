"""The search, with a network to pick its moves, play them out and judge where they lead."""

from __future__ import annotations

import math

from mypy_extensions import i64

from fireside.bots.search import LONGEST_PLAYOUT, Runner, Search
from fireside.core.chance import Chance
from fireside.core.play.state import State
from fireside.core.secrets.memory import Memory
from fireside.core.secrets.meter import check_time
from fireside.parts.intuition import Intuition
from fireside.parts.strategy import Weights


def outcome(scores: list[int], seat: int, close: float) -> float:
    """From −1 to 1. Half is for winning, and half for the lead, which is less a matter of luck."""
    lead = float(scores[seat] - max(scores[:seat] + scores[seat + 1 :]))
    return (float((lead > 0) - (lead < 0)) + expected(lead / close)) / 2.0


def expected(rating: float) -> float:
    """The outcome that a rating stands for. Unlike tanh, a root is the same on every machine."""
    return rating / math.sqrt(1.0 + rating * rating)


class GuidedSearch(Search):
    def __init__(
        self, memory: Memory, intuition: Intuition, weights: Weights, chance: Chance
    ) -> None:
        super().__init__(memory, intuition, weights, chance)
        self.intuition = intuition
        self.glances: i64 = int(weights["glances"])
        self.margin = weights["margin"]
        self.recency = weights["recency"]

    def runners(self, deadline: float) -> list[Runner]:
        """The moves that the network likes best, on average over a few worlds."""
        totals: dict[int, float] = {}
        worlds = 0.0
        for _ in range(self.glances):
            world = self.memory.imagine(self.chance)
            for move, rating in self.intuition.ratings(world).items():
                totals[move] = totals.get(move, 0.0) + expected(rating)
            worlds += 1.0
            if len(totals) == 1:
                break
        ranked = sorted([(-total / worlds, move) for move, total in totals.items()])
        behind = [(each - ranked[0][0], move) for each, move in ranked[: self.breadth]]
        return [Runner(move, -self.trust * gap) for gap, move in behind if gap <= self.margin]

    def result(self, state: State, move: i64, deadline: float) -> float:
        """The network's view of the seat's best move, once so many more turns have begun."""
        intuition, turn, turns = self.intuition, state.turn, self.turns
        value, weight = 0.0, 1.0
        for _ in range(LONGEST_PLAYOUT):
            state.apply(move)
            if state.ending is not None:
                return value + weight * outcome(state.scores(), int(self.seat), self.close)
            if state.turn != turn:
                turn, turns = state.turn, turns - 1
            check_time(deadline)
            before = intuition.ratings_made
            move = intuition.best(state)
            self.work += 1 + intuition.ratings_made - before
            if state.to_act == self.seat and intuition.ratings_made > before:
                if turns <= 0:
                    return value + weight * expected(intuition.best_rating)
                value += weight * self.recency * expected(intuition.best_rating)
                weight *= 1.0 - self.recency
        return value
