"""The files that the lab writes."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TextIO

from fireside.core.errors import InputError
from fireside.core.saved_game import save_game
from fireside.lab.experiments.comparison import Comparison
from fireside.lab.experiments.simulation import Simulation
from fireside.lab.playing.match import Match, PlayedGame
from fireside.lab.reports.csv_file import CsvWriter


def check_outputs(files: Sequence[Path | None], folder: Path | None, *rules: Path | None) -> None:
    """Refuse before the games are played, rather than lose them to a mistyped path."""
    taken = {_full(path) for path in rules if path is not None}
    for path in filter(None, files):
        target = _full(path)
        if target in taken:
            raise _cannot_write(path, "this command already uses that file")
        taken.add(target)
        if target.is_dir():
            raise _cannot_write(path, "it is a folder")
        if not target.parent.is_dir():
            raise _cannot_write(path, "its folder does not exist")
        _check_access(path, target if target.exists() else target.parent)
    if folder is not None:
        target = _full(folder)
        nearest = next(place for place in (target, *target.parents) if place.exists())
        if target in taken or not nearest.is_dir():
            raise _cannot_write(folder, "a file is in the way")
        _check_access(folder, nearest)


@contextmanager
def csv_rows(target: Path | TextIO | None, match: Match) -> Iterator[Callable[[PlayedGame], None]]:
    """Writes each game's row. A file is left as it was until there is a game to put in it."""
    rows: CsvWriter | None = None
    with ExitStack() as stack:

        def write(played: PlayedGame) -> None:
            nonlocal rows
            if target is None:
                return
            if rows is None:
                if isinstance(target, Path):
                    file = stack.enter_context(target.expanduser().open("w", encoding="utf-8"))
                    rows = CsvWriter(file, match)
                else:
                    rows = CsvWriter(target, match)
            rows.write(played)

        yield write


def write_report(result: Simulation | Comparison, path: Path) -> Path:
    # Only the report needs Matplotlib.
    from fireside.lab.reports.html_report import html_report

    path.expanduser().write_text(html_report(result), encoding="utf-8")
    return path


def save_odd_games(simulation: Simulation, folder: Path) -> list[Path]:
    folder.expanduser().mkdir(parents=True, exist_ok=True)
    paths = []
    for filename, saved in simulation.odd_games().items():
        paths.append(folder / filename)
        save_game(saved.game, paths[-1], saved.players)
    return paths


def _full(path: Path) -> Path:
    try:
        return path.expanduser().resolve()
    except (OSError, RuntimeError) as fault:
        raise _cannot_write(path, str(fault)) from None


def _check_access(path: Path, place: Path) -> None:
    if not os.access(place, os.W_OK):
        raise _cannot_write(path, "permission denied")


def _cannot_write(path: Path, cause: str) -> InputError:
    return InputError(f"cannot write to {str(path)!r}: {cause}")
