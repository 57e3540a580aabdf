"""Saved games: the rules, the seed and the moves, in one small JSON file."""

from __future__ import annotations

import json
import os
import re
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from fireside.core.box import AnyBox
from fireside.core.edition import edition_of
from fireside.core.errors import IllegalMove, InputError, SavedGameError, quoted
from fireside.core.game import Game, begin
from fireside.core.input.rules_file import check_settings
from fireside.core.input.text import PATH_FAULTS, cause_of, clean_name, decode, inside
from fireside.core.input.validation import (
    Strict,
    Word,
    check_version,
    one_of_each,
    tidy_keys,
    too_deep,
    validate,
)
from fireside.core.start import Start, checked_seed

FORMAT = "fireside"
VERSION = 1
MAX_BYTES = 2_000_000
MAX_MOVES = 50_000
# Checking a move means listing the others on offer: about 30 by default, but thousands under
# extreme rules. This bounds their total, and so the time that any file can take.
MAX_MOVES_OFFERED = 5_000_000
MAX_BOT_LABEL = 200

Name = Annotated[str, AfterValidator(clean_name)]


@dataclass(frozen=True, slots=True)
class Player:
    """Who sat in a seat: a name, and a bot's level unless it was a person."""

    name: str
    bot: str | None = None


@dataclass(frozen=True, slots=True)
class SavedGame:
    game: Game
    players: tuple[Player, ...]


def _bot_label(label: str) -> str:
    label = label.strip()
    if not (1 <= len(label) <= MAX_BOT_LABEL and label.isprintable()):
        raise InputError(f"a bot's name is 1 to {MAX_BOT_LABEL} printable characters")
    # A level may be in any letter case, but `module:Class` may not.
    return label if ":" in label else label.lower()


class _Player(Strict):
    name: Name
    # Only ever a label: opening a file must not import the class that it names.
    bot: Annotated[str, AfterValidator(_bot_label)] | None = None


def _from_digits(seed: object) -> object:
    is_number = isinstance(seed, str) and re.fullmatch(r"\s*-?[0-9]{1,200}\s*", seed)
    return int(str(seed)) if is_number else seed


class GameFile(Strict):
    """A saved game that is well formed, but whose moves are not checked yet."""

    game: Word
    # Text, since 128 bits do not survive as a number in most JSON tools.
    seed: Annotated[int, BeforeValidator(_from_digits)]
    first: int = 0
    players: list[_Player]
    position: dict[str, Any] | None = None
    moves: Annotated[list[Any], Field(max_length=MAX_MOVES)]
    rules: dict[str, Any]

    def replay(self, box: AnyBox) -> SavedGame:
        try:
            game = self._begin(box)
        except InputError as fault:
            raise SavedGameError(str(fault)) from None
        offered = 0
        for number, move in enumerate(self.moves, 1):
            offered += len(game.legal_moves())
            if offered > MAX_MOVES_OFFERED:
                raise SavedGameError(
                    f"the game is too large to check: by move {number} its rules have offered "
                    f"more than {MAX_MOVES_OFFERED:,} choices"
                )
            try:
                game.play(move)
            except IllegalMove as fault:
                raise SavedGameError(f"move {number}, {quoted(move)}: {fault}") from None
        return SavedGame(game, tuple(Player(player.name, player.bot) for player in self.players))

    def _begin(self, box: AnyBox) -> Game:
        # The file's rules stand alone, so that a later default cannot change an old game.
        with inside("rules"):
            settings = check_settings(box.settings_model, self.rules)
            box.preset_of(self.rules)
        seats = len(self.players)
        edition = edition_of(box, settings, seats)
        if not 0 <= self.first < seats:
            raise InputError(f"'first' must be a seat, not {quoted(self.first)}")
        position = None
        if self.position is not None:
            wanted = self.position.get("players", seats)
            if wanted != seats:
                raise InputError(
                    f"'position' is for {quoted(wanted)} players, and the file names {seats}"
                )
            with inside("position"):
                position = json.dumps(edition.check_position(self.position))
        return begin(edition, Start(checked_seed(self.seed), self.first, position))


