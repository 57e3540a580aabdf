"""A person's rating at puzzles, by the Glicko system, and the puzzle that suits it.

Each first try is a game against the puzzle, whose difficulty is taken as exact. Beside the rating
goes a deviation, which says how unsure it is. That shrinks with each try, so a newcomer's rating
moves quickly and then settles. Nothing is stored but the tries.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from fireside.profiles.entries import PuzzleTry

_Q = math.log(10) / 400
# People get better, so a rating is never taken to be surer than this.
_LEAST_DEVIATION = 125
_LOWEST = 400
# Puzzles are picked this far below the rating, so that a little over half are solved.
_KINDNESS = 50
# To avoid two of a kind in a row, one that is up to this much further off is picked.
_VARIETY = 100


class Listed(Protocol):
    """What is known of a puzzle without opening it."""

    @property
    def id(self) -> str: ...
    @property
    def difficulty(self) -> int: ...
    @property
    def kind(self) -> str: ...


class Rating(NamedTuple):
    # Low, so that the first puzzles are easy.
    value: float = 600
    deviation: float = 350

    def after(self, difficulty: int, solved: bool) -> "Rating":
        expected = chance(self.value, difficulty)
        variance = 1 / (self.deviation**-2 + _Q**2 * expected * (1 - expected))
        value = self.value + _Q * variance * (solved - expected)
        return Rating(max(_LOWEST, value), max(_LEAST_DEVIATION, math.sqrt(variance)))


def chance(rating: float, difficulty: float) -> float:
    """How likely a player is to solve a puzzle at the first try."""
    return 1 / (1 + math.exp(_Q * (difficulty - rating)))


def first_tries(tries: Iterable[PuzzleTry]) -> list[PuzzleTry]:
    """One game's first try at each puzzle, the earliest first."""
    firsts: dict[str, PuzzleTry] = {}
    for each in sorted(tries, key=lambda each: (each.at, each.puzzle, each.solved)):
        firsts.setdefault(each.puzzle, each)
    return list(firsts.values())


def rating_of(tries: Iterable[PuzzleTry]) -> int:
    """From one game's tries. Only the first at each puzzle counts."""
    rating = Rating()
    for each in first_tries(tries):
        rating = rating.after(each.difficulty, each.solved)
    return round(rating.value)


def tried_and_solved(tries: Sequence[PuzzleTry]) -> tuple[set[str], set[str]]:
    return {each.puzzle for each in tries}, {each.puzzle for each in tries if each.solved}


def next_puzzle(puzzles: Sequence[Listed], tries: Sequence[PuzzleTry], after: str | None) -> str:
    """The untried puzzle that best suits the rating. `after` is the one that is on show.

    When all have been tried, those that were never solved come round in turn, and then all do.
    """
    tried, solved = tried_and_solved(tries)
    # A newcomer gets the easiest of all.
    target = rating_of(tries) - _KINDNESS if tries else 0
    place = next((n for n, each in enumerate(puzzles) if each.id == after), None)
    others = puzzles if place is None else [*puzzles[place + 1 :], *puzzles[:place]]
    last_kind = None if place is None else puzzles[place].kind

    def distance(puzzle: Listed) -> int:
        return abs(puzzle.difficulty - target) + _VARIETY * (puzzle.kind == last_kind)

    if untried := [each for each in others if each.id not in tried]:
        return min(untried, key=distance).id
    again = [each for each in others if each.id not in solved] or others or puzzles
    return (min(again, key=distance) if place is None else again[0]).id
