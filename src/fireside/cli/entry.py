"""Runs a command, and sees that no mishap of a user's ends in a traceback."""

import os
import sys
from collections.abc import Sequence

from fireside.cli.streams import accept_any_text
from fireside.core.errors import InputError

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    accept_any_text()
    try:
        try:
            # Imported here so that Ctrl-C is caught during the slow part of starting, too.
            from fireside.cli.app import run

            run(sys.argv[1:] if arguments is None else arguments)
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


def _drop_unwritten_output() -> None:
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