def read_game_file(data: bytes | str) -> GameFile:
    text = decode(data, MAX_BYTES, SavedGameError)
    try:
        fields = json.loads(
            text, object_pairs_hook=lambda pairs: one_of_each(pairs, SavedGameError)
        )
    except RecursionError:
        raise SavedGameError(too_deep()) from None
    except SavedGameError:
        raise
    except ValueError as fault:
        raise SavedGameError(_not_json(text, fault)) from None
    if not isinstance(fields, dict) or _word(fields.pop("format", "")) != FORMAT:
        raise SavedGameError(f'not a saved game: it lacks "format": "{FORMAT}"')
    check_version(fields.pop("version", None), VERSION, SavedGameError)
    # The moves have a limit of their own, and are checked one by one as they are played.
    moves = {"moves": fields.pop("moves")} if "moves" in fields else {}
    return validate(GameFile, tidy_keys(fields, SavedGameError) | moves, SavedGameError)


def _not_json(text: str, fault: ValueError) -> str:
    if not text.strip():
        return "not a whole saved game: the file is empty"
    if not text.lstrip().startswith("{"):
        if re.search(r"^\s*[\w.]+\s*=", text[:5000], re.MULTILINE):
            return "not a saved game: it looks like a rules file, which is chosen with a new game"
        return "not a saved game: choose a .json file that Fireside saved"
    if not isinstance(fault, json.JSONDecodeError):
        return "not a whole saved game: it has a number that is too long to read"
    if not text.rstrip().endswith("}") or fault.pos >= len(text.rstrip()):
        return f"not a whole saved game: the file is cut short, or damaged at line {fault.lineno}"
    return f"not a whole saved game: line {fault.lineno} is damaged, at character {fault.colno}"


def _word(value: object) -> str:
    return value.strip().lower() if isinstance(value, str) else ""


def dump_game(game: Game, players: Sequence[Player] | None = None) -> str:
    """The text of a saved game."""
    start = game.start
    if start is None:
        raise SavedGameError("a sampled game has no seed: keep its position() instead")
    if players is None:
        players = [Player(f"Seat {seat}") for seat in range(game.players)]
    if len(players) != game.players:
        raise SavedGameError(f"the game has {game.players} players, not {len(players)}")
    fields: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "game": game.name,
        "seed": str(start.seed),
        "first": start.first,
        "players": [
            {
                "name": clean_name(player.name),
                **({"bot": _bot_label(player.bot)} if player.bot else {}),
            }
            for player in players
        ],
        "rules": game.rules,
    }
    if start.position is not None:
        fields["position"] = json.loads(start.position)
    lines = [f' "{key}": {json.dumps(value, ensure_ascii=False)},' for key, value in fields.items()]
    # A line for each run of one seat's moves, which is nearly always a turn.
    moves = (event for event in game.events() if event.kind == "move")
    runs = [
        "  " + ", ".join(json.dumps(event.details["notation"]) for event in run)
        for _, run in groupby(moves, key=lambda event: event.seat)
    ]
    return "\n".join(["{", *lines, ' "moves": [', *filter(None, [",\n".join(runs)]), " ]", "}", ""])


def save_game(
    game: Game, path: str | os.PathLike[str], players: Sequence[Player] | None = None
) -> None:
    """Write a saved game. An interruption leaves the previous file whole."""
    write_whole(dump_game(game, players), path)


def write_whole(text: str, path: str | os.PathLike[str]) -> None:
    try:
        target = Path(path).expanduser().resolve()
        if target.exists() and not target.is_file():
            raise OSError("it is not an ordinary file")
        handle, name = tempfile.mkstemp(dir=target.parent, suffix=".tmp")
        try:
            with os.fdopen(handle, "w", encoding="utf-8", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, name)
            Path(name).replace(target)
        finally:
            Path(name).unlink(missing_ok=True)
    except PATH_FAULTS as fault:
        raise SavedGameError(f"cannot save to {os.fspath(path)!r}: {cause_of(fault)}") from None
