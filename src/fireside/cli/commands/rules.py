"""`fireside rules`."""

from typing import Annotated

import typer

from fireside import games
from fireside.cli.options import GameName


def rules(
    game: GameName,
    dump: Annotated[
        bool, typer.Option("--dump", help="Print the commented rules file, to save and edit.")
    ] = False,
) -> None:
    """Read a game's rules, or get its rules file."""
    box = games.find(game)
    if dump:
        # As bytes, so that the file is UTF-8 whatever the terminal is.
        typer.echo(box.default_rules_file().encode(), nl=False)
        return

    from fireside.terminal.display import Display

    Display().how_to_play(box)
