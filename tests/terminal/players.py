"""Ways to sit at the terminal game: through a pipe, or on a real terminal."""

import io
import os
import select
import signal
import subprocess
import sys
import time
from dataclasses import dataclass

import fireside
from fireside import Player
from fireside.cli import main
from fireside.terminal import autosave

PATIENCE = 60
COMMAND = [sys.executable, "-m", "fireside"]


@dataclass
class Run:
    out: str
    error: str | int | None

    @property
    def text(self):
        """The output with its lines joined, for finding sentences that may have wrapped."""
        return " ".join(self.out.split())


class Script(io.TextIOBase):
    """Typed lines. A function among them is called when its turn comes, and is not typed."""

    def __init__(self, lines):
        self._lines = iter(lines)

    def readline(self, size=-1):
        for line in self._lines:
            if not callable(line):
                return f"{line}\n"
            line()
        return ""


def piped(arguments, *lines):
    """Run `fireside` in this process. `error` is what it exited with, if that was not success."""
    words = arguments.split() if isinstance(arguments, str) else list(map(str, arguments))
    before, out = (sys.stdin, sys.stdout), io.StringIO()
    sys.stdin, sys.stdout = Script(lines), out
    try:
        main(words)
    except SystemExit as leaving:
        return Run(out.getvalue(), leaving.code or None)
    finally:
        sys.stdin, sys.stdout = before
    raise AssertionError("the command did not exit")


def saved_games():
    return sorted(autosave.folder().glob("*"))


def only_saved_game():
    (path,) = saved_games()
    return fireside.load_game(path)


def moves_in(path):
    return [str(move) for move in fireside.load_game(path).game.history()]


def set_out(game, *bots, path="game.json"):
    """Save a little table, with people first and then bots, and give the command to resume it."""
    names = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"][: game.players]
    levels = [None] * (game.players - len(bots)) + list(bots)
    fireside.save_game(game, path, list(map(Player, names, levels)))
    return f"play --resume {path}"


class Terminal:
    """`fireside` on a pseudo-terminal of its own."""

    def __init__(self, arguments, rows=50, **environment):
        self._keys, screen = os.openpty()
        settings = {"TERM": "xterm-256color", "LINES": str(rows), "PYTHONIOENCODING": "utf-8"}
        self.process = subprocess.Popen(
            [*COMMAND, *arguments.split()],
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env=os.environ | settings | environment,
            # Tests that were started in the background would pass on a deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        os.close(screen)
        self._unread = b""

    def read_until(self, text):
        deadline, wanted = time.monotonic() + PATIENCE, text.encode()
        while wanted not in self._unread:
            ready, _, _ = select.select([self._keys], [], [], max(deadline - time.monotonic(), 0))
            assert ready, f"no {text!r} in {self._unread!r}"
            self._unread += os.read(self._keys, 65536)
        seen, _, self._unread = self._unread.partition(wanted)
        return (seen + wanted).decode()

    def type(self, keys):
        os.write(self._keys, keys.encode())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._keys)
