"""Gathers the commands, one from each module of `commands`."""

import importlib
import pkgutil
from collections.abc import Sequence
from typing import Annotated

import typer

from fireside.cli import commands

DEFAULT_COMMAND = "serve"
_HELP_FLAGS = ["--help", "-h"]


def run(arguments: Sequence[str]) -> None:
    words = list(arguments)
    if not words or (words[0].startswith("-") and words[0] not in [*_HELP_FLAGS, "--version"]):
        words.insert(0, DEFAULT_COMMAND)
    _application()(words, prog_name="fireside")


def _application() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": _HELP_FLAGS},
    )
    app.callback()(_fireside)
    for module in pkgutil.iter_modules(commands.__path__):
        command = importlib.import_module(f"{commands.__name__}.{module.name}")
        app.command()(getattr(command, module.name))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        from fireside.core.build import COMPILED

        print(f"fireside {version('fireside')} ({'compiled' if COMPILED else 'pure Python'})")
        raise typer.Exit


def _fireside(
    version: Annotated[
        bool,
        typer.Option(
            "--version",
            callback=_show_version,
            is_eager=True,
            help="Show the version, and which build of the engine is running.",
        ),
    ] = False,
) -> None:
    """Play, test and study tabletop games. With no command, start the web game."""
