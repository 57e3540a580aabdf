"""Hints during a game and a review after it, both from what one seat could know."""

import math
import time
from dataclasses import dataclass

from fireside import games
from fireside.bots.levels import budget, moves_for, search_for
from fireside.bots.search import Runner
from fireside.core.game import Game, Observation
from fireside.core.move import Move

# Fixed, so that asking again gives the same advice and nothing depends on the deal's seed.
SEED = 0
MOST_MISTAKES = 5
# A review looks at a hundred decisions or so, and noise should fake a mistake in none.
STANDARD_ERRORS = 3.5
SMALLEST_COST = 1.0
CHECKING_WORLDS = 200
FEWEST_WORLDS = 24


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str


@dataclass(frozen=True, slots=True)
class Mistake:
    move_number: int
    played: Move
    better: Move
    reason: str
    cost: float
    """The lead that was given up, in points, give or take `margin` (95%)."""
    margin: float


@dataclass(frozen=True, slots=True)
class Review:
    mistakes: list[Mistake]
    judged: int
    """How many of the seat's `decisions` there was time to judge."""
    decisions: int


def hint(observation: Observation, *, seconds: float | None = None, effort: float = 1.0) -> Hint:
    """What `hard` would play, and why."""
    moves = moves_for(observation)
    if len(moves) == 1:
        return Hint(moves[0], "It is your only move.")
    best = search_for(observation, SEED).best(budget(observation, effort), _deadline(seconds))
    return _advice(observation, best)


def review(game: Game, seat: int, *, seconds: float | None = None, effort: float = 1.0) -> Review:
    """A seat's costliest decisions, leaving out any that the search cannot tell from the best."""
    deadline = _deadline(seconds)
    history, replay, decisions = game.history(), game.rewound(0), []
    # Checks the seat, even if it never moved.
    replay.observe(seat)
    for move in history:
        if replay.to_act == seat and len(replay.legal_moves()) > 1:
            decisions.append(replay.move_count)
        replay.play(move)

    # A second pass, since keeping every decision's observation would keep as many logs.
    replay, mistakes, judged = game.rewound(0), [], 0
    for done, made in enumerate(decisions):
        left = deadline - time.monotonic()
        if left <= 0:
            break
        for move in history[replay.move_count : made]:
            replay.play(move)
        # Most decisions are settled quickly, so each may take more than an even share.
        share = min(left, 2 * left / (len(decisions) - done))
        settled, mistake = _judge(replay.observe(seat), history[made], effort, share)
        judged += settled
        mistakes += [mistake] if mistake else []
    mistakes.sort(key=lambda mistake: -mistake.cost)
    return Review(mistakes[:MOST_MISTAKES], judged, len(decisions))


def _judge(
    observation: Observation, played: Move, effort: float, seconds: float
) -> tuple[bool, Mistake | None]:
    """Whether there was time for a verdict, and the mistake if it was one."""
    search, deadline = search_for(observation, SEED), _deadline(seconds)
    best = search.best(budget(observation, effort) // 2, _deadline(seconds / 2))
    if best == played.index:
        return True, None
    # The race flatters its winner, so the cost is measured afresh, and in plain points.
    search.close = math.inf
    better, actual = Runner(best, 0.0), Runner(played.index, 0.0)
    search.run([better, actual], max(FEWEST_WORLDS, round(CHECKING_WORLDS * effort)), deadline)
    if len(better.results) < FEWEST_WORLDS:
        return False, None
    cost, error = better.lead_over(actual)
    if cost < max(SMALLEST_COST, STANDARD_ERRORS * error):
        return True, None
    advice, number = _advice(observation, best), observation.move_count + 1
    return True, Mistake(number, played, advice.move, advice.reason, cost, 1.96 * error)


def _advice(observation: Observation, index: int) -> Hint:
    reason = games.parts(observation.box).reason(observation, index)
    return Hint(observation.knowledge.edition.moves.all[index], reason)


def _deadline(seconds: float | None) -> float:
    return math.inf if seconds is None else time.monotonic() + seconds
