"""Each number in the rules file changes play. The on-off options are tested beside their rules."""

from collections import Counter
from itertools import islice

import pytest

import fireside
from tests.conformance.tables import moments
from tests.games.moves import at, hand, offered, play
from tests.games.roof.table import SYMBOLS, carrying, drawn, table

ROW = {"yard": {"e6": "bricks"}}
CHAIN = ("carry f6 e6", "line e6 f6", "discard drop2", "discard logs3")


def test_card_values_sets_every_symbols_cards():
    game = fireside.new_game("roof", 2, 1, {"card_values": [10, 0, 10]})
    expected = [f"{symbol}{value}" for symbol in SYMBOLS for value in (0, 10, 10)]
    assert sorted(at(game, "deck") + at(game, "market")) == sorted(expected)


def test_tiles_per_symbol_sets_the_height_of_the_house():
    house = at(fireside.new_game("roof", 2, 1, {"tiles_per_symbol": 3}), "house")
    assert sorted(map(len, house.values())) == [4, 4, 5, 5]
    assert Counter(tile for stack in house.values() for tile in stack) == dict.fromkeys(SYMBOLS, 3)


@pytest.mark.parametrize("draws", [1, 3])
def test_draws_sets_the_cards_taken_in_a_turn(draws):
    assert offered(play(table(rules={"draws": draws}), *["draw deck"] * draws)) == {"end"}


@pytest.mark.parametrize("size", [0, 6])
def test_market_size_sets_the_cards_lying_face_up(size):
    assert len(at(fireside.new_game("roof", 2, 1, {"market_size": size}), "market")) == size


def test_market_limit_sets_their_total_from_the_first_card_on():
    assert offered(table(rules={"market_limit": 2})) == {"draw deck", "draw wheel1", "draw logs2"}
    assert "draw bricks5" in offered(play(table(rules={"market_limit": 11}), "draw arrow6"))


def test_hand_limit_sets_the_cards_held_between_turns():
    game = play(drawn(rules={"hand_limit": 1}), "end", "discard hammers1")
    assert (game.to_act, hand(game)) == (1, ["hammers1"])


def test_with_no_line_discards_every_card_is_kept():
    game = play(drawn("drop1 wheel2", rules={"line_discards": 0}), "line f6 g6")
    assert play(game, "keep drop1", "keep wheel2").scores() == [3, 0]


def test_a_line_is_at_least_as_long_as_its_discards():
    game = drawn("bricks4 drop1 wheel2", **ROW, rules={"line_discards": 3})
    assert offered(game, "line") == {"line e6 g6"}
    play(game, "line e6 g6", "discard drop1", "discard wheel2")
    assert offered(game) == {"discard bricks4"}


@pytest.mark.parametrize("cards", [0, 2])
def test_chain_draws_sets_the_cards_that_a_chain_earns(cards):
    game = play(carrying("drop2 logs3", rules={"chain_draws": cards}), *CHAIN)
    play(game, *["draw deck"] * cards)
    assert offered(game) == offered(game, "carry") != set()


@pytest.mark.parametrize(("smallest", "over"), [(2, False), (3, True)])
def test_smallest_deck_sets_how_small_a_new_deck_ends_the_game(smallest, over):
    rules = {"smallest_deck": smallest}
    game = drawn(deck="hammers1 hammers2", discards="drop1 drop2", rules=rules)
    assert play(game, "end").over == over


def test_idle_rounds_sets_how_long_a_table_may_stall():
    game = play(drawn(rules={"idle_rounds": 1}), "end", "draw deck", "draw deck")
    assert (game.over, play(game, "end").over) == (False, True)


@pytest.mark.parametrize(("three", "four", "bonus"), [(7, 8, 14), (1, 30, 30), (0, 0, 0)])
def test_sets_are_grouped_as_best_suits_whatever_the_bonuses(three, four, bonus):
    saved = ["drop1 drop1 drop1 drop2 drop2 drop3"]
    game = table(saved=saved, rules={"three_bonus": three, "four_bonus": four})
    assert game.scores() == [10 + bonus, 0]


def test_with_more_kinds_of_card_than_a_number_has_bits_every_move_is_still_offered():
    rules = {"card_values": list(range(20)), "market_size": 12, "market_limit": 30}
    for game in islice(moments(fireside.new_game("roof", 2, 1, rules)), 0, 60, 3):
        seen = game.observe(game.to_act)
        assert {m for m in game.all_moves() if not seen.why_not(m)} == set(game.legal_moves())
