"""The page reads no notation, so each move that it must show has to come to it as data."""

import random

import fireside
from fireside.table.presentation.frames import frame


def frames_of(name):
    """The frames of a random game, for the seat to act and for a spectator."""
    game, chance = fireside.new_game(name, 3, seed=14), random.Random(1)
    while not game.over:
        yield frame(game, game.to_act, []), frame(game, None, [])
        game.play(chance.choice(game.legal_moves()))


def legal(shown, verb):
    return {move for move in shown["view"]["legal_moves"] if move.startswith(verb)}


def test_roasts_guide_has_the_cards_of_every_legal_roast():
    seen = set()
    for own, _ in frames_of("roast"):
        roasts = own["guide"]["roasts"]
        assert set(roasts) == legal(own, "roast")
        assert all(move.split()[1:] == cards for move, cards in roasts.items())
        seen |= set(roasts)
    assert len(seen) > 5


def test_roofs_guide_has_every_carry_and_everyone_has_the_cells_of_the_line_in_play():
    carries, lines = set(), set()
    for own, watched in frames_of("roof"):
        by_stack = own["guide"]["carries"].items()
        offered = {f"carry {stack} {space}" for stack, spaces in by_stack for space in spaces}
        assert offered == legal(own, "carry")
        carries |= offered
        assert own["move_details"] == watched["move_details"]
        assert set(watched["move_details"]) == {watched["view"]["line"]} - {None}
        for line, details in watched["move_details"].items():
            assert line == f"line {details['cells'][0]} {details['cells'][-1]}"
            lines.add(line)
    assert carries and lines
