"""What the browser's table is told about a Roast position."""

import gc
import json
import random
import re

import pytest

import fireside
from fireside.games.roast.components.rules import RoastRules
from tests.games.moves import guide
from tests.games.roast.table import stick, table

THREE = "mallow mallow mallow"


def guide_to(game):
    return guide(game.observe(game.to_act))


def test_ending_the_turn_or_swapping_the_fixings_is_flagged_if_the_stick_could_be_scored():
    sticks = {"0a": stick(5, THREE)}
    game = table("chocolate gram", sticks=sticks)
    swaps = [str(move) for move in game.legal_moves() if str(move).startswith("swap")]
    wasteful = ["end", *(swap for swap in swaps if "chocolate" in swap or "gram" in swap)]
    assert guide_to(game)["burns"] == {move: ["a"] for move in wasteful}


@pytest.mark.parametrize(
    ("hand", "rules", "tries"),
    [
        ("chocolate", {}, {"swap"}),
        ("bandit ranger", {}, {"swap", "use bandit 1"}),
        ("chocolate scrounger", {}, {"swap", "use scrounger gram"}),
        ("trickster", {"actions": 1}, {"use trickster a 1a"}),
        ("zippy", {"actions": 1}, {"use zippy"}),
    ],
)
def test_with_no_fixings_giving_up_the_last_chance_of_a_rescue_is_flagged(hand, rules, tries):
    sticks = {"0a": stick(5, THREE), "1a": stick(1)}
    game = table(hand, sticks=sticks, rules=rules, discards="chocolate gram")
    unflagged = {str(move) for move in game.legal_moves()} - set(guide_to(game)["burns"])
    assert {"swap" if move.startswith("swap") else move for move in unflagged} == tries


@pytest.mark.parametrize("rules", [{"actions": 1}, {"swap_limit": 0}])
def test_a_stick_that_nothing_could_save_is_not_asked_about(rules):
    assert guide_to(table("chocolate ranger", sticks={"0a": stick(5)}, rules=rules))["burns"] == {}


def test_spending_the_only_fixings_on_another_stick_is_flagged():
    sticks = {"0a": stick(5, THREE), "0b": stick(1)}
    assert guide_to(table("chocolate gram", sticks=sticks))["burns"]["smore b"] == ["a"]
    plenty = table("chocolate chocolate gram gram", sticks=sticks)
    assert "smore b" not in guide_to(plenty)["burns"]


def test_trading_for_a_stick_that_cannot_be_scored_in_time_is_flagged():
    sticks, hand = {"0a": stick(1), "1b": stick(5, THREE)}, "trickster chocolate gram"
    assert guide_to(table(hand, sticks=sticks))["burns"] == {}
    flagged = {"use trickster a 1b": ["a"]}
    assert guide_to(table(hand, sticks=sticks, rules={"actions": 1}))["burns"] == flagged
    assert guide_to(table("trickster", sticks=sticks))["burns"] == flagged


def test_heating_your_own_stick_into_the_flames_is_flagged_with_no_fixings_too():
    game = table("blaze chocolate", sticks={"0a": stick(4)})
    assert guide_to(game)["burns"] == {"use blaze 0a": ["a"]}


def test_a_last_action_is_flagged_unless_it_saves_the_stick_or_gains_actions():
    game = table("chocolate gram frosty zippy", sticks={"0a": stick(5)}, rules={"actions": 1})
    safe = {str(move) for move in game.legal_moves()} - set(guide_to(game)["burns"])
    assert safe == {"smore a", "use frosty 0a", "use zippy"}


def test_heating_your_own_stick_into_the_flames_is_flagged():
    sticks = {"0a": stick(3), "0b": stick(4)}
    assert guide_to(table("chocolate gram blaze", sticks=sticks))["burns"] == {
        "use blaze 0b": ["b"]
    }
    last_action = table("chocolate gram blaze", sticks=sticks, rules={"actions": 1})
    assert guide_to(last_action)["burns"] == {"use blaze 0a": ["a"], "use blaze 0b": ["b"]}


def test_saving_the_better_of_two_sticks_about_to_burn_is_not_flagged():
    sticks = {"0a": stick(5), "0b": stick(5, THREE)}
    burns = guide_to(table("chocolate gram", sticks=sticks, rules={"actions": 1}))["burns"]
    assert burns["smore a"] == ["b"]
    assert "smore b" not in burns


