import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


def test_the_example_trains_an_agent_that_beats_random_and_takes_a_seat(tmp_path):
    def python(*words):
        command = [sys.executable, *words]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    shutil.copy(EXAMPLE, tmp_path)
    report = python(EXAMPLE.name, "--games", "300", "--trials", "60")
    assert float(re.search(r"interval ([\d.]+)%", report)[1]) > 50
    options = ["--bots", "train_agent:Agent,easy", "--games", "2", "--ladder", "off", "--json"]
    result = json.loads(python("-m", "fireside", "simulate", "roast", *options))
    assert result["bots"][0]["name"] == "train_agent:Agent"
