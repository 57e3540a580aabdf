"""Gathers the commands, and sees that no mishap of a user's ends in a traceback."""

from __future__ import annotations

import importlib
import os
import pkgutil
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from fireside.cli import commands
from fireside.cli.streams import accept_any_text
from fireside.core.errors import InputError

DEFAULT_COMMAND = "serve"
INTERRUPTED = 130
_HELP_FLAGS = ["--help", "-h"]


def main(arguments: Sequence[str] | None = None) -> None:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in [*_HELP_FLAGS, "--version"]):
        words.insert(0, DEFAULT_COMMAND)
    accept_any_text()
    try:
        try:
            _application()(words, prog_name="fireside")
        finally:
            # A full disk or a closed pipe shows here, not in Python's own last flush.
            if sys.stdout is not None:
                sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except InputError as fault:
        sys.exit(f"fireside: {fault}")
    except OSError as fault:
        _drop_unwritten_output()
        sys.exit(1 if isinstance(fault, BrokenPipeError) else f"fireside: {fault}")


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


def _drop_unwritten_output() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
