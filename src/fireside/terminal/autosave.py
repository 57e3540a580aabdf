"""Saving after every move, without ever writing over some other game."""

import contextlib
import itertools
import os
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path
from typing import Self

from fireside.core.errors import SavedGameError
from fireside.core.game import Game
from fireside.core.input.text import read_bytes
from fireside.core.saved_game import MAX_BYTES, Player, SavedGame, dump_game, write_whole
from fireside.folders import data_folder
from fireside.library import load_game


def folder() -> Path:
    return data_folder() / "saved-games"


def latest_unfinished(game: str | None) -> tuple[Path, SavedGame] | None:
    """The unfinished game in the folder that was played last."""
    written = {}
    for path in folder().glob(f"{game or '*'}-*.json"):
        with contextlib.suppress(OSError):
            written[path] = path.stat().st_mtime_ns
    for path in sorted(written, key=written.__getitem__, reverse=True):
        with contextlib.suppress(SavedGameError):
            saved = load_game(path)
            if not saved.game.over:
                return path, saved
    return None


class Autosave:
    """One game's file. If it cannot be used, the game moves to a new one in `folder()`."""

    def __init__(self, path: Path | None, ours: list[bytes], opened: str = "") -> None:
        self.path = path
        self.failing = False
        # What the file may hold if nobody else has written to it. Empty until it is claimed.
        self._ours = ours
        # The game as it was opened, which is no reason to rewrite its file.
        self._opened = opened

    @classmethod
    def for_new_game(cls, path: Path | None) -> Self:
        if path is not None:
            path = Path(os.path.expanduser(path))  # noqa: PTH111 - Path's raises on "~typo"
            if os.path.lexists(path):
                raise SavedGameError(
                    f"{str(path)!r} already exists: choose another name, or carry on that game "
                    "with --resume"
                )
            if not path.parent.is_dir():
                raise SavedGameError(f"cannot save to {str(path)!r}: its folder does not exist")
        return cls(path, [])

    @classmethod
    def for_saved_game(cls, path: Path, saved: SavedGame) -> Self:
        path = path.expanduser()
        if not path.is_file():
            # A game read from a pipe has no file to go back to.
            return cls(None, [])
        return cls(path, [_content(path)], dump_game(saved.game, saved.players))

    def save(self, game: Game, players: Sequence[Player]) -> str | None:
        """Save, and return anything that the players need to hear about it."""
        was_failing, self.failing = self.failing, False
        text = dump_game(game, players)
        trouble = None if self.path is None else self._write(self.path, text)
        try:
            if self.path is None or trouble:
                self._move(game.name, text)
        except (OSError, SavedGameError) as fault:
            self.failing = True
            return None if was_failing else f"This game is not being saved: {trouble or fault}"
        return trouble and f"Saving to {self.path} from now on: {trouble}"

    def _write(self, path: Path, text: str) -> str | None:
        """Save, or say why not."""
        try:
            if not self._ours or not path.exists():
                path.touch(exist_ok=False)
                self._ours = [b""]
            held = _content(path)
            if held not in self._ours:
                return f"something else has changed {str(path)!r}"
            if held and text == self._opened:
                return None
            # Both count as ours, since Ctrl-C can come on either side of the write.
            self._ours, self._opened = [held, text.encode()], ""
            write_whole(text, path)
        except OSError as fault:
            return f"cannot save to {str(path)!r}: {fault.strerror}"
        except SavedGameError as fault:
            return str(fault)
        return None

    def _move(self, game: str, text: str) -> None:
        path = _claim(f"{game}-{datetime.now():%Y%m%d-%H%M}")
        try:
            write_whole(text, path)
        except SavedGameError:
            path.unlink()
            raise
        self.path, self._ours, self._opened = path, [text.encode()], ""


def _claim(stem: str) -> Path:
    folder().mkdir(parents=True, exist_ok=True)
    for number in itertools.count(1):
        path = folder() / (f"{stem}.json" if number == 1 else f"{stem}-{number}.json")
        with contextlib.suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    return path


def _content(path: Path) -> bytes:
    return read_bytes(path, MAX_BYTES, SavedGameError)
