"""The players' rules name no setting by its key, and their drawn examples are legal play."""

import re

import pytest

from fireside import games
from tests.games.moves import play
from tests.games.roof.table import drawn

# A diagram shows the House's two rows, and one space on either side of each.
CELLS = [f"{column}{row}" for row in (7, 6) for column in "efgh"]


@pytest.mark.parametrize("name", games.names())
def test_the_rules_use_players_words_for_settings(name):
    box = games.find(name)
    text = box.how_to_play()
    assert re.findall(r"\w+_\w+", text) == []
    assert [rule.label for rule in box.house_rules if rule.label not in text] == []


class Diagram:
    def __init__(self, text):
        rows = " ".join(line for line in text.splitlines() if "|" in line)
        spaces = dict(zip(CELLS, rows.replace("|", " ").split(), strict=True))
        self.tiles = {cell: tile.strip("[]") for cell, tile in spaces.items() if tile != "."}
        self.marked = [cell for cell, tile in spaces.items() if tile.startswith("[")]
        self.discards, self.keeps = (
            re.search(f"{fate}: (.*)", text)[1].replace(" ", "").split(",")
            for fate in ("Discard", "Keep")
        )

    def play_in(self, game):
        position = game.position()
        tops = {cell: stack[0] for cell, stack in position["house"].items()}
        assert tops | position["yard"] == self.tiles
        before = game.move_count
        play(game, f"line {self.marked[0]} {self.marked[-1]}")
        (line,) = (event for event in game.events(before) if event.kind == "line")
        assert sorted(line.details["cells"]) == self.marked
        play(game, *(f"discard {card}" for card in self.discards))
        play(game, *(f"keep {card}" for card in self.keeps))
        return line.details["chain"]


def test_roofs_drawn_line_and_chain_are_one_legal_turn_that_scores_as_told():
    text = games.find("roof").how_to_play()
    line, chain = map(Diagram, re.findall(r"```diagram\n(.*?)```", text, re.DOTALL))
    house = {cell: f"{line.tiles[cell]} hammers" for cell in ("f6", "g6", "f7", "g7")}
    game = drawn(
        " ".join(line.discards + line.keeps + chain.discards + chain.keeps),
        house=house,
        yard={cell: tile for cell, tile in line.tiles.items() if cell not in house},
        market="wheel1 wheel3 logs2 bricks5",
    )
    assert not line.play_in(game)
    first = game.scores()[0]
    game.play("carry f6 h7")
    assert chain.play_in(game)
    points = re.findall(r"keeps?\s(\d+) (?:more )?points", text)
    assert [first, game.scores()[0] - first] == [int(each) for each in points]
