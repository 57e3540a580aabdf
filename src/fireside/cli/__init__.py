"""The `fireside` command: thin commands over the rest of the package."""

from fireside.cli.entry import main

__all__ = ["main"]
