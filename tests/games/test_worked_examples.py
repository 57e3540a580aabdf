"""Each game's `examples.json`: a position, then moves and what must hold after them."""

import json
from pathlib import Path

import pytest

import fireside
from fireside import games
from tests.games.moves import offered, refusal

EXAMPLES = [
    pytest.param(example, id=f"{path.parent.name}: {example['name']}")
    for path in sorted(Path(__file__).parent.glob("*/examples.json"))
    for example in json.loads(path.read_text(encoding="utf-8"))
]


def test_every_game_has_worked_examples():
    covered = {example.values[0]["position"]["game"] for example in EXAMPLES}
    assert covered == set(games.names())


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_worked_example_holds(example):
    game = fireside.from_position(example["position"])
    for step in example["steps"]:
        if "play" in step:
            game.play(step["play"])
        assert set(step.get("legal", [])) <= offered(game)
        for move in step.get("illegal", []):
            assert move not in offered(game)
            assert refusal(game, move)
        if "only" in step:
            assert offered(game) == set(step["only"])
        facts = game.position() | {
            "to_act": game.to_act,
            "over": game.over,
            "scores": game.scores(),
            "winners": game.winners(),
        }
        for key, expected in step.get("expect", {}).items():
            assert facts[key] == expected, key
