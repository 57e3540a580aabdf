"""The slow work that a `Thinker` has done. A process that does it imports little but this."""

import time
from collections.abc import Collection, Sequence

from fireside import games
from fireside.bots import coach, make_bot
from fireside.bots.explaining import INTERACTIVE_EFFORT, deadline_in
from fireside.bots.gestures import decisions_of
from fireside.bots.luck import luck
from fireside.bots.retry import Attempt, judge
from fireside.bots.review import Reviewer
from fireside.core.game import Game, Observation
from fireside.core.move import Move
from fireside.table.messages import MAX_GESTURE
from fireside.table.model.seats import STEADY, STEADY_EFFORT
from fireside.table.route_shapes import BestMove, Luck, Mistake, RetryGrade, Review
from fireside.table.shapes import Advice, MoveDetails

_STEADIED = {steady: level for level, steady in STEADY.items()}


def bot_gesture(game: Game, level: str, seed: int, seconds: float) -> list[str]:
    """A bot's moves up to the next thing worth pausing for: a card turned up, or a new player.

    `level` may name a camper too, as `bot_name` writes it.
    """
    deadline = time.monotonic() + seconds
    plain, _, camper = level.partition("-")
    if plain in _STEADIED:
        bot = make_bot(_STEADIED[plain], seed, effort=STEADY_EFFORT, camper=camper or None)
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
    return {
        "moves": _texts(found.moves),
        "move": str(found.move),
        "reason": found.reason,
        "reason_parts": list(found.reason_parts),
        "other_moves": _texts(found.other_moves),
        "other": None if found.other is None else str(found.other),
        "move_details": _details(observation, [*found.moves, *found.other_moves]),
    }


def new_reviewer(game: Game, seat: int, unchosen: Collection[int] = ()) -> Reviewer:
    """It passes over the moves with these numbers, which the seat's player did not choose."""
    decisions = [made for made in decisions_of(game, seat) if made + 1 not in unchosen]
    return Reviewer(seat, INTERACTIVE_EFFORT, decisions)


def review(
    game: Game, seat: int, so_far: Reviewer | None, patience: float, seconds: float
) -> tuple[Reviewer, Review]:
    """Carry a review on for about so many seconds, and say where it stands.

    The step that is under way then is finished, unless it alone takes longer than `patience`.
    """
    pause = deadline_in(seconds)
    reviewer = so_far or new_reviewer(game, seat)
    while not reviewer.is_done:
        reviewer.step(game, deadline_in(patience))
        if time.monotonic() > pause:
            return reviewer, {
                "done": False,
                "mistakes": [],
                "judged": reviewer.judged,
                "decisions": len(reviewer.decisions),
                "best": None,
                "luck": None,
                "move_details": {},
            }
    found = reviewer.findings(game)
    named = [move for each in found.mistakes for move in (*each.played_moves, *each.better_moves)]
    if found.best is not None:
        named += [*found.best.played_moves, *found.best.obvious_moves]
    return reviewer, {
        "done": True,
        "mistakes": [_mistake(each) for each in found.mistakes],
        "judged": found.judged,
        "decisions": found.decisions,
        "best": None if found.best is None else _best_move(found.best),
        "luck": _luck(game, seat, patience),
        "move_details": _details(game.observe(seat), named),
    }


def _mistake(found: coach.Mistake) -> Mistake:
    return {
        "move_number": found.move_number,
        "played_moves": _texts(found.played_moves),
        "better_moves": _texts(found.better_moves),
        "played": str(found.played),
        "better": str(found.better),
        "reason": found.reason,
        "cost": found.cost,
        "margin": found.margin,
    }


def _best_move(found: coach.BestMove) -> BestMove:
    return {
        "move_number": found.move_number,
        "played_moves": _texts(found.played_moves),
        "obvious_moves": _texts(found.obvious_moves),
        "played": str(found.played),
        "obvious": str(found.obvious),
        "reason": found.reason,
        "gain": found.gain,
        "margin": found.margin,
    }


def _luck(game: Game, seat: int, seconds: float) -> Luck | None:
    found = luck(game, seat, seconds=seconds, effort=INTERACTIVE_EFFORT)
    if found is None:
        return None
    return {"lead": found.lead, "points": found.points, "margin": found.margin}


def _details(observation: Observation, moves: Sequence[Move]) -> MoveDetails:
    return games.hooks(observation.box).move_details(observation, _texts(moves))


def _texts(moves: Sequence[Move]) -> list[str]:
    return [str(move) for move in moves]


def retry(attempt: Attempt, seconds: float) -> RetryGrade | None:
    found = judge(attempt, seconds=seconds)
    if found is None:
        return None
    return {"grade": found.grade, "cost": found.cost, "margin": found.margin}
