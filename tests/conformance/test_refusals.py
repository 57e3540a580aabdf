"""A move is on offer exactly when it has no obstacle, and a refusal is that obstacle's sentence."""

import random
import re
import sys
from functools import cache

import fireside
from fireside import games
from fireside.core.play.moves import Obstacle
from tests.conformance.tables import (
    EFFECT_VARIANTS,
    VARIANTS,
    by_verb,
    every_game,
    every_setup,
    refusal,
)


@cache
def shape(obstacle):
    """Its sentence, with something said for each blank."""
    something = r"(?!nothing|None|-1)\\S.*"
    return re.compile(re.sub(r"\\\{\w+\\\}", something, re.escape(obstacle.sentence)))


@every_setup
def test_a_move_is_on_offer_exactly_when_it_has_no_obstacle(name, players, rules):
    for game in by_verb(fireside.new_game(name, players, seed=6, rules=rules), 6):
        if game.move_count % 7 == 0:
            free = [move for move in game.all_moves() if game._state.obstacle(move.index) is None]
            assert set(free) == set(game.legal_moves())


@every_setup
def test_a_refusal_is_the_sentence_of_the_obstacle_and_changes_nothing(name, players, rules):
    dice = random.Random(6)
    for game in by_verb(fireside.new_game(name, players, seed=6, rules=rules), 7):
        if game.move_count % 19 == 0:
            before = (game.position(), game.move_count)
            for move in dice.sample(game.all_moves(), 25):
                if obstacle := game._state.obstacle(move.index):
                    assert shape(obstacle).fullmatch(refusal(game, move))
            assert (game.position(), game.move_count) == before


@every_game
def test_every_obstacle_is_met_and_worded(name):
    met = set()
    setups = [rules for game, rules in VARIANTS + SCARCE + EFFECT_VARIANTS if game == name]
    for seed, rules in enumerate(setups):
        for game in by_verb(fireside.new_game(name, 3, seed, rules), seed):
            seen = game.observe(game.to_act)
            for move in game.all_moves():
                obstacle = game._state.obstacle(move.index)
                if obstacle and obstacle not in met:
                    assert shape(obstacle).fullmatch(seen.why_not(move))
                    met.add(obstacle)
    assert {each.sentence for each in declared(games.find(name)) - met} == set()


# Rules under which hands, stacks and the deck run out.
SCARCE = [
    ("roast", {"hand_size": 2, "cards.bandit": {"per_pack": 30, "effects": {"steal": 2}}}),
    ("roast", {"cards.ranger.per_pack": 20, "cards.blaze.per_pack": 20, "long_night": True}),
    ("roof", {"tiles_per_symbol": 2}),
    ("roof", {"card_values": [1], "draws": 3}),
]


def declared(box):
    modules = [module for name, module in sys.modules.items() if name.startswith(box.package)]
    values = [value for module in modules for value in vars(module).values()]
    values += [each for value in values if isinstance(value, dict) for each in value.values()]
    return {value for value in values if isinstance(value, Obstacle)}
