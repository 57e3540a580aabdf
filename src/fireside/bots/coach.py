"""Hints during a game and a review after it, both from what one seat could know."""

from dataclasses import dataclass

from fireside import games
from fireside.bots.choosing import Verdict, is_rash, verdict_on
from fireside.bots.comparing import compare
from fireside.bots.explaining import (
    ONLY_MOVE,
    SEED,
    affordable,
    deadline_in,
    explain,
    obvious_move,
    reason_for,
)
from fireside.bots.levels import budget, level_for, moves_for, search_for
from fireside.bots.review import (
    CHECKING_WORLDS,
    FEWEST_WORLDS,
    MOST_MISTAKES,
    SMALLEST_COST,
    STANDARD_ERRORS,
    Mistake,
    Review,
    review,
)
from fireside.core.game import Observation
from fireside.core.move import Move

__all__ = [
    "CHECKING_WORLDS",
    "FEWEST_WORLDS",
    "MOST_MISTAKES",
    "SEED",
    "SMALLEST_COST",
    "STANDARD_ERRORS",
    "Hint",
    "Mistake",
    "Review",
    "hint",
    "reason",
    "review",
]


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: str
    other: Move | None = None
    """The move that the reason compares `move` with."""


def hint(observation: Observation, *, seconds: float | None = None, effort: float = 1.0) -> Hint:
    """What `expert` would play, and why that rather than the obvious move."""
    moves, every = moves_for(observation), observation.knowledge.edition.moves.all
    if len(moves) == 1:
        return Hint(moves[0], ONLY_MOVE)
    # When time is short, a race adds little to a first thought, so the reason gets more of it.
    third = seconds and seconds / 3
    deadline, halfway = deadline_in(seconds), deadline_in(seconds and seconds / 2)
    level, state = level_for(observation, "expert"), observation.knowledge.state
    search = search_for(observation, SEED, level)
    race = affordable(observation, third, effort)
    # A machine with time for the whole of `hard`'s search has time for `expert`'s.
    if race == budget(observation, effort):
        race = budget(observation, effort, level)
    best = search.best(race, halfway)
    work = affordable(observation, third and 2 * third, effort)
    comparison = compare(observation, best, obvious_move(observation, best), work, deadline)
    # `hard`'s race can be fooled by luck, or by a quirk of the rules of thumb that it plays out.
    is_open = level == "hard" and comparison.theirs in search.strategy.shortlist(state)
    if is_open and is_rash(games.parts(observation.box).reasons, state, comparison):
        comparison = comparison.reversed()
    verdict = verdict_on(comparison.lead)
    # Any other move that looks worse is taken to do so only through such a quirk.
    reason = reason_for(
        observation, comparison, Verdict.UNSURE if verdict is Verdict.WORSE else verdict
    )
    return Hint(every[comparison.ours], reason, every[comparison.theirs])


def reason(observation: Observation, move: int) -> str:
    """How a legal move compares with the obvious one."""
    return explain(observation, observation.knowledge.edition.moves.all[move], None)
