"""The load generator still plays. Its figures are for benchmarks/, not for tests."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs uvloop")
def test_the_load_generator_moves_on_both_fireside_and_the_baseline():
    arguments = ["peak", "--tables", "4", "--seconds", "1", "--rounds", "1", "--no-peer"]
    command = [sys.executable, "-m", "benchmarks.server.load", *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    rates = re.findall(r"([\d,]+) moves/s", done.stdout)
    assert len(rates) == 2 and "0" not in rates
