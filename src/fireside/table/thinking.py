"""The slow work that a `Thinker` has done. A process that does it imports little but this."""

import time

from fireside.bots import coach, make_bot
from fireside.bots.luck import luck
from fireside.bots.retry import Attempt, judge
from fireside.core.game import Game, Observation
from fireside.table.messages import MAX_GESTURE
from fireside.table.model.seats import STEADY, STEADY_EFFORT
from fireside.table.route_shapes import BestMove, Luck, Mistake, Review, Verdict
from fireside.table.shapes import Advice

_STEADIED = {steady: level for level, steady in STEADY.items()}


def bot_gesture(game: Game, level: str, seed: int, seconds: float) -> list[str]:
    """A bot's moves up to the next thing worth pausing for: a card turned up, or a new player."""
    deadline = time.monotonic() + seconds
    if level in _STEADIED:
        bot = make_bot(_STEADIED[level], seed, effort=STEADY_EFFORT)
    else:
        bot = make_bot(level, seed, turn_seconds=seconds)
    game, seat = game.copy(), game.to_act
    observation, moves = game.observe(seat), []
    while True:
        move = bot.choose(observation)
        game.play(move)
        moves.append(str(move))
        observation = game.observe(seat)
        # Cards that give their action back can make a turn of any length.
        if not observation.can_undo() or len(moves) == MAX_GESTURE or time.monotonic() > deadline:
            return moves


def hint(observation: Observation, seconds: float) -> Advice:
    found = coach.hint(observation, seconds=seconds)
    other = None if found.other is None else str(found.other)
    return {"move": str(found.move), "reason": found.reason, "other": other}


def review(game: Game, seat: int, seconds: float) -> Review:
    deadline = time.monotonic() + seconds
    found = coach.review(game, seat, seconds=seconds)
    mistakes: list[Mistake] = [
        {
            "move_number": mistake.move_number,
            "played": str(mistake.played),
            "better": str(mistake.better),
            "reason": mistake.reason,
            "cost": mistake.cost,
            "margin": mistake.margin,
        }
        for mistake in found.mistakes
    ]
    best: BestMove | None = None
    if found.best is not None:
        best = {
            "move_number": found.best.move_number,
            "played": str(found.best.played),
            "obvious": str(found.best.obvious),
            "reason": found.best.reason,
            "gain": found.best.gain,
            "margin": found.best.margin,
        }
    return {
        "mistakes": mistakes,
        "judged": found.judged,
        "decisions": found.decisions,
        "best": best,
        # The decisions come first, and nobody should wait long for one more figure.
        "luck": _luck(game, seat, min(seconds / 3, deadline - time.monotonic())),
    }


def _luck(game: Game, seat: int, seconds: float) -> Luck | None:
    found = luck(game, seat, seconds=seconds)
    if found is None:
        return None
    return {"lead": found.lead, "points": found.points, "margin": found.margin}


def retry(attempt: Attempt, seconds: float) -> Verdict | None:
    found = judge(attempt, seconds=seconds)
    if found is None:
        return None
    return {"grade": found.grade, "cost": found.cost, "margin": found.margin}
