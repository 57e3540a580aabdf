"""The slow work that a `Thinker` has done. A process that does it imports little but this."""

from fireside.bots import coach, make_bot
from fireside.core.game import Game, Observation
from fireside.table.model.seats import STEADY, STEADY_EFFORT
from fireside.table.route_shapes import Mistake, Review
from fireside.table.shapes import Advice


def bot_gesture(game: Game, level: str, seed: int, seconds: float) -> list[str]:
    """A bot's moves up to the next thing worth pausing for: a card turned up, or a new player."""
    if level == STEADY:
        bot = make_bot("hard", seed, effort=STEADY_EFFORT)
    else:
        bot = make_bot(level, seed, turn_seconds=seconds)
    game, seat = game.copy(), game.to_act
    observation, moves = game.observe(seat), []
    while True:
        move = bot.choose(observation)
        game.play(move)
        moves.append(str(move))
        observation = game.observe(seat)
        if not observation.can_undo():
            return moves


def hint(observation: Observation, seconds: float) -> Advice:
    found = coach.hint(observation, seconds=seconds)
    return {"move": str(found.move), "reason": found.reason}


def review(game: Game, seat: int, seconds: float) -> Review:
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
    return {"mistakes": mistakes, "judged": found.judged, "decisions": found.decisions}
