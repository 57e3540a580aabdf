import pytest

from tests.games.moves import at, discards, hand, offered, play
from tests.games.roast.table import loaded, stick, table

USES = ["bandit 1", "blaze 1a", "clumsy 1a", "frosty 1a", "ranger", "scrounger gram"]


@pytest.mark.parametrize("use", [*USES, "trickster a 1a"])
def test_using_a_special_discards_it_and_costs_one_action(use):
    card = use.split()[0]
    game = table(card, sticks={"0a": stick(1), "1a": stick(2)}, discards="gram")
    assert play(game, f"use {use}").to_act == 0
    assert card in discards(game)
    assert card not in hand(game)
    assert play(game, "swap mallow").to_act == 1


def test_plain_cards_have_no_use():
    assert offered(table("chocolate gram", sticks={"1a": stick(2)}), "use") == set()


def test_a_special_with_no_target_cannot_be_used():
    game = table("bandit blaze clumsy frosty scrounger trickster", deck="", fill=0)
    assert offered(game, "use") == set()


def test_bandit_moves_one_card_from_a_rivals_hand_to_yours():
    game = play(table("bandit", "gram " * 7), "use bandit 1")
    assert hand(game) == ["gram"] + ["mallow"] * 6
    assert hand(game, 1) == ["gram"] * 6


def test_bandit_takes_each_card_of_the_hand_with_equal_chance():
    games = [table("bandit", "gram chocolate chocolate", seed=seed) for seed in range(280)]
    hands = [hand(play(game, "use bandit 1")) for game in games]
    assert 22 <= sum("gram" in cards for cards in hands) <= 58
    assert 58 <= sum("chocolate" in cards for cards in hands) <= 102


def test_bandit_needs_a_rival_who_holds_a_card():
    game = table("bandit", "", "gram", players=3, fill=0)
    assert offered(game, "use") == {"use bandit 2"}


def test_only_the_thief_and_the_victim_see_what_bandit_took():
    game = play(table("bandit", "gram " * 7, players=3), "use bandit 1")

    def saw(seat):
        return any("gram" in event.cards for event in game.observe(seat).events(0))

    assert [saw(0), saw(1), saw(2), saw(None)] == [True, True, False, False]


@pytest.mark.parametrize("target", ["0a", "1b"])
def test_blaze_raises_anyones_stick_by_two(target):
    game = play(table("blaze", sticks={target: stick(3)}), f"use blaze {target}")
    assert loaded(game) == {target: stick(5)}


def test_blaze_needs_a_stick_at_level_one_or_more():
    game = play(table("blaze", sticks={"1b": stick(1)}), "roast mallow")
    assert offered(game, "use") == {"use blaze 1b"}


@pytest.mark.parametrize("level", [4, 5])
def test_blaze_burns_a_stick_at_once_past_level_five(level):
    game = play(table("blaze", sticks={"1a": stick(level, "mallow zippy")}), "use blaze 1a")
    assert loaded(game) == {}
    assert discards(game) == ["blaze", "mallow", "zippy"]


@pytest.mark.parametrize("target", ["0b", "1a"])
@pytest.mark.parametrize(("before", "after"), [(5, 3), (4, 2), (3, 1), (2, 1)])
def test_frosty_lowers_anyones_stick_by_two_but_not_below_one(target, before, after):
    game = play(table("frosty", sticks={target: stick(before)}), f"use frosty {target}")
    assert loaded(game) == {target: stick(after)}


def test_frosty_needs_a_stick_at_level_two_or_more():
    game = table("frosty", sticks={"0a": stick(1), "1a": stick(1), "1b": stick(2)})
    assert offered(game, "use") == {"use frosty 1b"}


def test_clumsy_discards_one_mallow_and_leaves_the_rest_at_their_level():
    game = play(table("clumsy", sticks={"1a": stick(4, "mallow " * 3)}), "use clumsy 1a")
    assert loaded(game) == {"1a": stick(4, "mallow mallow")}
    assert discards(game) == ["clumsy", "mallow"]


