"""Trying a move on a copy follows the rules, and shows nothing that is hidden."""

import fireside
from fireside.core.game import state_for
from fireside.core.play.places import hand
from fireside.games.roof.play.rehearsal import rehearsal_of
from tests.conformance.tables import by_verb


def rehearsed(game, move):
    state = rehearsal_of(state_for(game, game.to_act))
    state.apply(move.index)
    held = list(state.cards.sorted_at(hand(game.turn)))
    return state.phase, list(state.house.tiles), held, state.turn


def test_a_rehearsal_is_the_same_however_the_deck_and_the_stacks_lie():
    verbs = set()
    for game in by_verb(fireside.new_game("roof", 2, seed=1), 1):
        if game.move_count < 120:
            other = game.observe(game.to_act).sample(1)
            for move in game.legal_moves():
                assert rehearsed(game, move) == rehearsed(other, move)
                verbs.add(str(move).split()[0])
    assert verbs == {"draw", "line", "discard", "keep", "carry", "end"}
