from collections import Counter

import pytest

import fireside
from tests.games.moves import at, play
from tests.games.roast.table import loaded

PACK = {"mallow": 18, "chocolate": 10, "gram": 10, "bears": 1, "trickster": 1} | dict.fromkeys(
    ["bandit", "blaze", "frosty", "clumsy", "scrounger", "zippy", "ranger"], 2
)
PACKS = {2: 3, 3: 3, 4: 4, 5: 5, 6: 6, 7: 5, 8: 5}


def every_card(game):
    return Counter(sum(at(game, "hands"), at(game, "deck") + at(game, "discards")))


def fire_depths(seeds, rules=None):
    """How far down each fire starts, from 0 at the top toward 1 at the bottom."""
    decks = [at(fireside.new_game("roast", 2, seed, rules), "deck") for seed in range(seeds)]
    return [i / len(deck) for deck in decks for i, card in enumerate(deck) if card == "fire"]


@pytest.mark.parametrize("players", [1, 9])
def test_it_is_for_two_to_eight_players(players):
    with pytest.raises(ValueError, match="2 to 8 players"):
        fireside.new_game("roast", players)


@pytest.mark.parametrize(("players", "packs"), PACKS.items())
def test_the_deck_is_so_many_packs_and_two_fires(players, packs):
    expected = {card: copies * packs for card, copies in PACK.items()} | {"fire": 2}
    assert every_card(fireside.new_game("roast", players, seed=1)) == expected


@pytest.mark.parametrize("players", PACKS)
def test_each_player_starts_with_seven_cards_two_empty_sticks_and_no_points(players):
    game = fireside.new_game("roast", players, seed=1)
    assert [len(cards) for cards in at(game, "hands")] == [7] * players
    assert at(game, "sticks") == [[None, None]] * players
    assert game.scores() == [0] * players


def test_no_event_is_dealt():
    for seed in range(40):
        game = fireside.new_game("roast", 8, seed)
        assert Counter(at(game, "deck"))["bears"] == 5
        assert Counter(at(game, "deck"))["fire"] == 2


def test_the_fires_may_start_anywhere_in_the_deck():
    quarters = Counter(int(depth * 4) for depth in fire_depths(200))
    assert all(70 <= quarters[quarter] <= 130 for quarter in range(4))


def test_long_night_starts_both_fires_anywhere_in_the_bottom_half():
    depths = fire_depths(200, {"long_night": True})
    assert len(depths) == 400
    assert 0.5 <= min(depths) < 0.52
    assert max(depths) > 0.98


def test_long_night_leaves_the_bears_where_they_fall():
    games = [fireside.new_game("roast", 2, seed, {"long_night": True}) for seed in range(60)]
    assert min(at(game, "deck").index("bears") for game in games) < 10


def test_seat_zero_starts_unless_another_ate_chocolate():
    assert fireside.new_game("roast", 3, seed=1).to_act == 0
    assert fireside.new_game("roast", 3, seed=1, first=2).to_act == 2


def test_turns_pass_clockwise():
    game = fireside.new_game("roast", 3, seed=1, first=1)
    assert [play(game, "end").to_act for _ in range(3)] == [2, 0, 1]
    assert loaded(game) == {}
