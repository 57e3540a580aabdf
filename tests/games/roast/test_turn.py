import pytest

from tests.games.moves import at, discards, hand, offered, play
from tests.games.roast.table import SPECIALS, loaded, stick, table

TRIPLE = "mallow mallow mallow"


def test_a_turn_opens_by_drawing_up_to_seven():
    game = table("gram gram gram gram", fill=0, deck="chocolate blaze zippy frosty")
    assert hand(game) == ["blaze", "chocolate", "gram", "gram", "gram", "gram", "zippy"]
    assert at(game, "deck") == ["frosty"]


def test_a_hand_is_refilled_at_the_start_of_its_next_turn_and_not_before():
    game = play(table(), f"roast {TRIPLE}", "end")
    assert len(hand(game)) == 4
    assert len(hand(play(game, "end"))) == 7


def test_there_is_no_hand_limit_and_a_full_hand_draws_nothing():
    game = play(table(fill=10), "end", "end")
    assert len(hand(game)) == 10
    assert len(at(game, "deck")) == 20


def test_a_turn_is_two_actions():
    game = table()
    assert play(game, "roast mallow").to_act == 0
    assert play(game, "swap mallow").to_act == 1


def test_the_same_action_may_be_taken_twice():
    game = play(table(), "roast mallow", "roast mallow mallow")
    assert loaded(game) == {"0a": stick(1), "0b": stick(1, "mallow mallow")}


@pytest.mark.parametrize("first", [[], ["swap mallow"]])
def test_a_turn_may_be_ended_early(first):
    assert play(table(), *first, "end").to_act == 1


def test_a_stick_takes_one_to_three_mallows():
    assert offered(table(), "roast") == {"roast mallow", "roast mallow mallow", f"roast {TRIPLE}"}


def test_only_mallows_in_the_hand_can_be_roasted():
    game = table("blaze mallow gram gram gram chocolate chocolate")
    assert offered(game, "roast") == {"roast blaze", "roast mallow", "roast blaze mallow"}


def test_mallows_go_on_the_first_empty_stick_at_level_zero():
    assert loaded(play(table(), "roast mallow")) == {"0a": stick(0)}
    assert loaded(play(table(sticks={"0b": stick(2)}), "roast mallow"))["0a"] == stick(0)
    assert loaded(play(table(sticks={"0a": stick(2)}), "roast mallow"))["0b"] == stick(0)


def test_a_loaded_stick_takes_no_more():
    assert offered(table(sticks={"0a": stick(1), "0b": stick(1)}), "roast") == set()


@pytest.mark.parametrize("special", SPECIALS)
def test_a_special_roasts_as_a_plain_mallow_with_no_effect(special):
    game = table(f"{special} chocolate gram", sticks={"1a": stick(3)})
    play(game, f"roast {special} mallow", "swap mallow")
    assert game.to_act == 1
    assert loaded(game) == {"0a": stick(1, f"{special} mallow"), "1a": stick(3)}
    assert at(game, "guarded") == []
    assert play(game, "end", "smore a").scores() == [2, 0]


def test_a_swap_is_of_one_to_three_cards_of_any_kind():
    assert offered(table("gram"), "swap") == {
        "swap gram",
        "swap mallow",
        "swap gram mallow",
        "swap mallow mallow",
        "swap gram mallow mallow",
        f"swap {TRIPLE}",
    }


def test_a_swap_draws_as_many_as_it_discards_even_into_a_short_hand():
    game = table("gram chocolate", deck="blaze zippy frosty mallow")
    play(game, f"roast {TRIPLE}", "swap chocolate gram")
    assert hand(game) == ["blaze", "mallow", "mallow", "zippy"]
    assert discards(game) == ["chocolate", "gram"]


@pytest.mark.parametrize("mallows", [1, 2, 3])
@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_a_smore_scores_mallows_times_level(mallows, level):
    game = table("chocolate gram", sticks={"0b": stick(level, "mallow " * mallows)}, scores=[4, 1])
    assert play(game, "smore b").scores() == [4 + mallows * level, 1]


def test_a_smore_discards_the_whole_stick_with_one_chocolate_and_one_gram():
    game = table("chocolate chocolate gram gram", sticks={"0a": stick(2, "blaze mallow mallow")})
    play(game, "smore a")
    assert discards(game) == ["blaze", "chocolate", "gram", "mallow", "mallow"]
    assert hand(game) == ["chocolate", "gram", "mallow", "mallow", "mallow"]
    assert loaded(game) == {}


@pytest.mark.parametrize("held", ["chocolate chocolate", "gram gram", ""])
def test_a_smore_needs_both_a_chocolate_and_a_gram(held):
    assert offered(table(held, sticks={"0a": stick(3)}), "smore") == set()


def test_mallows_need_a_turn_on_the_fire_before_a_smore():
    game = play(table("chocolate gram"), "roast mallow")
    assert offered(game, "smore") == set()
    assert offered(play(game, "end", "end"), "smore") == {"smore a"}


def test_a_stick_emptied_by_a_smore_can_be_loaded_in_the_same_turn():
    game = table("chocolate gram", sticks={"0a": stick(3), "0b": stick(1)})
    assert loaded(play(game, "smore a", "roast mallow")) == {"0a": stick(1), "0b": stick(2)}


def test_only_the_movers_sticks_rise_when_a_turn_ends():
    game = play(table(sticks={"0a": stick(1), "0b": stick(4), "1a": stick(2)}), "end")
    assert loaded(game) == {"0a": stick(2), "0b": stick(5), "1a": stick(2)}


def test_a_stick_that_would_pass_level_five_burns_and_is_discarded():
    game = play(table(sticks={"0a": stick(5, "mallow zippy"), "0b": stick(1)}), "end")
    assert loaded(game) == {"0b": stick(2)}
    assert discards(game) == ["mallow", "zippy"]
    assert game.scores() == [0, 0]
