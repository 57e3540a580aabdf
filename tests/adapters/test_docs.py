import re
from pathlib import Path

import pytest

from fireside import games
from fireside.adapters.pettingzoo import env

PAGE = (Path(__file__).parents[2] / "docs/programmers/adapters.md").read_text(encoding="utf-8")


def section(title):
    return PAGE.partition(f"\n## {title}\n")[2].partition("\n## ")[0]


def test_the_pages_examples_run():
    names = {}
    for example in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(example, names)
    assert names["env"].unwrapped.game.over
    assert names["game"].num_players() == 2


@pytest.mark.parametrize(
    ("game", "preset"), [*((name, "classic") for name in games.names()), ("roast", "campout")]
)
def test_the_page_lists_the_tensors_planes_in_order_with_their_shapes(game, preset):
    shared, *own = re.split(r"\n(?=\w+ continues)", section("The observation tensor"))
    text = shared + next(part for part in own if part.lower().startswith(game))
    text += section("The tensor with memory")
    environment = env(game, players=3, rules={"preset": preset}, memory=True).unwrapped
    sizes = {"P": 3, "P − 1": 2, "S": 2, "K": len(environment.game.observe(0).legend()["cards"])}
    listed = [
        (name, tuple(sizes.get(axis.strip("()")) or int(axis) for axis in shape.split(" × ")))
        for name, shape, only in re.findall(r"^\| `(\w+)` \| (.+?) \|( Only)?", text, re.MULTILINE)
        if not (only and preset == "classic")
    ]
    assert listed == list(environment.layout.shapes.items())
