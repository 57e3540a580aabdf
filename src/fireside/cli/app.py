"""Gathers the commands, and turns bad input into a short message."""

import importlib
import pkgutil
import sys

import typer

from fireside.cli import commands
from fireside.core.errors import InputError


def main() -> None:
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
    app.callback()(lambda: None)
    for module in pkgutil.iter_modules(commands.__path__):
        app.command()(
            getattr(importlib.import_module(f"{commands.__name__}.{module.name}"), module.name)
        )
    try:
        app()
    except InputError as fault:
        sys.exit(f"fireside: {fault}")
