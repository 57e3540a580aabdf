"""A review of one seat's decisions, each judged by what that seat could know then."""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from fireside.bots.explaining import SEED, deadline_in, explain, obvious_move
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
# The share of a review's time that is kept for its reasons.
_FOR_REASONS = 0.2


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
class BestMove:
    move_number: int
    played: Move
    obvious: Move
    """What a beginner would have played."""
    reason: str
    gain: float
    """The lead that was gained over `obvious`, in points, give or take `margin` (95%)."""
    margin: float


@dataclass(frozen=True, slots=True)
class Review:
    mistakes: list[Mistake]
    judged: int
    """How many of the seat's `decisions` there was time to judge."""
    decisions: int
    best: BestMove | None = None


class _Gap(NamedTuple):
    """Two moves that are measurably apart, after so many had been `made`."""

    made: int
    better: Move
    worse: Move
    points: float
    margin: float


def review(game: Game, seat: int, *, seconds: float | None = None, effort: float = 1.0) -> Review:
    """A seat's costliest decisions and its best move, leaving out whatever may be noise."""
    deadline = deadline_in(seconds)
    judging_ends = deadline - _FOR_REASONS * (seconds or 0)
    history, decisions = game.history(), _decisions(game, seat)
    # A second pass, since keeping every decision's observation would keep as many logs.
    replay, judged = game.rewound(0), 0
    lost: list[_Gap] = []
    won: list[_Gap] = []
    for done, made in enumerate(decisions):
        left = judging_ends - time.monotonic()
        if left <= 0:
            break
        for move in history[replay.move_count : made]:
            replay.play(move)
        # Most decisions are settled quickly, so each may take more than an even share.
        share = min(left, 2 * left / (len(decisions) - done))
        to_beat = won[0].points if won else SMALLEST_COST
        settled, gap = _judge(replay.observe(seat), history[made], to_beat, effort, share)
        judged += settled
        if gap and gap.worse == history[made]:
            lost.append(gap)
        elif gap and gap.points >= to_beat:
            won = [gap]

    lost = sorted(lost, key=lambda gap: -gap.points)[:MOST_MISTAKES]
    each = None if seconds is None else _FOR_REASONS * seconds / max(1, len(lost) + len(won))

    def why(gap: _Gap) -> str:
        then = game.rewound(gap.made).observe(seat)
        return explain(then, gap.better, gap.worse, seconds=each, effort=effort, cost=gap.points)

    mistakes = [Mistake(g.made + 1, g.worse, g.better, why(g), g.points, g.margin) for g in lost]
    best = (BestMove(g.made + 1, g.better, g.worse, why(g), g.points, g.margin) for g in won)
    return Review(mistakes, judged, len(decisions), next(best, None))


def _decisions(game: Game, seat: int) -> list[int]:
    """How many moves had been made each time that the seat had a choice."""
    replay, decisions = game.rewound(0), []
    # Checks the seat, even if it never moved.
    replay.observe(seat)
    for move in game.history():
        if replay.to_act == seat and len(replay.legal_moves()) > 1:
            decisions.append(replay.move_count)
        replay.play(move)
    return decisions


def _judge(
    observation: Observation, played: Move, to_beat: float, effort: float, seconds: float
) -> tuple[bool, _Gap | None]:
    """Whether there was time for a verdict, and how far the move was below or above another."""
    search, deadline = search_for(observation, SEED), deadline_in(seconds)
    found = search.best(budget(observation, effort) // 2, deadline_in(seconds / 2))
    moves, was_best = observation.knowledge.edition.moves.all, found == played.index
    # No move is ruled out, since playing the obvious one earns no praise.
    worse = moves[obvious_move(observation, besides=-1)] if was_best else played
    best = moves[found]
    if worse == best:
        return True, None
    # The race flatters its winner, so the gap is measured afresh, and in plain points.
    search.close = math.inf
    ahead, behind = pair = [Runner(best.index, 0.0), Runner(worse.index, 0.0)]
    if not search.run(pair, FEWEST_WORLDS, deadline):
        return was_best, None
    points, error = ahead.lead_over(behind)
    # Only one good move is named, so the others must not take time from the mistakes.
    if was_best and points + error < to_beat:
        return True, None
    search.run(pair, round(CHECKING_WORLDS * effort) - FEWEST_WORLDS, deadline)
    points, error = ahead.lead_over(behind)
    if points < max(SMALLEST_COST, STANDARD_ERRORS * error):
        return True, None
    return True, _Gap(observation.move_count, best, worse, points, 1.96 * error)
