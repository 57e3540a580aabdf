"""Files and games for the readers' tests to start from."""

import random
from pathlib import Path

import fireside

FIXTURES = Path(__file__).parent / "fixtures"

# The ways that editors save the same text.
SAVED_AS = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "windows-1252": lambda text: text.encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "stray spaces": lambda text: text.replace("\n", " \t\n  ").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


def play_on(game, moves, seed=0):
    chance = random.Random(seed)
    for _ in range(moves):
        if not game.over:
            game.play(chance.choice(game.legal_moves()))
    return game


def part_played(name, moves=25, players=3, rules=None):
    return play_on(fireside.new_game(name, players, seed=4, rules=rules), moves)
