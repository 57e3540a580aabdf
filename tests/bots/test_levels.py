import itertools
import pickle
import time

import pytest

import fireside
from fireside.bots import LEVELS
from tests.bots.positions import roof
from tests.conformance.tables import every_game, every_table, every_variant, play_bots, some_moments

TINY = 1e-5


def wins(name, better, worse, games):
    won = 0
    for number in range(games):
        rules = {"long_night": True} if name == "roast" else None
        bots = [fireside.make_bot(better, number), fireside.make_bot(worse, number)]
        game = fireside.new_game(name, 2, number // 2, rules)
        won += play_bots(game, bots[::-1] if number % 2 else bots).winners() == [number % 2]
    return won


@every_table
def test_the_rule_of_thumb_bots_play_whole_games_at_every_table(name, players):
    bots = [fireside.make_bot(LEVELS[1 + seat % 2], seat) for seat in range(players)]
    game = play_bots(fireside.new_game(name, players, seed=players), bots)
    assert game.ending.reason != "idle"


@every_variant
def test_every_bot_finds_a_legal_move_under_unusual_rules(name, rules):
    bots = [fireside.make_bot(level, seed=1, effort=TINY) for level in LEVELS]
    for game in some_moments(fireside.new_game(name, 3, seed=1, rules=rules), every=11):
        if not game.over:
            observation = game.observe(game.to_act)
            assert {bot.choose(observation) for bot in bots} <= set(game.legal_moves())


@every_game
@pytest.mark.parametrize("better", ["easy", "medium"])
def test_random_play_loses_to_the_rules_of_thumb(name, better):
    assert wins(name, better, "random", 6) == 6


@pytest.mark.parametrize(("name", "games"), [("roof", 10), ("roast", 40)])
def test_medium_beats_easy(name, games):
    assert wins(name, "medium", "easy", games) > games / 2


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_the_same_seed_and_observation_give_the_same_move(name, level):
    bot = fireside.make_bot(level, seed=4, effort=TINY)
    for game in some_moments(fireside.new_game(name, 2, seed=4), every=29):
        if not game.over:
            observation, before = game.observe(game.to_act), pickle.dumps(game)
            twin = pickle.loads(pickle.dumps(bot))
            assert bot.choose(observation) == bot.choose(observation) == twin.choose(observation)
            assert pickle.dumps(game) == before


def test_bots_with_other_seeds_make_other_random_moves():
    observation = fireside.new_game("roast", 2, seed=1).observe(0)
    assert len({fireside.make_bot("random", seed).choose(observation) for seed in range(20)}) > 10


def test_however_many_moves_a_turn_has_they_fit_in_its_time(monkeypatch):
    clock = itertools.count(step=0.004)
    monkeypatch.setattr(time, "monotonic", lambda: next(clock))
    game = roof(["bricks4", "drop1", "drop6", "wheel2", "wheel5", "logs6", "arrow4", "arrow6"])
    bot, spent = fireside.make_bot("hard", 1, effort=1000, turn_seconds=2.0), []
    while game.turn == 0:
        began = time.monotonic()
        game.play(bot.choose(game.observe(0)))
        spent.append(time.monotonic() - began)
    assert len(spent) > 6
    assert spent[0] == pytest.approx(0.5, abs=0.05)
    assert sum(spent) < 2.0


def test_with_no_time_left_hard_falls_back_on_its_rules_of_thumb():
    observation = fireside.new_game("roast", 2, seed=1).observe(0)
    hurried = fireside.make_bot("hard", 1, effort=1000, turn_seconds=0)
    assert hurried.choose(observation) == fireside.make_bot("hard", 1, effort=0).choose(observation)


def test_a_bot_refuses_an_observation_with_no_move_to_make():
    with pytest.raises(fireside.InputError, match="it is not your move"):
        fireside.make_bot("medium").choose(fireside.new_game("roof").observe(1))


@pytest.mark.parametrize(
    ("level", "message"), [("meduim", "did you mean 'medium'"), ("os:getcwd", "choose from")]
)
def test_an_unknown_level_is_refused(level, message):
    with pytest.raises(fireside.InputError, match=message):
        fireside.make_bot(level)


@pytest.mark.parametrize("name", ["roast", "roof"])
def test_with_no_effort_hard_moves_as_it_does_with_next_to_none(name):
    game = fireside.new_game(name, 3, seed=4)
    idle, barely = (fireside.make_bot("hard", 1, effort=effort) for effort in (0, 1e-9))
    while not game.over and game.move_count < 80:
        observation = game.observe(game.to_act)
        assert idle.choose(observation) is barely.choose(observation)
        game.play(idle.choose(observation))
