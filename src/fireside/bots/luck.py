"""How much of a finished game's result was luck, where that can be measured closely enough.

Call a position's value the lead that a seat ends with, on average, if everyone plays on by the
rules of thumb. The final lead is the value before the deal, plus what each choice changed, plus
what each card that turned up changed. The first two are estimated by Monte Carlo playouts, and luck
is the rest.
"""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from fireside import games
from fireside.bots.explaining import SEED, deadline_in
from fireside.bots.search import LONGEST_PLAYOUT, play_out
from fireside.core.chance import seeded
from fireside.core.errors import InputError
from fireside.core.game import Game
from fireside.core.play.log import new_log
from fireside.core.play.state import State

# 95% margins, in points. Measuring stops on reaching the first. No figure is given unless it
# reaches the second.
FINE_MARGIN = 2.0
WIDEST_MARGIN = 4.0
# The budget, in moves played out.
MOST_WORK = 1_000_000
# A round plays out every choice in one world. With fewer rounds, the margin itself is unreliable.
FEWEST_ROUNDS = 32
# If the budget would not cover this many rounds, the margin would be too wide, so none is played.
_HOPEFUL_ROUNDS = 200


@dataclass(frozen=True, slots=True)
class Luck:
    lead: float
    """The seat's final score, less the average of its rivals'."""
    points: float
    """The part of `lead` that was luck, give or take `margin` (95%)."""
    margin: float


class _Choice(NamedTuple):
    """A move that the rules of thumb would not have made, and the state that it met."""

    state: State
    played: int
    usual: int


def luck(
    game: Game, seat: int, *, seconds: float | None = None, effort: float = 1.0, seed: int = SEED
) -> Luck | None:
    """A seat's luck, or `None` if it cannot be pinned down with this effort and in this time."""
    if not game.over:
        raise InputError("luck is measured once the game is over")
    deadline, skill = deadline_in(seconds), SkillEstimator(game, seat, seed)
    most_work = MOST_WORK * effort
    if not skill.find_choices(most_work / _HOPEFUL_ROUNDS, deadline):
        return None
    rounds, total, squares, margin = 0, 0.0, 0.0, math.inf
    while skill.work < most_work and margin > FINE_MARGIN:
        try:
            estimate = skill.estimate(deadline)
        except TimeoutError:
            return None
        rounds, total, squares = rounds + 1, total + estimate, squares + estimate**2
        if rounds >= FEWEST_ROUNDS:
            variance = max(0.0, squares - total**2 / rounds) / (rounds - 1)
            margin = 1.96 * math.sqrt(variance / rounds)
            # A margin shrinks with the square root of the work, so give up early if it cannot get
            # small enough.
            if margin * math.sqrt(skill.work / most_work) > WIDEST_MARGIN:
                return None
    if margin > WIDEST_MARGIN:
        return None
    lead = lead_of(game.scores(), seat)
    return Luck(lead, lead - total / rounds, margin)


class SkillEstimator:
    """Estimates the part of a seat's lead that came from the seating and everyone's choices."""

    def __init__(self, game: Game, seat: int, seed: int) -> None:
        strategies = games.hooks(game.box).strategies
        self.work = 0
        self._game, self._seat = game, seat
        self._strategy = strategies.strategy(game.edition, strategies.weights("hard"))
        self._chance = seeded(f"luck {seed}")
        self._choices: list[_Choice] = []
        # Refuses a seat that is not at the table.
        game.observe(seat)
        # A spectator has seen no hand, so the deal counts as luck.
        self._start = game.rewound(0).observe(None).knowledge.sampler()

    def find_choices(self, most_work: float = math.inf, deadline: float = math.inf) -> bool:
        """Find each move that the rules of thumb would not have made.

        Returns False if one round of playing those out would take more than `most_work`.
        """
        replay, work = self._game.rewound(0), self._game.move_count
        for move in self._game.history():
            # Use the true hands. Sampled ones would ignore what play gives away, and bias the
            # figure.
            state = replay.edition.read_position(replay.position(), self._chance, new_log())
            state.log = None
            usual = self._strategy.best(state)
            if usual != move.index:
                self._choices.append(_Choice(state, move.index, usual))
                work += 2 * (self._game.move_count - replay.move_count)
            if work > most_work or time.monotonic() > deadline:
                return False
            replay.play(move)
        return True

    def estimate(self, deadline: float = math.inf) -> float:
        """One round's estimate of the value before the deal, plus what each choice changed."""
        total = self._ending(self._start.sample(self._chance, deadline), None, deadline)
        for state, played, usual in self._choices:
            world = state.copy()
            world.chance = self._chance.split()
            world.shuffle_secrets()
            made = self._ending(world.copy(), played, deadline)
            total += made - self._ending(world, usual, deadline)
        return total

    def _ending(self, world: State, move: int | None, deadline: float) -> float:
        """The seat's lead after playing to the end. Stopping early would call weak play unlucky."""
        if move is not None:
            world.apply(move)
        self.work += 1 + play_out(world, self._strategy, self._chance, LONGEST_PLAYOUT, deadline)
        return lead_of(world.scores(), self._seat)


def lead_of(scores: list[int], seat: int) -> float:
    return scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
