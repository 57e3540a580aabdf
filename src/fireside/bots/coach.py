"""Hints during a game and a review after it, both from what one seat could know."""

from dataclasses import dataclass

from fireside.bots.explaining import SEED, deadline_in, explain
from fireside.bots.levels import budget, moves_for, search_for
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
    """What `hard` would play, and why."""
    moves = moves_for(observation)
    if len(moves) == 1:
        return Hint(moves[0], "It is your only move.")
    best = search_for(observation, SEED).best(budget(observation, effort), deadline_in(seconds))
    move = observation.knowledge.edition.moves.all[best]
    other = next(each for each in moves if each.index != best)
    return Hint(move, explain(observation, move, other), other)


def reason(observation: Observation, move: int) -> str:
    """Something true of this position that speaks for a legal move."""
    return explain(observation, observation.knowledge.edition.moves.all[move], None)
