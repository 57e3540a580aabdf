"""The `fireside` command: thin commands over the rest of the package."""

from fireside.cli.app import main

__all__ = ["main"]
