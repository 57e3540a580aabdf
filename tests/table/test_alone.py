"""Tables run with none of what a browser's worker lacks."""

import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from fireside import games

ROOT = Path(__file__).parents[2]

# asyncio and pydantic import threading and socket for themselves, as they can under Pyodide. So
# they come first, and then nothing else may import those, start a thread or open a socket.
SCRIPT = """
import asyncio, sys
from pydantic import BaseModel

class First(BaseModel):
    number: int

game, *barred = sys.argv[1:]
loop = asyncio.new_event_loop()
sys.modules["threading"].Thread.start = sys.modules["socket"].socket.__init__ = None
loaded = dict(sys.modules)
for name in [*barred, *sys.modules]:
    if name in barred or name.partition(".")[0] in barred:
        sys.modules[name] = None

from tests.table.whole_game import play
print(loop.run_until_complete(play(game)))
# The interpreter looks for threading as it exits.
sys.modules.update(loaded)
"""


def barred_modules():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    [modules] = [
        contract["forbidden_modules"]
        for contract in project["tool"]["importlinter"]["contracts"]
        if "fireside.table" in contract.get("source_modules", ())
    ]
    return [*modules, "fireside.server"]


@pytest.mark.parametrize("name", games.names())
def test_a_whole_game_needs_no_web_framework_database_thread_or_socket(name):
    command = [sys.executable, "-c", SCRIPT, name, *barred_modules()]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=200)
    assert (done.stderr, done.stdout) == ("", "over\n")
