import subprocess
import sys
from pathlib import Path

import pytest

import fireside
from fireside.bots.plugins import load_bot

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_documented_example_plays_from_the_command_line():
    command = ["simulate", "roast", "--bots", "greedy_bot:Greedy,random", "--games", "2", "--json"]
    output = subprocess.check_output(
        [sys.executable, "-m", "fireside", *command, "--workers", "1"], cwd=EXAMPLES, text=True
    )
    assert '"name": "greedy_bot:Greedy"' in output


def test_the_docs_show_the_example_as_it_is():
    source = (EXAMPLES / "greedy_bot.py").read_text(encoding="utf-8")
    page = (EXAMPLES.parent / "docs/programmers/bots.md").read_text(encoding="utf-8")
    assert source[source.index("import random") :] in page


@pytest.fixture
def own_bots(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(
        "class First:\n    def choose(self, seen): return str(seen.legal_moves()[0])\n"
        "class Seeded(First):\n    def __init__(self, seed): self.seed = seed\n"
        "class Fussy(First):\n    def __init__(self, depth): pass\n"
        "class Mute: pass\n"
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("own_bots", None)


def test_a_bot_is_one_class_with_one_method(own_bots):
    assert load_bot("own_bots:First").choose(fireside.new_game("roof").observe(0)) == "draw deck"


def test_a_bot_that_takes_a_seed_is_given_one(own_bots):
    assert load_bot(" own_bots : Seeded ", seed=7).seed == 7


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("nobodys_bots:First", "No module named 'nobodys_bots'"),
        ("own_bots:Frist", "did you mean 'First'"),
        ("own_bots:Mute", "needs a method choose"),
        ("own_bots:Fussy", "cannot create"),
        (":", "cannot import"),
    ],
)
def test_a_bot_that_cannot_be_loaded_says_why(own_bots, name, message):
    with pytest.raises(fireside.InputError, match=message):
        load_bot(name)
