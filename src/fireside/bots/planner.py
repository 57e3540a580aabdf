"""The distinct ways to finish a turn, as far as the next card that turns up, for any game.

It is a best-first search. The most promising unfinished plan is taken up, and finished with the
moves that look best. The moves that it passed over wait their turn, so a search that is cut short
has still tried the likeliest plans. Orders of moves that come to the same thing (transpositions)
are followed only once.
"""

from __future__ import annotations

import math
import time
from heapq import heappop, heappush

from mypy_extensions import i64

from fireside.core.play.state import State
from fireside.hooks.network_strategy import NetworkStrategy, expected
from fireside.hooks.strategy import Strategy
from fireside.hooks.turn_model import TransitionKey, TurnModel


class Plan:
    """Moves to make one after another, and how good they look."""

    def __init__(self, moves: tuple[int, ...], value: float, gamble: i64 = 0) -> None:
        self.moves = moves
        self.value = value
        # The number of the first move that a hidden card may stop, counting from 1, or else 0.
        self.gamble = gamble
        # A camper's, for all its moves. `value` allows for it already.
        self.bonus = 0.0

    @property
    def sure(self) -> tuple[int, ...]:
        """The moves that can be made however the hidden cards lie."""
        return self.moves[: self.gamble] if self.gamble else self.moves


class _Branch:
    """An unfinished plan, and the worlds as they are before its last move."""

    def __init__(self, plan: Plan, worlds: list[State], staked: TransitionKey) -> None:
        self.plan = plan
        self.worlds = worlds
        # The key of its first gamble. Plans that differ in this part ways if the gamble fails.
        self.staked = staked


class Planner:
    """The strategy says which moves are worth trying, and how they are valued.

    A network values a plan by where it ends. Rules of thumb only rank moves, so a plan loses value
    for each move that is not their first choice. Either way it gains a camper's bonus for each
    move. A plain `Strategy` tries every legal move.
    """

    def __init__(self, model: TurnModel, strategy: Strategy) -> None:
        self.model = model
        self.strategy = strategy
        # The moves that have been rated or tried: the measure of a budget.
        self.work: i64 = 0
        self._waiting: list[tuple[float, int, _Branch]] = []
        self._seen: set[tuple[TransitionKey, TransitionKey]] = set()
        self._found: list[Plan] = []

    def plans(
        self,
        worlds: list[State],
        budget: float = math.inf,
        margin: float = math.inf,
        deadline: float = math.inf,
        begun: tuple[int, ...] = (),
    ) -> list[Plan]:
        """The plans that start with the moves in `begun`: at least one, and the best first.

        `worlds` are one position with its hidden cards dealt in different ways. A move that looks
        worse than the best plan by more than `margin` is not tried.
        """
        self._waiting, self._seen, self._found = [], set(), []
        budget += float(self.work)
        self._finish(self._choose(_Branch(Plan((), 0.0), worlds, ()), begun), begun)
        best = self._found[0].value
        while self._waiting and float(self.work) < budget and time.monotonic() < deadline:
            _, _, branch = heappop(self._waiting)
            if branch.plan.value < best - margin:
                break
            self._finish(branch, begun)
            best = max(best, self._found[-1].value)
        good = [plan for plan in self._found if plan.value >= best - margin]
        return sorted(good, key=lambda plan: -plan.value)

    def _finish(self, branch: _Branch, begun: tuple[int, ...]) -> None:
        while True:
            plan, staked = branch.plan, branch.staked
            step = self.model.step(branch.worlds[0], plan.moves[-1])
            self.work += 1
            if step.is_gamble and not plan.gamble:
                plan.gamble, staked = len(plan.moves), step.key
            if len(plan.moves) >= len(begun):
                if (staked, step.key) in self._seen:
                    return
                self._seen.add((staked, step.key))
                if step.is_last:
                    self._found.append(plan)
                    return
            others = [self.model.step(world, plan.moves[-1]).state for world in branch.worlds[1:]]
            branch = self._choose(_Branch(plan, [step.state, *others], staked), begun)

    def _choose(self, reached: _Branch, begun: tuple[int, ...]) -> _Branch:
        """Returns the best way to go on by one move, and leaves the others waiting.

        The worlds of `reached` have had its last move made.
        """
        plan, worlds, made = reached.plan, reached.worlds, len(reached.plan.moves)
        values = {begun[made]: 0.0} if made < len(begun) else self._values(plan, worlds)
        branches = [
            _Branch(Plan((*plan.moves, move), -loss, plan.gamble), worlds, reached.staked)
            for loss, move in sorted([(-value, move) for move, value in values.items()])
        ]
        if self.strategy.leaning is not None:
            for branch in branches:
                bonus = self.strategy.bonus(worlds[0], branch.plan.moves[-1])
                branch.plan.bonus = plan.bonus + bonus
        for branch in branches[1:]:
            self.work += 1
            # The work so far breaks ties, in the order of arrival.
            heappush(self._waiting, (-branch.plan.value, int(self.work), branch))
        return branches[0]

    def _values(self, plan: Plan, worlds: list[State]) -> dict[int, float]:
        """The value of the plan with each move added that is worth trying."""
        strategy = self.strategy
        if not isinstance(strategy, NetworkStrategy):
            return {
                move: plan.value - math.sqrt(rank) + strategy.bonus(worlds[0], move)
                for rank, move in enumerate(strategy.shortlist(worlds[0]))
            }
        ratings = strategy.ratings(worlds[0])
        # A move that is forced is not rated.
        if len(ratings) == 1:
            return {move: plan.value + strategy.bonus(worlds[0], move) for move in ratings}
        totals = {move: expected(rating) for move, rating in ratings.items()}
        for world in worlds[1:]:
            for move in ratings:
                totals[move] += expected(strategy.rate(world, move))
                self.work += 1
        return {
            move: total / len(worlds) + plan.bonus + strategy.bonus(worlds[0], move)
            for move, total in totals.items()
        }