def test_clumsy_empties_a_stick_of_one():
    game = play(table("clumsy", sticks={"1a": stick(4, "zippy")}), "use clumsy 1a")
    assert at(game, "sticks")[1] == [None, None]
    assert loaded(play(game, "end", "roast mallow")) == {"1a": stick(0)}


def test_clumsy_is_only_for_a_rivals_stick():
    game = table("clumsy", sticks={"0a": stick(2), "1b": stick(1)})
    assert offered(game, "use") == {"use clumsy 1b"}


@pytest.mark.parametrize(("taken", "left"), [("gram", "chocolate"), ("chocolate", "gram")])
def test_scrounger_takes_a_chocolate_or_a_gram_from_the_discards(taken, left):
    game = play(table("scrounger", discards="chocolate gram"), f"use scrounger {taken}")
    assert hand(game) == [taken] + ["mallow"] * 6
    assert discards(game) == [left, "scrounger"]


def test_scrounger_takes_nothing_else():
    game = table("scrounger", discards="gram mallow zippy bears")
    assert offered(game, "use") == {"use scrounger gram"}


@pytest.mark.parametrize("moves", [["use zippy", "swap mallow"], ["swap mallow", "use zippy"]])
def test_zippy_gains_two_actions_even_as_the_last_action(moves):
    game = play(table("zippy"), *moves, "swap mallow")
    assert game.to_act == 0
    assert play(game, "swap mallow").to_act == 1
    assert "zippy" in discards(game)


def test_zippys_add_up():
    game = play(table("zippy zippy"), "use zippy", "use zippy")
    assert [play(game, "swap mallow").to_act for _ in range(4)] == [0, 0, 0, 1]


def test_zippys_actions_do_not_outlast_the_turn():
    game = play(table("zippy"), "use zippy", "end")
    assert [play(game, "swap mallow").to_act for _ in range(4)] == [1, 0, 0, 1]


def test_ranger_keeps_rivals_from_targeting_you_or_your_sticks():
    sticks = {"0a": stick(2), "1a": stick(2)}
    game = table("ranger", "bandit blaze clumsy frosty trickster", sticks=sticks)
    assert offered(play(game, "use ranger", "end"), "use") == {"use blaze 1a", "use frosty 1a"}


def test_a_guarded_player_may_still_target_their_own_sticks_and_rivals():
    game = play(table("ranger blaze", sticks={"0a": stick(2), "1a": stick(2)}), "use ranger")
    assert offered(game, "use") == {"use blaze 0a", "use blaze 1a"}


def test_ranger_lasts_until_your_next_turn_begins():
    game = play(table("ranger", players=3), "use ranger")
    assert [at(play(game, "end"), "guarded") for _ in range(3)] == [[0], [0], []]


def test_ranger_cannot_be_used_while_already_guarded():
    game = play(table("ranger ranger"), "use ranger")
    assert offered(game, "use") == set()
    assert offered(play(game, "end", "end"), "use") == {"use ranger"}


def test_a_guarded_players_sticks_still_rise_and_burn():
    game = play(table("ranger", sticks={"0a": stick(5), "0b": stick(1)}), "use ranger", "end")
    assert loaded(game) == {"0b": stick(2)}


def test_trickster_exchanges_two_sticks_with_their_cards_and_levels():
    mine, theirs = stick(1, "zippy"), stick(4, "blaze mallow mallow")
    game = play(table("trickster", sticks={"0a": mine, "1b": theirs}), "use trickster a 1b")
    assert loaded(game) == {"0a": theirs, "1b": mine}


def test_trickster_needs_your_stick_and_a_rivals_both_at_level_one_or_more():
    game = play(table("trickster", sticks={"0a": stick(1), "1b": stick(1)}), "roast mallow")
    assert offered(game, "use") == {"use trickster a 1b"}
    game = table("trickster", sticks={"0a": stick(1), "0b": stick(2), "1b": stick(0)})
    assert offered(game, "use") == set()


def test_a_stick_won_by_trickster_can_be_scored_at_once():
    game = table("trickster chocolate gram", sticks={"0a": stick(1), "1a": stick(5, "mallow " * 3)})
    assert play(game, "use trickster a 1a", "smore a").scores() == [15, 0]
