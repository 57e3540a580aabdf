"""Lines of input, from a person or from a pipe."""

import contextlib
import importlib
import sys

from fireside.terminal.display import Display

MAX_LINE_LENGTH = 1_000
PROMPT = "> "
_LEAVING = ("quit", "q", "exit")


class Leaving(Exception):
    """The player asked to stop, or the input ran out."""


class Keyboard:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._unread: str | None = None
        self.piped = sys.stdin is None or not sys.stdin.isatty()
        if not self.piped and display.live:
            # Importing it lets `input` edit a line, where Python has it. History stays off, or
            # one player could call up what another had tried.
            with contextlib.suppress(ImportError):
                importlib.import_module("readline").set_auto_history(False)

    def read(self) -> str:
        """The next line, in lower case and with single spaces."""
        line, self._unread = self._unread, None
        if line is None:
            line = self._from_pipe() if self.piped else self._from_person()
        line = " ".join(line.lstrip("\ufeff").casefold().split())
        if self.piped:
            # Nothing else echoes a pipe, and a transcript should read like a game.
            self._display.say(PROMPT + "".join(c for c in line if c.isprintable()))
        if line in _LEAVING:
            raise Leaving
        return line

    def unread(self, line: str) -> None:
        self._unread = line

    def _from_person(self) -> str:
        try:
            return input(PROMPT)[:MAX_LINE_LENGTH]
        except EOFError:
            raise Leaving from None

    def _from_pipe(self) -> str:
        line = rest = "" if sys.stdin is None else sys.stdin.readline(MAX_LINE_LENGTH)
        if not line:
            raise Leaving
        while rest and not rest.endswith("\n"):
            rest = sys.stdin.readline(MAX_LINE_LENGTH)
        return line
