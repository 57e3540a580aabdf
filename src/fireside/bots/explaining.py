"""Why one move is better than another, from what the seat to act could know."""

import math
import sys
import time

from fireside import games
from fireside.bots.choosing import Verdict, make_case, verdict_on
from fireside.bots.comparing import Comparison, compare
from fireside.bots.levels import budget
from fireside.bots.wording import put_in_words
from fireside.core.build import COMPILED
from fireside.core.game import Observation
from fireside.core.move import Move

# Fixed, so that asking again gives the same advice and nothing depends on the deal's seed.
SEED = 0
ONLY_MOVE = "It is your only move."
# The moves that a slowish machine plays out in a second. Time is turned into work at this pace,
# so that the clock, which would make advice vary, seldom has to stop anything.
PACE = 100_000 if COMPILED else 3_500 if sys.platform == "emscripten" else 5_000


def explain(
    observation: Observation,
    better: Move,
    other: Move | None,
    *,
    seconds: float | None = None,
    effort: float = 1.0,
    cost: float | None = None,
) -> str:
    """A sentence or two on what differs between a legal move and another, or the obvious one.

    `cost` is the lead that `other` gives up, if the caller has proved one. The moves are then
    never called equal.
    """
    if len(observation.legal_moves()) == 1:
        return ONLY_MOVE
    deadline, work = deadline_in(seconds), affordable(observation, seconds, effort)
    theirs = obvious_move(observation, better.index) if other is None else other.index
    comparison = compare(observation, better.index, theirs, work, deadline)
    verdict = Verdict.BETTER if cost else verdict_on(comparison.lead)
    return reason_for(observation, comparison, verdict)


def reason_for(observation: Observation, comparison: Comparison, verdict: Verdict) -> str:
    reasons, state = games.parts(observation.box).reasons, observation.knowledge.state
    return put_in_words(reasons, state, comparison, make_case(reasons, state, comparison, verdict))


def obvious_move(observation: Observation, besides: int) -> int:
    """What a beginner would play. If that is `besides`, their first thought of another sort."""
    known, tactics = observation.knowledge, games.parts(observation.box).tactics
    liked = tactics.strategy(known.edition, tactics.weights("easy")).shortlist(known.state)
    if liked[0] != besides:
        return liked[0]
    others = [move for move in liked[1:] or known.state.legal() if move != besides]
    verbs = {move: known.edition.moves.all[move].text.split()[0] for move in [besides, *others]}
    return min(others, key=lambda move: verbs[move] == verbs[besides])


def affordable(observation: Observation, seconds: float | None, effort: float) -> int:
    """How many moves to play out."""
    work = budget(observation, effort)
    return work if seconds is None else round(min(work, PACE * seconds))


def deadline_in(seconds: float | None) -> float:
    return math.inf if seconds is None else time.monotonic() + seconds
