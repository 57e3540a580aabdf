"""A review of one seat's decisions, each judged by what that seat could know then."""

import math
import time
from dataclasses import dataclass

from fireside.bots.explaining import SEED, deadline_in, explain
from fireside.bots.levels import budget, search_for
from fireside.bots.search import Runner
from fireside.core.game import Game, Observation
from fireside.core.move import Move

MOST_MISTAKES = 5
# A review looks at a hundred decisions or so, and noise should fake a mistake in none.
STANDARD_ERRORS = 3.5
SMALLEST_COST = 1.0
CHECKING_WORLDS = 200
FEWEST_WORLDS = 24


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


def review(game: Game, seat: int, *, seconds: float | None = None, effort: float = 1.0) -> Review:
    """A seat's costliest decisions, leaving out any that the search cannot tell from the best."""
    deadline = deadline_in(seconds)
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
    search, deadline = search_for(observation, SEED), deadline_in(seconds)
    best = search.best(budget(observation, effort) // 2, deadline_in(seconds / 2))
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
    move, number = observation.knowledge.edition.moves.all[best], observation.move_count + 1
    reason = explain(observation, move, played, effort=effort, cost=cost)
    return True, Mistake(number, played, move, reason, cost, 1.96 * error)
