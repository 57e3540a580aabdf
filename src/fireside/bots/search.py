"""`hard`'s search, for any game: flat Monte Carlo over determinizations, with racing.

A *world* (a determinization) is one way that the hidden cards could lie. In each world, every
candidate move is played out for a few turns by the game's rules of thumb, and the resulting state
is evaluated. All candidates share the worlds (common random numbers), which cancels most of the
luck between them. So one that falls clearly behind can be dropped early (racing).
"""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.state import State
from fireside.core.secrets.meter import check_time
from fireside.core.secrets.sampler import Sampler
from fireside.hooks.strategy import Strategy, Weights

# A position with no way to end must not hold up the search.
LONGEST_PLAYOUT: Final = 5000
# No move is dropped before it has run in this many worlds, unless the weights say otherwise.
FEWEST_WORLDS_TO_DROP: Final = 16
# So much of the sampler's extra work counts as one move of a budget.
SAMPLING_PER_MOVE: Final = 500


def play_out(
    state: State, strategy: Strategy, chance: Chance, turns: i64, deadline: float = math.inf
) -> i64:
    """Play until so many more turns have begun or the game is over. Returns the moves made."""
    moves: i64 = 0
    turn = state.turn
    while turns > 0 and state.ending is None and moves < LONGEST_PLAYOUT:
        if moves % 4 == 0:
            check_time(deadline)
        state.apply(strategy.pick(state, chance))
        moves += 1
        if state.turn != turn:
            turn = state.turn
            turns -= 1
    return moves


class Candidate:
    """Moves to make one after another, with their result in each world so far.

    `prior` is added once to its total, so it decides between moves until enough worlds outweigh it.
    A camper's `bonus` is added in every world, so it is never outweighed.
    """

    def __init__(self, moves: tuple[int, ...], prior: float, bonus: float = 0.0) -> None:
        self.moves = moves
        self.prior = prior
        self.bonus = bonus
        self.results: list[float] = []
        self.total = 0.0

    def mean(self) -> float:
        return (self.total + self.prior) / max(1, len(self.results))

    def lead_over(self, other: Candidate) -> tuple[float, float]:
        """The mean difference in the worlds that both have run, and its standard error."""
        worlds = min(len(self.results), len(other.results))
        total = squares = 0.0
        for world in range(worlds):
            difference = self.results[world] - other.results[world]
            total += difference
            squares += difference * difference
        if worlds < 2:
            return total, math.inf
        mean = total / worlds
        return mean, math.sqrt(max(0.0, squares / worlds - mean * mean) / (worlds - 1))


class Search:
    def __init__(
        self, sampler: Sampler, strategy: Strategy, weights: Weights, chance: Chance
    ) -> None:
        self.sampler = sampler
        self.strategy = strategy
        self.chance = chance
        self.seat = sampler.state.to_act
        rounds, turns = int(weights["rounds_ahead"]), int(weights["turns_ahead"])
        self.turns: i64 = rounds * sampler.state.players + turns
        self.breadth: i64 = int(weights["breadth"])
        self.prior_weight = weights["prior_weight"]
        self.close = weights["close"]
        self.drop_errors = weights["drop_errors"]
        self.fewest_worlds: i64 = int(weights.get("fewest_worlds", FEWEST_WORLDS_TO_DROP))
        # Moves played out so far: the measure of a budget, so that no clock affects a choice.
        self.work: i64 = 0

    def spent(self) -> i64:
        """The moves played out, and more where worlds are unusually hard to sample."""
        return self.work + self.sampler.extra_work // SAMPLING_PER_MOVE

    def best(self, budget: i64, deadline: float) -> i64:
        """The best move that `budget` work finds, stopping early if the deadline comes."""
        strategy, state = self.strategy, self.sampler.state
        moves = strategy.shortlist(state)[: self.breadth]
        candidates = []
        for rank, move in enumerate(moves):
            bonus = strategy.bonus(state, move)
            # With few worlds, the rules of thumb know better than the results. They count as
            # `prior_weight` worlds, so a habit must count in those too, or they would drown it.
            # The rank allows for the habit already, but that alone is too faint to notice.
            prior = self.prior_weight * (bonus - math.sqrt(rank))
            candidates.append(Candidate((move,), prior, bonus))
        return self.race(candidates, budget, deadline).moves[0]

    def race(
        self, candidates: list[Candidate], budget: i64, deadline: float, begun: int = 0
    ) -> Candidate:
        """All the candidates share their first `begun` moves. The race is to settle the next."""
        budget += self.spent()
        while _differ(candidates, begun + 1) and self.spent() < budget:
            if not self.run(candidates, 1, deadline):
                break
            candidates = self._still_running(candidates)
        return _leader(candidates)

    def run(self, candidates: list[Candidate], worlds: i64, deadline: float) -> bool:
        """Play every candidate in so many more worlds. Returns False if time ran out."""
        for _ in range(worlds):
            try:
                world = self.sampler.sample(self.chance, deadline)
                results = [self.result(world.copy(), each.moves, deadline) for each in candidates]
            except TimeoutError:
                # A world that only some have run would favour them.
                return False
            for index, candidate in enumerate(candidates):
                result = results[index] + candidate.bonus
                candidate.results.append(result)
                candidate.total += result
        return True

    def result(self, state: State, moves: tuple[int, ...], deadline: float) -> float:
        turn = state.turn
        for move in moves:
            state.apply(move)
        turns = self.turns if state.turn == turn else self.turns - 1
        self.work += len(moves) + play_out(state, self.strategy, self.chance, turns, deadline)
        return self.judge(state)

    def judge(self, state: State) -> float:
        """The seat's lead in points, squashed toward ±`close`, since a win needs no more."""
        over = state.ending is not None
        own = total = 0.0
        best = -math.inf
        for seat in self.sampler.rules.seats:
            points = float(state.score(seat)) if over else self.strategy.outlook(state, seat)
            if seat == self.seat:
                own = points
            else:
                total += points
                best = max(best, points)
        # Until the end, a rival who is not leading may still win.
        lead = own - (best if over else (best + total / float(state.players - 1)) / 2.0)
        return lead / math.sqrt(1.0 + lead * lead / (self.close * self.close))

    def _still_running(self, candidates: list[Candidate]) -> list[Candidate]:
        leader = _leader(candidates)
        worlds = len(leader.results)
        # Checking costs time in proportion to the worlds so far, so it is done less and less often.
        if worlds < self.fewest_worlds or worlds % (8 * (1 + worlds // 64)):
            return candidates
        running = [leader]
        for candidate in candidates:
            if candidate is not leader:
                lead, error = leader.lead_over(candidate)
                if lead + (leader.prior - candidate.prior) / worlds < self.drop_errors * error:
                    running.append(candidate)
        return running


def _differ(candidates: list[Candidate], length: int) -> bool:
    return any(each.moves[:length] != candidates[0].moves[:length] for each in candidates)


def _leader(candidates: list[Candidate]) -> Candidate:
    leader = candidates[0]
    for candidate in candidates:
        if candidate.mean() > leader.mean():
            leader = candidate
    return leader