@pytest.mark.parametrize(
    ("card", "fields", "reason"),
    [
        ("bandit", {"guarded": [1]}, "every rival is guarded"),
        ("clumsy", {"sticks": {"0a": stick(2)}}, "no stick that Clumsy can reach"),
        ("frosty", {"sticks": {"1b": stick(1)}}, "level 2 or more"),
        ("scrounger", {}, "nothing to take in the discards"),
        ("trickster", {"sticks": {"1a": stick(2)}}, "the stick that you give"),
    ],
)
def test_a_special_with_no_target_says_what_it_lacks(card, fields, reason):
    assert reason in guide_to(table(card, **fields))["specials"][card]["refusal"]


def test_a_special_lists_its_picks_in_order_and_why_others_are_refused():
    sticks = {"0a": stick(0), "0b": stick(2), "1a": stick(3), "2a": stick(3)}
    game = table("trickster", players=3, sticks=sticks, guarded=[2])
    special = guide_to(game)["specials"]["trickster"]
    own, rivals = special["refusals"]
    assert special["uses"] == {"use trickster b 1a": ["stick 0b", "stick 1a"]}
    assert own == {"stick 0a": game.observe(0).why_not("use trickster a 1a")}
    assert "guarded" in rivals["stick 2a"]


@pytest.mark.parametrize("players", [2, 8])
def test_the_guide_agrees_with_the_engine_throughout_a_game(players):
    game, chance = fireside.new_game("roast", players, 3, {"long_night": True}), random.Random(3)
    while not game.over:
        seen = game.observe(game.to_act)
        told = json.loads(json.dumps(guide(seen)))
        legal = [str(move) for move in seen.legal_moves()]
        uses = {move for each in told["specials"].values() for move in each.get("uses", ())}
        assert uses == {move for move in legal if move.startswith("use ")}
        for move, reason in told["refusals"].items():
            if move.startswith(("smore", "feed")):
                assert reason == re.sub("your stick .", "that stick", seen.why_not(move))
        for move, letters in told["burns"].items():
            trial = game.copy()
            trial.play(move)
            if trial.turn == trial.to_act == game.turn and "end" in map(str, trial.legal_moves()):
                trial.play("end")
            events = trial.events(game.move_count)
            burnt = {event.details["stick"] for event in events if event.kind == "burn"}
            # A swap may draw a card that ends the game, or bears that hold up the turn.
            interrupted = {"fire", "bears"} & {event.kind for event in events}
            assert interrupted or burnt >= set(letters)
        game.play(chance.choice(legal))


def test_guiding_many_sets_of_rules_keeps_only_a_few_alive():
    def alive():
        gc.collect()
        return sum(isinstance(thing, RoastRules) for thing in gc.get_objects())

    before = alive()
    for rounds in range(1, 51):
        rules = {"idle_rounds": rounds, "cards.zippy.per_pack": 200}
        guide(fireside.new_game("roast", 2, seed=1, rules=rules).observe(0))
    assert alive() <= before + 16


def test_a_last_action_may_be_taken_back_unless_it_reveals_a_card_or_is_not_the_last():
    hand, sticks = "bandit zippy ranger chocolate gram", {"0a": stick(2)}
    assert guide_to(table(hand, sticks=sticks))["last_actions"] == []
    last = guide_to(table(hand, sticks=sticks, rules={"actions": 1}))["last_actions"]
    assert [move for move in last if not move.startswith("roast")] == ["smore a", "use ranger"]
    assert "roast zippy" in last


def test_a_stick_that_frosty_could_save_is_flagged_once_it_is_too_late_to():
    burns = guide_to(table("frosty", sticks={"0a": stick(5)}))["burns"]
    assert {move for move in burns if "frosty" not in move} == {"end"}
    assert "swap frosty" in burns
    assert "use frosty 0a" not in burns


@pytest.mark.parametrize("loot", ["chocolate", "mallow"])
def test_a_warning_does_not_count_on_what_a_theft_would_bring(loot):
    rules = {"cards.trickster.effects": {"steal": 1, "trade": True}, "hand_size": 2}
    position = table(
        "trickster gram", sticks={"0a": stick(1), "1a": stick(5)}, rules=rules
    ).position()
    position |= {"hands": [["trickster", "gram"], [loot]], "deck": ["zippy"]}
    assert guide_to(fireside.from_position(position))["burns"] == {"use trickster a 1a": ["a"]}
