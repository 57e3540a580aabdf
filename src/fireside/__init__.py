"""Fireside: play, test and study Roast and The Roof is on Fire."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from fireside.bots import Bot, make_bot
    from fireside.core.errors import (
        IllegalMove,
        InputError,
        MalformedMove,
        PositionError,
        RulesError,
        SavedGameError,
    )
    from fireside.core.game import Game, Observation
    from fireside.core.move import Move
    from fireside.core.presentation.events import Event
    from fireside.core.saved_game import Player, SavedGame, dump_game, save_game
    from fireside.library import from_position, load_game, new_game, parse_game

__all__ = [
    "Bot",
    "Event",
    "Game",
    "IllegalMove",
    "InputError",
    "MalformedMove",
    "Move",
    "Observation",
    "Player",
    "PositionError",
    "RulesError",
    "SavedGame",
    "SavedGameError",
    "dump_game",
    "from_position",
    "load_game",
    "make_bot",
    "new_game",
    "parse_game",
    "save_game",
]

# Names load on first use, which keeps `import fireside` light.
_HOMES = (
    "core.errors",
    "core.move",
    "core.presentation.events",
    "core.game",
    "core.saved_game",
    "library",
    "bots",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        if name in __all__:
            for home in _HOMES:
                module = importlib.import_module(f"fireside.{home}")
                if hasattr(module, name):
                    globals()[name] = getattr(module, name)
                    return globals()[name]
        raise AttributeError(f"module 'fireside' has no attribute {name!r}")


def __dir__() -> list[str]:
    return sorted(__all__)
