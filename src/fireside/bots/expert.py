"""`expert`'s search: that of `search.py`, racing plans for the turn in place of single moves."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.bots.planner import Plan, Planner
from fireside.bots.search import LONGEST_PLAYOUT, Candidate, Search
from fireside.core.chance import Chance
from fireside.core.play.state import State
from fireside.core.secrets.meter import check_time
from fireside.core.secrets.sampler import Sampler
from fireside.hooks.network_strategy import NetworkStrategy, expected, outcome
from fireside.hooks.strategy import Strategy, Weights

# Budgets count playout moves. One rating, or one unit of the planner's work, takes about as long as
# this many.
MOVES_PER_RATING: Final = 4


class PlanSearch(Search):
    """With the rules of thumb both to find plans and to play them out. It serves for any deck."""

    def __init__(
        self,
        sampler: Sampler,
        planner: Planner,
        strategy: Strategy,
        weights: Weights,
        chance: Chance,
    ) -> None:
        super().__init__(sampler, strategy, weights, chance)
        self.planner = planner
        self.budget = weights["budget"]
        self.planning = weights["planning"]
        self.margin = weights["margin"]
        self.variants: i64 = int(weights["variants"])
        self.least_budget: i64 = int(weights["least_budget"])

    def spent(self) -> i64:
        return super().spent() + MOVES_PER_RATING * self.planner.work

    def plan(self, effort: float, deadline: float, begun: tuple[int, ...] = ()) -> Plan:
        """The best plan that starts with the moves in `begun`."""
        budget: i64 = round(self.budget * effort)
        end, planning = self.spent() + budget, min(self.planning, budget / MOVES_PER_RATING)
        found = self.planner.plans(self.worlds(), planning, self.margin, deadline, begun)
        plans = self._entrants(found, len(begun))
        candidates = [
            Candidate(sure, self.prior_weight * plan.value, plan.bonus)
            for sure, plan in plans.items()
        ]
        left = end - self.spent() if budget >= self.least_budget else 0
        return plans[self.race(candidates, left, deadline, len(begun)).moves]

    def worlds(self) -> list[State]:
        """What the planner is shown. Rules of thumb read no hidden card, so they need no sample."""
        return [self.sampler.state]

    def _entrants(self, found: list[Plan], begun: int) -> dict[tuple[int, ...], Plan]:
        """The best plans by their sure moves, with only a few that begin with the same choice."""
        plans: dict[tuple[int, ...], Plan] = {}
        for plan in found:
            alike = sum([sure[: begun + 1] == plan.moves[: begun + 1] for sure in plans])
            if alike < self.variants and len(plans) < self.breadth:
                plans.setdefault(plan.sure, plan)
        return plans


class GuidedSearch(PlanSearch):
    """With a value network to find plans, to play the seat's own moves and to judge the result.

    Rivals still follow the rules of thumb, which are twenty times as quick.
    """

    def __init__(
        self,
        sampler: Sampler,
        planner: Planner,
        strategy: Strategy,
        weights: Weights,
        chance: Chance,
    ) -> None:
        super().__init__(sampler, planner, strategy, weights, chance)
        assert isinstance(planner.strategy, NetworkStrategy)
        self.network_strategy = planner.strategy
        self.planning_worlds: i64 = int(weights["planning_worlds"])
        self.this_turn = weights["this_turn"]

    def worlds(self) -> list[State]:
        # No deadline, since a world is always needed. Sampling is quick under the rules that have a
        # network.
        return [self.sampler.sample(self.chance) for _ in range(self.planning_worlds)]

    def result(self, state: State, moves: tuple[int, ...], deadline: float) -> float:
        """A blend of the network's values as this turn ends and as the seat's next one begins.

        The first has seen little luck, and the second is less of a guess.
        """
        network_strategy, seat = self.network_strategy, self.seat
        for made in moves[:-1]:
            state.apply(made)
        move, before = moves[-1], network_strategy.ratings_made
        now, later = expected(network_strategy.rate(state, move)), 0.0
        is_later = state.turn != seat
        for _ in range(LONGEST_PLAYOUT):
            state.apply(move)
            self.work += 1
            if state.ending is not None:
                later = outcome(state.scores(), int(seat), self.close)
                break
            is_later = is_later or state.turn != seat
            if state.to_act != seat:
                move = self.strategy.pick(state, self.chance)
                continue
            check_time(deadline)
            rated = network_strategy.ratings_made
            move = network_strategy.best(state)
            # A move that is forced is not rated.
            if network_strategy.ratings_made > rated and not is_later:
                now = expected(network_strategy.best_rating)
            elif network_strategy.ratings_made > rated and state.turn == seat:
                later = expected(network_strategy.best_rating)
                break
        self.work += MOVES_PER_RATING * (network_strategy.ratings_made - before)
        return self.this_turn * now + (1.0 - self.this_turn) * later
