"""A second try at a decision that a review found costly: is it about as good as the best?"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from fireside.bots.explaining import SEED, deadline_in
from fireside.bots.levels import search_for
from fireside.bots.review import FEWEST_WORLDS, SMALLEST_COST
from fireside.bots.search import Runner, Search, play_out
from fireside.core.errors import IllegalMove, InputError, quoted
from fireside.core.game import Game, Observation
from fireside.core.move import Move
from fireside.core.play.state import State

MOST_WORLDS = 600
# Worlds are added until the verdict is this many standard errors from going the other way.
_CLEAR = 3.0


@dataclass(frozen=True, slots=True)
class Attempt:
    """Three gestures, by their moves' numbers, and all that their seat knew."""

    observation: Observation
    tried: list[int]
    better: list[int]
    played: list[int]


@dataclass(frozen=True, slots=True)
class Verdict:
    grade: Literal["good", "closer", "costly"]
    """`closer` is not good enough, but measurably better than the move that was played."""
    cost: float
    """The lead that the try gives up beside the better move, give or take `margin` (95%)."""
    margin: float


def attempt_at(
    game: Game, move_number: int, tried: Sequence[Move | str], better: Move | str
) -> Attempt:
    """A gesture in place of one of a game's moves, or an error if it could not have been made."""
    if not 1 <= move_number <= game.move_count:
        raise InputError(f"the moves are 1 to {game.move_count}, not {quoted(move_number)}")
    then, played = game.rewound(move_number - 1), game.history()[move_number - 1]
    gestures = [_checked(then.copy(), moves) for moves in (tried, [better], [played])]
    return Attempt(then.observe(then.to_act), *gestures)


def judge(attempt: Attempt, *, seconds: float | None = None) -> Verdict | None:
    """Play the three gestures out in the same worlds. `None` if there was too little time."""
    if attempt.tried == attempt.better:
        return Verdict("good", 0.0, 0.0)
    # The review chose `better` in the worlds of `SEED`, which therefore flatter it.
    search, deadline = search_for(attempt.observation, SEED + 1), deadline_in(seconds)
    search.close = math.inf
    gestures = [attempt.tried, attempt.better, attempt.played]
    tried, best, mistake = runners = [Runner(moves[0], 0.0) for moves in gestures]
    worlds = 0
    while worlds < MOST_WORLDS:
        try:
            world = search.memory.imagine(search.chance, deadline)
            results = [_result(search, world.copy(), moves, deadline) for moves in gestures]
        except TimeoutError:
            break
        for runner, result in zip(runners, results, strict=True):
            runner.results.append(result)
        worlds += 1
        if worlds > FEWEST_WORLDS and worlds % FEWEST_WORLDS == 0:
            cost, error = best.lead_over(tried)
            if abs(cost - leeway(best.lead_over(mistake)[0])) > _CLEAR * error:
                break
    if worlds < FEWEST_WORLDS:
        return None
    cost, error = best.lead_over(tried)
    if cost <= leeway(best.lead_over(mistake)[0]):
        return Verdict("good", cost, 1.96 * error)
    gain, doubt = tried.lead_over(mistake)
    closer = gain > max(SMALLEST_COST / 2, 1.96 * doubt)
    return Verdict("closer" if closer else "costly", cost, 1.96 * error)


def leeway(cost: float) -> float:
    """What a try may give up: a point or a quarter of the mistake's cost, but never over half."""
    return max(0.0, min(cost / 2, max(SMALLEST_COST, cost / 4)))


def _checked(game: Game, moves: Sequence[Move | str]) -> list[int]:
    """Only the last move may turn anything up, so what is legal here is legal in every world."""
    if not moves:
        raise InputError("a try needs a move")
    seat = game.to_act
    for number, move in enumerate(moves):
        if number and not game.observe(seat).can_undo():
            raise IllegalMove("a try stops at the first move that could not be taken back")
        game.play(move)
    return [game.edition.read_move(move).index for move in moves]


def _result(search: Search, world: State, moves: list[int], deadline: float) -> float:
    """As the search plays out one move."""
    turn = world.turn
    for move in moves:
        world.apply(move)
    play_out(world, search.strategy, search.chance, search.turns - (world.turn != turn), deadline)
    return search.judge(world)
