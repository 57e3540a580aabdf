"""Seeded games at the edges of what a rules file may say, played in ways that drag them out."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import fireside
from fireside.games.roast.effects.special import EFFECTS

# For each key, its least and greatest values and an ordinary one.
ROAST: dict[str, list[Any]] = {
    "preset": ["classic", "campout"],
    "packs": [1, 1, 3, 12, 25],
    "fires_to_end": [3, 10, 10],
    "hand_size": [1, 5, 5, 20],
    "actions": [1, 2, 10],
    "sticks": [1, 2, 4],
    "stick_capacity": [1, 3, 5],
    "swap_limit": [0, 3, 3, 5],
    "burn_level": [1, 4, 20],
    "idle_rounds": [3, 100],
    "long_night": [False, True],
    "finish_round": [False, True],
}
ROOF: dict[str, list[Any]] = {
    "card_values": [[1, 2], [1, 2, 3, 4, 5, 6], [1] * 20, list(range(20))],
    "tiles_per_symbol": [1, 6, 6],
    "draws": [1, 2, 6],
    "market_size": [0, 4, 12],
    "market_limit": [0, 7, 1000],
    "hand_limit": [1, 7, 30],
    "line_discards": [0, 2, 4],
    "chain_draws": [0, 4],
    "smallest_deck": [1, 1, 10],
    "idle_rounds": [3, 100, 100],
    "cross_gaps": [False, True],
    "open_piles": [False, True],
}


def extreme_game(seed: int) -> fireside.Game:
    """Every fourth is Roof. Rules are drawn until some are accepted."""
    dice = random.Random(seed)
    name, choices, most = ("roof", ROOF, 5) if seed % 4 == 3 else ("roast", ROAST, 8)
    while True:
        rules = {key: dice.choice(values) for key, values in choices.items()}
        if name == "roast":
            rules |= _specials(dice, seed)
        with suppress(fireside.InputError):
            return fireside.new_game(name, dice.choice([2, 3, 4, most]), seed, rules)


def _specials(dice: random.Random, seed: int) -> dict[str, Any]:
    """Cards with each effect in turn and, as often as not, thieves and defences."""
    effect = EFFECTS[seed // 4 % len(EFFECTS)]
    kinds = [{effect.key: effect.is_switch or dice.choice([1, 20])}]
    if dice.random() < 0.6:
        kinds.append({"steal": dice.choice([1, 2, 20]), "actions": dice.choice([0, 1])})
    if dice.random() < 0.5:
        kinds.append({"block": True})
    return {
        f"cards.new{number}": {"per_pack": dice.choice([2, 8, 40]), "effects": effects}
        for number, effects in enumerate(kinds)
    }


def moments(game: fireside.Game, seed: int, moves: int) -> Iterator[fireside.Game]:
    """The game after each move: `medium`'s for a third of the seeds, and otherwise `dawdle`'s."""
    dice, bot = random.Random(seed), fireside.make_bot("medium", seed)
    while not game.over and game.move_count < moves:
        if seed // 4 % 3 == 0:
            game.play(bot.choose(game.observe(game.to_act)))
        else:
            game.play(dawdle(game, dice))
        yield game


def dawdle(game: fireside.Game, dice: random.Random) -> fireside.Move:
    """A random move, with specials used more often than not, and Roof's lines put off."""
    by_verb = defaultdict(list)
    for move in game.legal_moves():
        by_verb[move.text.partition(" ")[0]].append(move)
    if "line" in by_verb and dice.random() < 0.95:
        del by_verb["line"]
    verb = "use" if "use" in by_verb and dice.random() < 0.6 else dice.choice(list(by_verb))
    return dice.choice(by_verb[verb])
