"""Each number in the rules file changes play, and new special mallows need no code."""

import random
from collections import Counter
from itertools import combinations

import pytest

import fireside
from fireside.core.play.cards import Cards
from fireside.core.play.vectors import Numbers, vector
from fireside.games.roast.components.lists import CardLists
from tests.games.moves import at, discards, hand, offered, play, refusal, told
from tests.games.roast.table import loaded, stick, table


def wizard(**effects):
    return {"cards": {"wizard": {"per_pack": 1, "effects": effects}}}


def test_hand_size_sets_the_deal_and_the_opening_draw():
    game = fireside.new_game("roast", 3, 1, {"hand_size": 4})
    assert [len(cards) for cards in at(game, "hands")] == [4, 4, 4]
    assert len(hand(table("gram", fill=0, rules={"hand_size": 9}))) == 9


@pytest.mark.parametrize("actions", [1, 3])
def test_actions_sets_the_length_of_a_turn(actions):
    game = table(rules={"actions": actions})
    assert [play(game, "swap mallow").turn for _ in range(actions)] == [0] * (actions - 1) + [1]


@pytest.mark.parametrize("sticks", [1, 4])
def test_sticks_sets_how_many_can_be_loaded(sticks):
    position = table().position() | {
        "sticks": [[None] * sticks] * 2,
        "rules": {"sticks": sticks, "actions": 9},
    }
    del position["pending"]
    game = play(fireside.from_position(position), *["roast mallow"] * sticks)
    assert sorted(loaded(game)) == ["0a", "0b", "0c", "0d"][:sticks]
    assert offered(game, "roast") == set()


@pytest.mark.parametrize("most", [1, 5])
def test_stick_capacity_sets_the_most_mallows_on_a_stick(most):
    assert len(offered(table(rules={"stick_capacity": most}), "roast")) == most


@pytest.mark.parametrize("most", [0, 1, 5])
def test_swap_limit_sets_the_most_cards_in_a_swap(most):
    assert len(offered(table(rules={"swap_limit": most}), "swap")) == most


def test_burn_level_sets_the_best_level_and_where_a_stick_burns():
    game = table("chocolate gram", sticks={"0a": stick(7), "0b": stick(6)}, rules={"burn_level": 7})
    assert loaded(play(game, "end")) == {"0b": stick(7)}
    assert play(game, "end", "smore b").scores() == [7, 0]


