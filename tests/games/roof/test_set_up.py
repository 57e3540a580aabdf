from collections import Counter

import pytest

import fireside
from tests.games.moves import at
from tests.games.roof.table import SYMBOLS


@pytest.mark.parametrize("players", [1, 6])
def test_it_is_for_two_to_five_players(players):
    with pytest.raises(ValueError, match="2 to 5 players"):
        fireside.new_game("roof", players)


def test_the_house_is_four_stacks_of_nine_with_six_tiles_of_each_symbol():
    house = at(fireside.new_game("roof", seed=1), "house")
    assert {space: len(stack) for space, stack in house.items()} == dict.fromkeys(
        ["f6", "g6", "f7", "g7"], 9
    )
    assert Counter(tile for stack in house.values() for tile in stack) == dict.fromkeys(SYMBOLS, 6)


def test_each_symbol_has_nine_cards_valued_one_to_six():
    game = fireside.new_game("roof", seed=1)
    expected = [f"{symbol}{value}" for symbol in SYMBOLS for value in (1, 1, 1, 2, 2, 3, 4, 5, 6)]
    assert sorted(at(game, "deck") + at(game, "market")) == sorted(expected)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_four_cards_lie_face_up_and_hands_and_yard_start_empty(players):
    game = fireside.new_game("roof", players, seed=1)
    assert len(at(game, "market")) == 4
    assert at(game, "hands") == at(game, "saved") == [[]] * players
    assert at(game, "yard") == {}


def test_tiles_and_cards_are_both_shuffled():
    games = [fireside.new_game("roof", seed=seed) for seed in range(60)]
    assert {at(game, "house")["g7"][0] for game in games} == set(SYMBOLS)
    assert len({tuple(at(game, "deck")) for game in games}) == 60


def test_seat_zero_starts_unless_another_is_picked():
    assert fireside.new_game("roof", 3, seed=1).to_act == 0
    assert fireside.new_game("roof", 3, seed=1, first=2).to_act == 2
