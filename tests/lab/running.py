"""Quick games for the lab's tests, and ways to run its commands."""

import sys
import time
from pathlib import Path

import pytest

from fireside import lab
from fireside.cli import main

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "fireside"]
# Rules under which a game lasts only a few turns.
BRIEF = {"roast": {"cards.fire.extra": 4, "packs": 1}, "roof": {"tiles_per_symbol": 1}}
# Twelve cards last two turns. Put six in the market, and only the first seat ever plays.
TWO_TURNS = {"card_values": [1, 2], "draws": 6, "market_size": 0, "line_discards": 0}
ONE_TURN = {"market_size": 6}


def brief_match(game, bots, games, **options):
    return lab.Match(lab.Variant.of(game, BRIEF[game]), tuple(bots.split(",")), games, **options)


def played_games(match, workers=1):
    played = []
    lab.simulate(match, workers=workers, on_game=played.append)
    return played


def run(capsys, *words):
    """Run a command that should succeed, and return what it printed."""
    with pytest.raises(SystemExit) as exit:
        main([str(word) for word in words])
    assert exit.value.code == 0
    return capsys.readouterr().out


def refusal(*words):
    """Run a command that should fail, and return its message."""
    with pytest.raises(SystemExit) as exit:
        main([str(word) for word in words])
    assert isinstance(exit.value.code, str)
    return exit.value.code


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
