import pickle
from collections import Counter

import pytest

import fireside
from benchmarks.bots.habit_measures import count_habits
from fireside import games
from fireside.bots.campers import CAMPER_LEVELS, CAMPERS
from fireside.bots.levels import rules_of_thumb, search_for
from fireside.bots.search import Candidate
from fireside.lab.playing.entrants import make_entrant
from tests.conformance.tables import every_game, every_variant, play_bots, some_moments
from tests.games.roast.table import stick, table


def choice(game, bot, effort=0.0):
    return str(fireside.make_bot(bot, 1, effort=effort).choose(game.observe(game.to_act)))


@every_game
def test_each_camper_has_a_habit_and_its_numbers(name):
    box = games.find(name)
    strategies = games.hooks(box).strategies
    numbers = strategies.habit_numbers
    assert [*strategies.habits] == [*numbers["points"]] == [*CAMPERS]
    assert all(tuple(each) == CAMPER_LEVELS for each in numbers["points"].values())
    assert set(numbers["handicap"]) == {preset.key for preset in box.presets if preset.offered}
    assert all([*each] == [*CAMPERS] for each in numbers["handicap"].values())


@every_variant
def test_campers_find_legal_moves_under_unusual_rules_and_keep_no_state(name, rules):
    moments = some_moments(fireside.new_game(name, 3, seed=1, rules=rules), every=23)
    for number, game in zip(range(8), moments, strict=False):
        for place, camper in enumerate([] if game.over else CAMPERS):
            # `expert` is slow in plain Python, so it has just one camper a moment.
            level = "expert" if place == number else CAMPER_LEVELS[(number + place) % 3]
            bot = fireside.make_bot(level, 1, effort=0, camper=camper)
            observation = game.observe(game.to_act)
            move = bot.choose(observation)
            assert move in game.legal_moves()
            assert level == "expert" or move == pickle.loads(pickle.dumps(bot)).choose(observation)


@pytest.mark.parametrize(
    ("name", "rules", "deals"), [("roast", {"preset": "campout"}, 8), ("roof", None, 8)]
)
def test_each_habit_shows_beside_the_other_bots(name, rules, deals):
    campers, did, could = [*CAMPERS], Counter(), Counter()
    for seated in (campers[:3], campers[3:6], [*campers[6:], None]):
        bots = [fireside.make_bot("medium", 1, camper=camper) for camper in seated]
        for seed in range(deals):
            game = play_bots(fireside.new_game(name, 3, seed, rules), bots)
            for (seat, habit), (times, out_of) in count_habits(game).items():
                did[habit, seated[seat] == habit] += times
                could[habit, seated[seat] == habit] += out_of
    for camper in campers:
        own, others = (did[camper, is_own] / could[camper, is_own] for is_own in (True, False))
        # Kindle's measure in Roast is of tricks, so less is the habit.
        assert own < others if (name, camper) == ("roast", "kindle") else own > others, camper


@pytest.mark.parametrize("level", CAMPER_LEVELS[1:])
@pytest.mark.parametrize("culprit", [1, 2])
def test_flint_pays_back_whichever_rival_played_the_trick(level, culprit):
    hands = ["clumsy", "", ""]
    hands[culprit] = "blaze"
    sticks = {f"{seat}{letter}": stick(1, "mallow mallow") for seat in range(3) for letter in "ab"}
    # The culprit's sticks toast once more before Flint's turn, and so must the bystander's.
    sticks |= {f"{3 - culprit}{letter}": stick(culprit, "mallow mallow") for letter in "ab"}
    # Not a preset's own rules, so that no network has a taste of its own in victims.
    game = table(*hands, players=3, sticks=sticks, turn=culprit, rules={"hand_size": 6}, fill=6)
    game.play("use blaze 0a")
    while game.to_act != 0:
        game.play("end")
    assert choice(game, f"{level}-flint").startswith(f"use clumsy {culprit}")


def test_a_bonus_counts_in_every_world_so_no_length_of_search_outweighs_it():
    observation = table("chocolate gram", sticks={"0a": stick(3)}).observe(0)
    move = observation.legal_moves()[0].index
    plain, liked = Candidate((move,), 0.0), Candidate((move,), 0.0, bonus=2.0)
    search = search_for(observation, 1)
    search.turns = 1
    search.run([plain, liked], 4, float("inf"))
    assert liked.mean() - plain.mean() == pytest.approx(2.0)


def test_a_bonus_counts_before_any_world_so_a_short_search_does_not_drown_it():
    observation = table("mallow mallow chocolate gram", sticks={"0a": stick(3)}).observe(0)
    rules = rules_of_thumb(observation)
    ratings = rules.ratings(observation.knowledge.state)
    first, second, *_ = rules.shortlist(observation.knowledge.state)
    # Too small to change their order.
    bonus = min(2.0, 0.9 * (ratings[first] - ratings[second]))
    assert bonus > 1
    search = search_for(observation, 1, lambda _, move: bonus * (move == second))
    assert search.best(0, float("inf")) == second


def test_a_camper_is_named_with_a_level_or_beside_it():
    flint = fireside.make_bot("hard", 1, effort=0.5, camper="flint")
    assert fireside.make_bot(" Hard-Flint ", 1, effort=0.5) == flint
    assert make_entrant("hard-flint@effort=0.5", 1, 1.0) == flint


@pytest.mark.parametrize(
    ("level", "camper", "fault"),
    [
        ("hard-flimt", None, "unknown camper 'flimt'.*flint"),
        ("hard-", None, "unknown camper"),
        ("easy", 3, "unknown camper"),
        ("flint", None, "needs a level, as in 'medium-flint'"),
        ("random", "ash", "level is one of easy, medium, hard, expert"),
        ("hard-ash", "twig", "names a camper already"),
    ],
)
def test_a_camper_that_cannot_be_made_is_explained(level, camper, fault):
    with pytest.raises(fireside.InputError, match=fault):
        fireside.make_bot(level, camper=camper)
