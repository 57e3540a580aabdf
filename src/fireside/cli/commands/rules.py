"""`fireside rules`."""

from typing import Annotated

import typer

from fireside import games
from fireside.cli.options import GameName, PresetName
from fireside.core.input.rules_file import CLASSIC


def rules(
    game: GameName,
    dump: Annotated[
        bool, typer.Option("--dump", help="Print the commented rules file, to save and edit.")
    ] = False,
    preset: PresetName = None,
) -> None:
    """Read a game's rules, or get its rules file."""
    box = games.find(game)
    if dump:
        # As bytes, so that the file is UTF-8 whatever the terminal is.
        typer.echo(box.default_rules_file(preset or CLASSIC).encode(), nl=False)
        return

    from fireside.library import new_game
    from fireside.terminal.display import Display

    dealt = new_game(box.name, rules={"preset": preset or box.presets[0].key})
    Display().how_to_play(dealt, dealt.observe(None))
