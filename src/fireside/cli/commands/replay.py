"""`fireside replay`."""

from pathlib import Path
from typing import Annotated

import typer


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A saved game.")],
    reveal: Annotated[
        bool, typer.Option("--reveal", help="Show the secrets of an unfinished game too.")
    ] = False,
    move: Annotated[
        int | None, typer.Option("--move", metavar="N", help="Stop after this many moves.")
    ] = None,
) -> None:
    """Check a saved game and show how it went."""
    from fireside.library import load_game
    from fireside.terminal.display import Display
    from fireside.terminal.replay import show_replay

    show_replay(load_game(file), Display(), reveal=reveal, stop=move)
