"""Every game at every player count, and ways to play through one."""

import random
from collections import Counter

import pytest

import fireside
from fireside import games
from fireside.games.roast.effects.special import EFFECTS

TABLES = [(name, players) for name in games.names() for players in games.find(name).player_counts]
every_table = pytest.mark.parametrize(("name", "players"), TABLES)
every_game = pytest.mark.parametrize("name", games.names())

# Rules that reach what the defaults seldom do: many reshuffles, thefts, gaps and odd numbers.
VARIANTS = [
    ("roast", {"long_night": True}),
    ("roast", {"packs": 1, "fires_to_end": 6, "cards.bandit.per_pack": 12}),
    (
        "roast",
        {
            "packs": 1,
            "fires_to_end": 4,
            "hand_size": 4,
            "sticks": 3,
            "stick_capacity": 2,
            "burn_level": 3,
            "cards.raccoon": {
                "per_pack": 8,
                "effects": {"steal": 2, "heat": 1, "knock": 1, "trade": True, "actions": 1},
            },
            "cards.owl": {"per_pack": 5, "effects": {"cool": 1, "scrounge": 2, "guard": True}},
        },
    ),
    ("roast", {"actions": 1, "swap_limit": 0, "sticks": 1, "burn_level": 1, "packs": 1}),
    ("roast", {"preset": "campout"}),
    ("roast", {"preset": "little"}),
    (
        "roast",
        {
            "preset": "campout",
            "packs": 1,
            "fires_to_end": 5,
            "hand_size": 4,
            "actions": 3,
            "bears_demand": {"gram": 2, "mallow": 1},
            "cards.bears.per_pack": 3,
            "cards.spooky.per_pack": 6,
            "cards.owl": {"per_pack": 4, "effects": {"block": True, "bonus": 3, "stall": 2}},
        },
    ),
    ("roof", {"open_piles": True}),
    ("roof", {"cross_gaps": True, "mixed_draws": False, "tiles_per_symbol": 3}),
    ("roof", {"card_values": [1, 2, 2, 9], "hand_limit": 3, "market_size": 1, "smallest_deck": 1}),
    ("roof", {"line_discards": 0, "chain_draws": 2, "draws": 3, "market_size": 0}),
    ("roof", {"line_discards": 3, "chain_draws": 0, "draws": 1, "idle_rounds": 4}),
]
# A deck rich in each effect, so that a new one is played without anyone adding it here.
EFFECT_VARIANTS = [
    ("roast", {"packs": 1, "cards.novel": {"per_pack": 12, "effects": {effect.key: amount}}})
    for effect in EFFECTS
    for amount in [effect.is_switch or 3]
]
every_variant = pytest.mark.parametrize(("name", "rules"), VARIANTS + EFFECT_VARIANTS)
every_setup = pytest.mark.parametrize(
    ("name", "players", "rules"),
    [(name, players, None) for name, players in TABLES]
    + [(name, 3, rules) for name, rules in VARIANTS + EFFECT_VARIANTS],
)


def moments(game, seed=0):
    """Play at random, yielding the game before each move and once more at its end."""
    dice = random.Random(seed)
    while not game.over:
        yield game
        game.play(dice.choice(game.legal_moves()))
    yield game


def some_moments(game, every, seed=0):
    return (now for now in moments(game, seed) if now.move_count % every == 0 or now.over)


def by_verb(game, seed):
    """Play on, giving each verb an even chance, so that s'mores and chains come up too."""
    dice = random.Random(seed)
    while not game.over and game.move_count < 300:
        yield game
        verbs = {}
        for move in game.legal_moves():
            verbs.setdefault(str(move).split()[0], []).append(move)
        game.play(dice.choice(dice.choice(list(verbs.values()))))


def finished(game, seed=0):
    *_, game = moments(game, seed)
    return game


def components(position):
    """How many there are of every card and tile in a position, wherever they lie."""

    def names(data):
        if isinstance(data, str):
            yield data
        elif isinstance(data, list | dict):
            for item in data.values() if isinstance(data, dict) else data:
                yield from names(item)

    places = {k: v for k, v in position.items() if k not in ("game", "rules", "pending")}
    return Counter(names(places))


def play_bots(game, bots):
    while not game.over:
        game.play(bots[game.to_act].choose(game.observe(game.to_act)))
    return game


def refusal(game, move):
    with pytest.raises(fireside.IllegalMove) as refused:
        game.play(move)
    return str(refused.value)
