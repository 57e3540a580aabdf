"""What both games' checks of reasons share."""

from typing import Any

from fireside import Game, Move

Json = dict[str, Any]
# By topic, or by topic and the name of its stick or card.
Found = dict[Any, Any]


def after(game: Game, *moves: Move) -> Game:
    twin = game.copy()
    for move in moves:
        twin.play(move)
    return twin


def happened(game: Game, since: Game, kind: str) -> list[Any]:
    return [event for event in game.events(since.move_count) if event.kind == kind]
