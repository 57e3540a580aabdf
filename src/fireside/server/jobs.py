"""The work that is handed to workers. They import little but this."""

import json
from typing import Any

from fireside import games
from fireside.bots import make_bot
from fireside.core.errors import SavedGameError
from fireside.core.game import Game
from fireside.core.observation import Observation
from fireside.core.rules_file import parse_toml
from fireside.core.saved_game import SavedGame, read_record


def bot_gesture(game: Game, level: str, seed: int, seconds: float) -> list[str]:
    """A bot's moves up to the next thing worth pausing for: a card turned up, or a new player."""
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


def hint(observation: Observation, seconds: float) -> dict[str, Any]:
    from fireside.bots import coach

    found = coach.hint(observation, seconds=seconds)
    return {"move": str(found.move), "reason": found.reason}


def review(game: Game, seat: int, seconds: float) -> dict[str, Any]:
    from fireside.bots import coach

    found = coach.review(game, seat, seconds=seconds)
    mistakes = [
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


def read_rules(game: str, players: int, content: bytes) -> tuple[dict[str, Any], dict[str, Any]]:
    """The changes in a rules file, and the complete settings that they make."""
    box = games.find(game)
    changes = parse_toml(content, box.name)
    return changes, json.loads(box.rules(players, changes).settings)


def read_saved_game(content: bytes, most_moves: int) -> SavedGame:
    record = read_record(content)
    if len(record.moves) > most_moves:
        raise SavedGameError(f"this server opens games of at most {most_moves:,} moves")
    return record.replay(games.find(record.game))
