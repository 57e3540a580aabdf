"""Runs the `*.test.js` files beside this one, and holds their data to what the engine sends."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

import fireside
from fireside.table.presentation.frames import move_details

HERE = Path(__file__).parent
MOVES = json.loads((HERE / "moves.json").read_text("utf-8"))


def test_the_pages_unit_tests_pass():
    node = shutil.which("node")
    if node is None:
        required = os.environ.get("FIRESIDE_REQUIRE_ALL") == "1"
        (pytest.fail if required else pytest.skip)("Node is not installed")
    files = sorted(HERE.glob("*.test.js"))
    assert files
    run = subprocess.run([node, "--test", *files], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("name", MOVES)
def test_the_moves_that_they_describe_have_the_details_that_the_server_sends(name):
    observation = fireside.new_game(name, 2, seed=1).observe(0)
    assert move_details(observation, MOVES[name]) == MOVES[name]
