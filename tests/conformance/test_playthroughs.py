"""Pinned games, which guard the promise that a seed replays forever.

Run this module to write the files again. A line that starts with a number must never change,
since users' saved games depend on it; the seats' views may grow.
"""

import json
from pathlib import Path

import pytest

import fireside
from fireside.core.chance import seeded

FOLDER = Path(__file__).parent / "playthroughs"
PINNED = {
    "roast-2-long-night": ("roast", 2, 11, {"long_night": True}),
    "roast-4": ("roast", 4, 2**127 + 5, None),
    "roast-8": ("roast", 8, 13, None),
    "roast-2-empty": ("roast", 2, 18, {"preset": "empty"}),
    "roast-2-little": ("roast", 2, 16, {"preset": "little"}),
    "roast-3-campout": ("roast", 3, 17, {"preset": "campout"}),
    "roof-2": ("roof", 2, 14, None),
    "roof-5-house-rules": ("roof", 5, -15, {"cross_gaps": True, "mixed_draws": False}),
}


def playthrough(name, players, seed, rules):
    game, dice = fireside.new_game(name, players, seed, rules), seeded("playthrough")
    lines = [f"0 {json.dumps(game.position())}"]
    if "preset" in game.rules:
        # Rules files and positions build on a preset, so all of it is pinned, for every table.
        lines.append(f"0 {json.dumps(game.rules)}")
    while not game.over:
        moves = game.legal_moves()
        # Picking a verb first gives s'mores and lines a fair share, and pins the moves' order.
        verbs = list(dict.fromkeys(str(move).split()[0] for move in moves))
        verb = verbs[dice.below(len(verbs))]
        moves = [move for move in moves if str(move).startswith(verb)]
        move, seat = moves[dice.below(len(moves))], game.to_act
        game.play(move)
        cards = " ".join(card for event in game.events(game.move_count - 1) for card in event.cards)
        lines.append(f"{game.move_count} seat {seat}: {move} [{cards}]")
        if game.move_count == 20:
            seats = [None, *range(players)]
            lines += [f"view: {json.dumps(game.observe(seat).to_dict())}" for seat in seats]
    lines.append(f"{game.move_count} {game.scores()} {json.dumps(game.position())}")
    return lines


@pytest.mark.parametrize("title", PINNED)
def test_a_seed_replays_as_it_always_has(title):
    pinned = (FOLDER / f"{title}.txt").read_text(encoding="utf-8").splitlines()
    assert playthrough(*PINNED[title]) == pinned


def test_the_generator_is_sfc32():
    def reference(a, b, c, counter):
        while True:
            result = (a + b + counter) % 2**32
            a, b, c = b ^ b // 2**9, 9 * c % 2**32, (c * 2**21 + c // 2**11 + result) % 2**32
            counter = (counter + 1) % 2**32
            yield result

    chance = seeded("any")
    expected = reference(*chance.state())
    assert [chance.word() for _ in range(1000)] == [next(expected) for _ in range(1000)]


if __name__ == "__main__":
    for title, setup in PINNED.items():
        (FOLDER / f"{title}.txt").write_text("\n".join(playthrough(*setup)) + "\n", "utf-8")