def test_idle_rounds_sets_how_long_a_table_may_stall():
    game = table(players=3, rules={"idle_rounds": 1})
    assert [play(game, "end").over for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize("setting", [2, {"2": 2}])
def test_fires_to_end_is_one_number_or_one_for_each_table(setting):
    game = table(deck="fire mallow fire", rules={"fires_to_end": setting})
    assert [play(game, "swap mallow").over for _ in range(2)] == [False, True]


def test_a_real_box_is_one_pack_with_its_own_counts():
    counts = {"mallow": {"per_pack": 40}, "bandit": {"per_pack": 0}, "zippy": {"extra": 3}}
    game = fireside.new_game("roast", 4, 1, {"packs": 1, "cards": counts})
    cards = Counter(sum(at(game, "hands"), at(game, "deck")))
    assert [cards[key] for key in ("mallow", "bandit", "zippy", "gram")] == [40, 0, 5, 10]


def test_a_renamed_card_is_shown_and_typed_by_its_new_name_but_keeps_its_key():
    game = table("zippy", rules={"cards.zippy.name": "Sugar Rush"})
    assert game.observe(0).legend()["cards"]["zippy"]["name"] == "Sugar Rush"
    assert told(play(game, "use sugar rush"), 1)[0] == "Ann used Sugar Rush."
    assert str(game.history()[0]) == "use zippy"


def test_a_default_special_can_be_given_another_amount():
    game = table("blaze", sticks={"1a": stick(1)}, rules={"cards.blaze.effects.heat": 3})
    assert loaded(play(game, "use blaze 1a")) == {"1a": stick(4)}


def test_new_effects_replace_a_cards_old_ones():
    game = table("blaze", sticks={"1a": stick(1)}, rules={"cards.blaze.effects": {"actions": 1}})
    assert offered(game, "use") == {"use blaze"}


def test_a_new_special_roasts_like_any_mallow():
    game = play(table("wizard", rules=wizard(actions=1)), "roast wizard mallow")
    assert loaded(game) == {"0a": stick(0, "mallow wizard")}


def test_a_special_with_no_effects_is_only_a_mallow():
    game = table("wizard", rules=wizard())
    assert "roast wizard" in offered(game)
    assert refusal(game, "use wizard") == "Wizard has no effect to use"


@pytest.mark.parametrize(("held", "taken"), [(5, 3), (2, 2)])
def test_steal_takes_its_amount_or_all_there_is(held, taken):
    game = table("wizard " + "mallow " * 6, "gram " * held, fill=0, rules=wizard(steal=3))
    assert hand(play(game, "use wizard 1")).count("gram") == taken


def test_cool_lowers_by_its_amount():
    game = table("wizard", sticks={"0a": stick(5)}, rules=wizard(cool=3))
    assert loaded(play(game, "use wizard 0a")) == {"0a": stick(2)}


@pytest.mark.parametrize(("amount", "left"), [(2, {"1a": stick(2)}), (9, {})])
def test_knock_discards_its_amount_or_all_there_is(amount, left):
    game = table("wizard", sticks={"1a": stick(2, "mallow " * 3)}, rules=wizard(knock=amount))
    assert loaded(play(game, "use wizard 1a")) == left


@pytest.mark.parametrize(("lying", "taken"), [(3, 2), (1, 1)])
def test_scrounge_takes_its_amount_of_one_food_or_all_there_is(lying, taken):
    game = table("wizard", discards="chocolate " + "gram " * lying, rules=wizard(scrounge=2))
    assert hand(play(game, "use wizard gram")) == ["gram"] * taken + ["mallow"] * 6


def test_actions_gains_its_amount():
    game = play(table("wizard", rules=wizard(actions=4)), "use wizard")
    assert game.observe(0).to_dict()["actions_left"] == 5


def test_a_cards_effects_share_one_target():
    sticks = {"0a": stick(1), "2b": stick(1)}
    game = table("wizard", "", "gram " * 7, players=3, sticks=sticks, rules=wizard(steal=1, heat=1))
    assert offered(game, "use") == {"use wizard 2b"}
    play(game, "use wizard 2b")
    assert ("gram" in hand(game), loaded(game)["2b"]) == (True, stick(2))


def test_one_card_may_have_every_effect_and_they_are_done_in_order():
    effects = {"steal": 1, "heat": 1, "knock": 1, "scrounge": 1, "actions": 1}
    sticks = {"0b": stick(1, "zippy"), "1a": stick(2, "mallow mallow")}
    rules = wizard(**effects, trade=True, guard=True)
    game = play(
        table("wizard", sticks=sticks, discards="gram", rules=rules), "use wizard b 1a gram"
    )
    kinds = [event.kind for event in game.events(0)]
    assert kinds[1:] == ["use", "steal", "heat", "knock", "trade", "scrounge", "actions", "guard"]
    assert loaded(game) == {"0b": stick(3), "1a": stick(1, "zippy")}


def test_a_stick_that_one_effect_has_emptied_is_not_traded():
    sticks = {"0a": stick(1, "zippy"), "1a": stick(5)}
    game = table("wizard", sticks=sticks, rules=wizard(heat=1, knock=1, trade=True))
    assert loaded(play(game, "use wizard a 1a")) == {"0a": stick(1, "zippy")}
    assert discards(game) == ["mallow", "wizard"]


def test_a_card_can_be_used_only_if_each_of_its_effects_can():
    assert offered(table("wizard", rules=wizard(actions=2, scrounge=1)), "use") == set()


def test_a_new_specials_text_is_written_from_its_effects():
    legend = table(rules=wizard(steal=2, heat=1)).observe(None).legend()
    assert legend["cards"]["wizard"]["text"] == (
        "Take 2 random cards from a rival. Raise one of their sticks by 1 level. It may burn!"
    )


@pytest.mark.parametrize("longest", [0, 1, 3, 5])
def test_a_hand_of_any_size_makes_each_of_its_lists_once_in_dictionary_order(longest):
    listed, dice = [0, 2, 3, 5, 6], random.Random(longest)
    lists = CardLists(7, listed, longest)
    for size in [*range(13)] * 4:
        held = sorted(dice.choices(range(7), k=size))
        cards = Cards(7, vector([held.count(c) for c in range(7)]), vector([size]), vector([]))
        moves = Numbers()
        moves.add(0)
        lists.add_within(cards, 0, 100, moves)
        usable = [card for card in held if card in listed]
        wanted = {each for n in range(longest) for each in combinations(usable, n + 1)}
        first, *found = moves.to_vec()
        assert first == 0 and [tuple(lists.cards[n - 100]) for n in found] == sorted(wanted)
