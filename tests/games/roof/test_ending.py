"""The deck running out, the three endings and the score."""

import json

import pytest

import fireside
from tests.games.moves import at, discards, offered, play
from tests.games.roof.table import carrying, drawn, table

DROPS = ["drop1", "drop1", "drop1", "drop2", "drop2", "drop3", "drop4", "drop5", "drop6"]


def passes_until_over(game):
    """Turns of drawing two cards and discarding any over the limit."""
    turns = 0
    while not game.over:
        moves = offered(game)
        turns += "end" in moves
        game.play("end" if "end" in moves else min(moves))
    return turns


def emptying_the_house(**fields):
    house = {"f6": "drop", "g6": "", "f7": "", "g7": ""}
    game = drawn("drop1 logs1", house=house, yard={"e6": "logs"}, **fields)
    return play(game, "line e6 f6", "discard drop1", "discard logs1", "carry f6 h6")


def test_the_discards_become_the_deck_the_moment_it_is_empty():
    game = play(table(deck="drop1", discards="logs1 logs3 logs4 logs5 logs6"), "draw deck")
    assert (len(at(game, "deck")), discards(game)) == (5, [])


def test_refilling_the_market_can_empty_the_deck():
    game = play(table(deck="drop1", discards="logs1 logs3 logs4 logs5"), "draw wheel1")
    assert "drop1" in at(game, "market")
    assert (len(at(game, "deck")), discards(game)) == (4, [])


@pytest.mark.parametrize("size", range(6))
def test_a_new_deck_of_fewer_than_four_makes_this_turn_the_last(size):
    game = drawn(deck="hammers1 hammers2", discards=" ".join(DROPS[:size]))
    assert not game.over
    assert play(game, "end").over == (size < 4)


def test_the_last_turn_is_played_out_and_scores():
    game = drawn("bricks4 drop1 wheel2", yard={"e6": "bricks"}, deck="hammers1 hammers2")
    play(game, "line e6 g6", "discard drop1", "discard wheel2", "keep bricks4", "carry f6 h7")
    assert (play(game, "end").over, game.scores()) == (True, [4, 0])


def test_on_the_last_turn_an_empty_deck_is_remade_after_each_move():
    game = play(drawn("drop1 wheel2", deck="hammers1 hammers2"), "line f6 g6", "discard drop1")
    assert (at(game, "deck"), discards(game)) == (["drop1"], [])
    play(game, "discard wheel2")
    assert (at(game, "deck"), discards(game)) == (["drop1"], ["wheel2"])


def test_on_the_last_turn_the_market_refills_as_far_as_it_can():
    game = play(table("drop1 wheel2", deck=""), "draw wheel1", "draw logs2", "line f6 g6")
    assert len(at(game, "market")) == 2
    assert sorted(at(play(game, "discard drop1"), "market")) == ["arrow6", "bricks5", "drop1"]


def test_with_no_other_cards_a_chain_draws_from_what_was_just_discarded():
    game = play(table("drop1 wheel2 drop2 logs3", deck="", market=""), "line f6 g6")
    play(game, "discard drop1", "discard wheel2", "carry f6 e6", "line e6 f6")
    play(game, "discard drop2", "discard logs3")
    assert offered(game) == {"draw drop1", "draw wheel2", "draw drop2", "draw logs3"}


def test_the_game_ends_after_a_turn_that_leaves_the_house_empty():
    game = emptying_the_house()
    assert not game.over
    assert play(game, "end").over


def test_the_game_goes_on_while_one_tile_is_in_the_house():
    game = carrying(house={"f6": "drop", "g6": "wheel", "f7": "", "g7": ""})
    assert not play(game, "carry f6 e6", "end").over


@pytest.mark.parametrize("players", [2, 3, 4])
def test_ten_rounds_with_no_line_end_the_game(players):
    assert passes_until_over(fireside.new_game("roof", players, seed=1)) == 10 * players


def test_a_line_starts_the_idle_count_again():
    game = play(carrying(idle_turns=19), "carry f6 e6", "end")
    assert (game.over, at(game, "idle_turns")) == (False, 0)


def test_a_finished_game_says_why_it_ended():
    by_deck = play(drawn(deck="hammers1 hammers2"), "end").ending
    by_house = play(emptying_the_house(), "end").ending
    by_idling = play(drawn(idle_turns=19), "end").ending
    assert "deck" in by_deck.text or "cards" in by_deck.text
    assert "House" in by_house.text
    assert "line" in by_idling.text


def test_kept_cards_score_their_values():
    assert table(saved=["drop6 logs3 wheel2", "arrow1"]).scores() == [11, 1]


@pytest.mark.parametrize(("count", "bonus"), list(enumerate([0, 0, 0, 5, 10, 10, 10, 15, 20, 20])))
def test_a_symbols_cards_are_grouped_into_the_sets_that_pay_best(count, bonus):
    values = sum(int(card[-1]) for card in DROPS[:count])
    assert table(saved=[" ".join(DROPS[:count])]).scores() == [values + bonus, 0]


def test_each_symbol_makes_its_own_sets_and_equal_values_make_none():
    saved = ["drop1 drop1 drop1 logs1 logs1 logs1 logs3", "arrow3 wheel3 bricks3"]
    assert table(saved=saved).scores() == [9 + 5 + 10, 9]


def test_cards_in_hand_score_nothing_and_complete_no_set():
    assert table("drop6 drop5", saved=["drop1 drop2"]).scores() == [3, 0]


def test_most_points_wins_and_a_tie_is_shared():
    game = drawn(players=3, idle_turns=29, saved=["drop3", "logs1", "arrow1 arrow2"])
    assert game.winners() == []
    assert play(game, "end").winners() == [0, 2]


@pytest.mark.parametrize("seat", [0, 1, None])
def test_nobody_may_look_at_a_kept_pile_until_the_end_not_even_its_owner(seat):
    poor, rich = (drawn(saved=[card], idle_turns=19) for card in ("drop1", "drop6"))
    assert poor.observe(seat).to_dict() == rich.observe(seat).to_dict()
    assert "drop6" in json.dumps(play(rich, "end").observe(seat).to_dict())


def test_only_the_tops_of_the_house_stacks_can_be_seen():
    one, other = (table(house={"f6": tiles}) for tiles in ("drop logs arrow", "drop arrow logs"))
    assert one.observe(0).to_dict() == other.observe(0).to_dict()


def test_a_lines_cards_are_shown_as_they_are_played_and_discards_stay_face_up():
    game = drawn("bricks4 drop1 wheel2", yard={"e6": "bricks"})
    play(game, "line e6 g6", "discard drop1", "discard wheel2", "keep bricks4")
    watching = game.observe(1)
    assert [card for event in watching.events(2) for card in event.cards] == [
        "drop1",
        "wheel2",
        "bricks4",
    ]
    assert sorted(watching.to_dict()["discards"]) == ["drop1", "wheel2"]


def test_the_log_on_screen_reaches_back_one_round():
    game = drawn("bricks4 drop1 wheel2", yard={"e6": "bricks"})
    play(game, "line e6 g6", "discard drop1", "discard wheel2", "keep bricks4", "carry f6 h7")

    def still_shown():
        return any("bricks4" in event.cards for event in game.observe(0).recent_events())

    play(game, "end", "draw deck", "draw deck", "end")
    assert still_shown()
    play(game, "draw deck", "draw deck", "end")
    assert not still_shown()
