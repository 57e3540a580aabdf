"""The ways to get a game: deal one, set one out, or open a saved one."""

import json
import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from fireside import games
from fireside.core import saved_game
from fireside.core.edition import Edition, edition_of
from fireside.core.errors import InputError, PositionError, SavedGameError, quoted
from fireside.core.game import Game, begin
from fireside.core.input.rules_file import RulesSource
from fireside.core.input.text import read_bytes
from fireside.core.input.validation import tidy_keys
from fireside.core.saved_game import SavedGame
from fireside.core.start import Start, checked_seed, whole_number


def new_game(
    game: str,
    players: int = 2,
    seed: int | None = None,
    rules: RulesSource = None,
    *,
    first: int = 0,
) -> Game:
    """Deal a game. `rules` is a rules file's path or a dict of changes, and `first` starts."""
    if rules is None and type(game) is str and type(players) is int:
        edition = _default_edition(game, players)
    else:
        edition = _edition(game, players, rules)
    first = whole_number("first", first)
    if not 0 <= first <= (last := edition.rules.players - 1):
        raise InputError(f"first must be a seat from 0 to {last}, not {quoted(first)}")
    return begin(edition, Start(checked_seed(seed), first))


def _edition(game: str, players: int, rules: RulesSource = None) -> Edition:
    box, players = games.find(game), whole_number("players", players)
    return edition_of(box, box.settings(rules), players)


# Finding the edition takes half as long as dealing.
_default_edition = lru_cache(maxsize=16)(_edition)


def from_position(data: Mapping[str, Any], seed: int | None = 0) -> Game:
    """Set out a game from data like `Game.position()`'s. The seed drives later shuffles."""
    if not isinstance(data, Mapping):
        raise PositionError(f"a position is a dict, not {quoted(data)}")
    fields = tidy_keys(data, PositionError)
    for key in ("game", "players"):
        if key not in fields:
            raise PositionError(f"{key!r} is missing")
    changes = fields.pop("rules", None)
    # A path is refused: a position may come from a stranger, and must not read files.
    if not isinstance(changes, dict | None):
        raise PositionError(f"'rules' must be a table, not {quoted(changes)}")
    try:
        box = games.find(fields.pop("game"))
        edition = edition_of(box, box.settings(changes), fields["players"])
    except InputError as fault:
        raise PositionError(str(fault)) from None
    position = edition.check_position(fields)
    return begin(edition, Start(checked_seed(seed), position["turn"], json.dumps(position)))


def parse_game(data: bytes | str) -> SavedGame:
    """Check and replay the content of a saved game."""
    file = saved_game.read_game_file(data)
    try:
        box = games.find(file.game)
    except InputError as fault:
        raise SavedGameError(str(fault)) from None
    return file.replay(box)


def load_game(path: str | os.PathLike[str]) -> SavedGame:
    """Check and replay a saved game's file."""
    data = read_bytes(path, saved_game.MAX_BYTES, SavedGameError)
    try:
        return parse_game(data)
    except SavedGameError as fault:
        raise SavedGameError(f"in {os.fspath(path)!r}: {fault}") from None
