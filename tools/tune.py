"""Tunes `hard`'s numbers by self-play, and prints them for a game's `weights.toml`.

    python tools/tune.py roof policy --steps 150    the rules of thumb that its playouts follow
    python tools/tune.py roof outlook --games 20000 how it judges the table where a playout stops

Its rivals here are copies of itself, never `medium`. Run it on the compiled build.
"""

import argparse
from collections.abc import Iterator, Sequence

import numpy as np

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.chance import seeded
from fireside.core.log import new_log
from fireside.core.rules import Rules
from fireside.core.strategy import Strategy, Weights
from fireside.core.table import NOT_OVER, Table

# Two-player games teach the most for their cost, but the numbers must serve larger tables too.
TABLE_SIZES = (2, 2, 2, 4)
DEALS_PER_TRIAL = 24
TRIALS_PER_STEP = 24


def tables(box: AnyBox) -> list[Rules]:
    """Each table size, with the house rules that set-up screens advise for it."""
    return [
        box.rules(n, {rule.key: True for rule in box.house_rules if n in rule.advised_for})
        for n in TABLE_SIZES
    ]


def turns(rules: Rules, seats: Sequence[Strategy], seed: str) -> Iterator[Table]:
    """Play a game, yielding the table as each turn begins and once more at the end."""
    chance = seeded(seed)
    table: Table = rules.box.deal(rules, chance, new_log(), 0)
    table.log = None
    while table.ending == NOT_OVER:
        turn = table.turn
        while table.turn == turn and table.ending == NOT_OVER:
            table.apply(seats[table.to_act].pick(table, chance))
        yield table


def lead(setups: list[Rules], trial: Weights, rivals: Weights, seed: str) -> float:
    """The trial's mean lead over its best rival, with large ones counting for less."""
    leads = []
    for number, rules in enumerate(setups):
        one, other = rules.box.strategy(rules, trial), rules.box.strategy(rules, rivals)
        for deal in range(DEALS_PER_TRIAL // len(setups)):
            seat = deal % rules.players
            seats = [one if each == seat else other for each in range(rules.players)]
            *_, table = turns(rules, seats, f"{seed} {number} {deal}")
            scores = [table.score(each) for each in range(rules.players)]
            leads.append(scores.pop(seat) - max(scores))
    return float(np.tanh(np.array(leads) / 40).mean())


def tune_policy(box: AnyBox, steps: int, rate: float) -> Weights:
    """Evolution strategies, with mirrored trials on shared deals."""
    start, setups, noise = box.weights("hard"), tables(box), np.random.default_rng(steps)
    keys = [key for key in box.weights("medium") if key != "slips"]
    scale = np.array([max(0.3 * abs(start[key]), 0.12) for key in keys])
    point, momentum = np.array([start[key] for key in keys]), np.zeros(len(keys))
    # These divide, so they must stay above zero.
    floor = np.array([1.0 if key in ("long_game", "turn_draws") else -np.inf for key in keys])
    trail = []

    def weights(values: np.ndarray) -> Weights:
        return dict(zip(keys, map(float, np.maximum(values, floor)), strict=True))

    for step in range(steps):
        nudges = noise.standard_normal((TRIALS_PER_STEP, len(keys)))
        gains = np.array(
            [
                lead(setups, weights(point + scale * nudge), weights(point), f"{step} {trial}")
                - lead(setups, weights(point - scale * nudge), weights(point), f"{step} {trial}")
                for trial, nudge in enumerate(nudges)
            ]
        )
        momentum = 0.5 * momentum + 0.5 * gains @ nudges / (gains.std() * TRIALS_PER_STEP)
        point = np.maximum(point + rate * scale * momentum, floor)
        trail.append(point)
    return weights(np.mean(trail[-steps // 4 :], axis=0))


def fit_outlook(box: AnyBox, count: int) -> list[float]:
    """Least squares, from a seat's prospects to the points it has yet to gain on the table."""
    setups = tables(box)
    strategies = [box.strategy(rules, box.weights("hard")) for rules in setups]
    measures, gains = [], []
    for number in range(count):
        rules, strategy = setups[number % len(setups)], strategies[number % len(setups)]
        seats = range(rules.players)
        prospects, scores = [], []
        for table in turns(rules, [strategy] * rules.players, f"outlook {number}"):
            prospects.append([strategy.prospects(table, seat) for seat in seats])
            scores.append([table.score(seat) for seat in seats])
        then, gained = np.array(prospects)[:-1], (np.array(scores[-1]) - np.array(scores))[:-1]
        measures.append((then - then.mean(axis=1, keepdims=True)).reshape(-1, then.shape[2]))
        gains.append((gained - gained.mean(axis=1, keepdims=True)).reshape(-1))
    fitted = np.linalg.lstsq(np.concatenate(measures), np.concatenate(gains), rcond=None)[0]
    return [round(float(weight), 3) for weight in fitted]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=games.names())
    parser.add_argument("part", choices=("policy", "outlook"))
    parser.add_argument("--steps", type=int, default=150)
    parser.add_argument("--rate", type=float, default=0.6)
    parser.add_argument("--games", type=int, default=20_000)
    options = parser.parse_args()
    box = games.find(options.game)
    if options.part == "policy":
        for key, value in tune_policy(box, options.steps, options.rate).items():
            print(f"{key} = {value:.3f}")
    else:
        print(f"outlook = {fit_outlook(box, options.games)}")


if __name__ == "__main__":
    main()
