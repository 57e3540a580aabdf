"""The network, its file, and where `expert` uses it."""

import math
import random
import zlib
from importlib.resources import files
from pathlib import Path

import numpy as np
import pytest

import fireside
from fireside import games
from fireside.bots.levels import guide_for, plan_search_for
from fireside.core.game import state_for
from fireside.core.play.vectors import Numbers
from fireside.neural.network import Evaluator, Network
from fireside.neural.network_file import read_network, write_network
from tests.bots.positions import FIXINGS, last_line, stick
from tests.conformance.tables import some_moments

ROWS, WIDE, NARROW = 40, 12, 6
FIRST_VERSION = Path(__file__).parent / "fixtures" / "weights-v1.network"
TRAINED = [("roof", {}), ("roast", {}), *[("roast", {"preset": p}) for p in ("campout", "little")]]
every_network = pytest.mark.parametrize(("name", "rules"), TRAINED)


def weights(dice):
    def some(count, most):
        return [dice.randint(-most, most) for _ in range(count)]

    return some((ROWS + 1) * WIDE, 2500), some((WIDE + 1) * NARROW, 200), some(NARROW + 1, 900)


def plain_rating(first, second, third, rows):
    first, second = np.reshape(first, (-1, WIDE)), np.reshape(second, (-1, NARROW))
    levels = np.clip(first[[*rows, -1]].sum(axis=0) // 16, 0, 255)
    narrow = np.maximum(np.append((levels**2 + 64) // 128, 64) @ second, 0)
    return np.append(narrow, 64 * 128) @ third / (64 * 128 * 1024)


@pytest.mark.parametrize("seed", range(5))
def test_a_network_read_from_its_file_rates_as_plain_arithmetic_does(seed):
    dice = random.Random(seed)
    matrices = weights(dice)
    evaluator = Evaluator(read_network(write_network(*matrices)))
    for _ in range(50):
        rows, features = dice.choices(range(ROWS), k=7), Numbers()
        for row in rows:
            features.add(row)
        assert evaluator.rate(features) == plain_rating(*matrices, rows)


def test_a_file_of_another_version_and_weights_that_would_overflow_are_refused():
    first, second, third = weights(random.Random(0))
    with pytest.raises(ValueError, match="is version 12, and the newest is 2"):
        read_network(write_network(first, second, third).replace(b"network 2", b"network 12", 1))
    with pytest.raises(ValueError, match="must begin with"):
        read_network(b"weights")
    with pytest.raises(ValueError, match="too large"):
        Network(first, [400] * len(second), third)


def test_a_network_of_version_1_still_rates_as_it_did():
    evaluator, features = Evaluator(read_network(FIRST_VERSION.read_bytes())), Numbers()
    for row in range(0, ROWS, 6):
        features.add(row)
    assert evaluator.rate(features) == -2.8481366634368896


@pytest.mark.parametrize(
    ("name", "players", "rules", "is_guided"),
    [
        ("roof", 5, {"cross_gaps": True, "open_piles": True}, True),
        ("roast", 2, {"long_night": True, "title": "Ours"}, True),
        ("roast", 8, {"preset": "campout", "finish_round": False}, True),
        ("roast", 3, {"preset": "little"}, True),
        ("roof", 2, {"hand_limit": 7}, False),
        ("roast", 2, {"preset": "empty"}, False),
        ("roast", 2, {"preset": "campout", "cards.blaze.per_pack": 1}, False),
    ],
)
def test_expert_plans_at_every_table_and_a_network_guides_it_in_the_presets(
    name, players, rules, is_guided
):
    game = fireside.new_game(name, players, seed=2, rules=rules)
    assert (guide_for(game.observe(0)) is not None) == is_guided
    expert = fireside.make_bot("expert", 1, effort=1e-3)
    for _ in range(8):
        game.play(expert.choose(game.observe(game.to_act)))


@pytest.mark.parametrize("name", games.names())
def test_every_preset_on_offer_has_a_network_and_there_is_no_other(name):
    box = games.find(name)
    folder = files(games.hooks(box).strategies.package)
    stored = {each.name for each in folder.iterdir() if each.name.endswith(".network")}
    assert stored == {f"{each.key}.network" for each in box.presets if each.offered}


@pytest.mark.parametrize(
    ("name", "rules", "checksum"),
    [
        ("roof", {}, 2718975293),
        ("roast", {}, 3856555286),
        ("roast", {"preset": "campout"}, 1000043737),
        ("roast", {"preset": "little"}, 3193969225),
    ],
)
def test_the_features_are_those_that_the_networks_were_trained_on(name, rules, checksum):
    """If they are meant to change, train again and put the new checksum here."""
    game = fireside.new_game(name, 3, seed=5, rules=rules)
    strategy, inputs = games.hooks(game.box).strategies.network_strategy(game.edition), []
    for now in some_moments(game, every=5):
        before = now.position()
        for move in now.legal_moves()[:12]:
            strategy.read(state_for(now, now.to_act), move.index)
            inputs.append(list(strategy.features.rows.to_vec()))
        assert now.position() == before
    assert len(set(map(len, inputs))) == 1
    assert zlib.crc32(repr(inputs).encode()) == checksum


@pytest.mark.parametrize("rules", [{}, {"preset": "campout"}])
def test_expert_scores_a_stick_that_is_about_to_burn(rules):
    position = fireside.new_game("roast", 2, seed=1, rules=rules).position()
    for card in [*FIXINGS, *["mallow"] * 3]:
        position["deck"].remove(card)
    position["hands"][0][:2] = FIXINGS
    position["sticks"][0][0] = stick(3, 5)
    game, bot = fireside.from_position(position), fireside.make_bot("expert", 1, effort=0)
    while game.turn == 0:
        game.play(bot.choose(game.observe(game.to_act)))
    assert game.scores()[0] >= 15


def test_a_race_stops_at_its_budget_and_a_small_budget_buys_none():
    seen = fireside.new_game("roast", 2, seed=1, rules={"long_night": True}).observe(0)
    short, long = (plan_search_for(seen, 1) for _ in range(2))
    least = short.least_budget
    short.plan((least - 1) / short.budget, math.inf)
    long.plan(least / long.budget, math.inf)
    assert short.work == 0 < short.spent()
    assert 0 < long.work < long.spent() < 2 * least


@every_network
def test_with_no_time_left_expert_still_moves(name, rules):
    seen = fireside.new_game(name, 2, seed=1, rules=rules).observe(0)
    hurried = fireside.make_bot("expert", 1, effort=1000, turn_seconds=0)
    assert hurried.choose(seen) in seen.legal_moves()


def test_in_roof_it_will_not_end_its_turn_with_a_line_once_the_table_has_long_been_idle():
    game, medium = fireside.new_game("roof", 2, seed=1), fireside.make_bot("medium", 1)
    end = game.edition.read_move("end")

    def considered():
        seen = game.observe(game.to_act)
        return guide_for(seen).shortlist(seen.knowledge.state)

    kept_waiting = []
    while len(kept_waiting) < 2 or kept_waiting[-1]:
        if end not in game.legal_moves():
            game.play(medium.choose(game.observe(game.to_act)))
            continue
        if len(game.legal_moves()) > 1:
            kept_waiting.append(end.index in considered())
        game.play(end)
    assert kept_waiting[0]
    assert not game.over


def test_with_no_network_it_waits_for_a_better_line_in_roof():
    """Played out to the end of the game, waiting gains about a point over the best line."""
    game = fireside.new_game("roof", 2, seed=643, rules={"hand_limit": 6, "market_size": 5})
    for draws in ("hammers6 deck", "bricks3 deck", "deck deck", "deck hammers2", "wheel5 deck"):
        for draw in draws.split():
            game.play(f"draw {draw}")
        game.play("end")
    game.play("draw deck")
    game.play("draw deck")
    seen = game.observe(game.to_act)
    chosen = [fireside.make_bot("expert", seed, effort=0.3).choose(seen) for seed in range(3)]
    assert list(map(str, chosen)).count("end") >= 2


def test_in_the_last_turn_one_sure_point_outweighs_the_rules_of_thumb():
    """They would keep the 5, though a third 1 completes a set that is worth 5 more."""
    position = last_line(["bricks5", *["drop1"] * 3]).position()
    position["house"]["g6"][0] = position["yard"]["h6"] = "drop"
    game = fireside.from_position(position | {"rules": {"line_discards": 1}})
    game.play("line e6 h6")
    bot = fireside.make_bot("expert", 1)
    while not game.over:
        game.play(bot.choose(game.observe(0)))
    assert game.scores()[0] == 8


def test_in_the_last_round_playouts_reach_the_real_score_and_need_no_network():
    game = fireside.new_game("roast", 2, seed=2, rules={"preset": "campout"})
    medium, found = fireside.make_bot("medium", 1), set()
    while not game.over:
        seen = game.observe(game.to_act)
        found.add((seen.to_dict()["in_last_round"], guide_for(seen) is None))
        game.play(medium.choose(seen))
    assert found == {(False, False), (True, True)}
