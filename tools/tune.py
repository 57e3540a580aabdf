"""Tunes `hard`'s numbers by self-play, and prints them for a game's `weights.toml`.

    python tools/tune.py roof policy --steps 150    the rules of thumb that its playouts follow
    python tools/tune.py roof outlook --games 20000 how it judges the state where a playout stops

Its rivals here are copies of itself, never `medium`. Run it on the compiled build.
"""

import argparse
from collections.abc import Iterator, Sequence

import numpy as np

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.chance import seeded
from fireside.core.edition import Edition, edition_of
from fireside.core.play.log import new_log
from fireside.core.play.state import State
from fireside.hooks.strategy import Strategy, Weights

# Two-player games teach the most for their cost, but the numbers must serve larger tables too.
TABLE_SIZES = (2, 2, 2, 4)
DEALS_PER_TRIAL = 24
TRIALS_PER_STEP = 24


def editions(box: AnyBox) -> list[Edition]:
    """One for each table size, with the house rules that set-up screens advise for it."""
    advised = [{r.key: True for r in box.house_rules if n in r.advised_for} for n in TABLE_SIZES]
    return [edition_of(box, box.settings(c), n) for c, n in zip(advised, TABLE_SIZES, strict=True)]


def turns(edition: Edition, seats: list[Strategy], seed: str) -> Iterator[State]:
    """Play a game, yielding the state as each turn begins and once more at the end."""
    chance = seeded(seed)
    state = edition.deal(chance, new_log(), edition.rules.seats[0])
    state.log = None
    while state.ending is None:
        turn = state.turn
        while state.turn == turn and state.ending is None:
            state.apply(seats[state.to_act].pick(state, chance))
        yield state


def lead(setups: list[Edition], trial: Weights, rivals: Weights, seed: str) -> float:
    """The trial's mean lead over its best rival, with large ones counting for less."""
    leads = []
    for number, edition in enumerate(setups):
        strategies, players = games.hooks(edition.box).strategies, edition.rules.players
        one, other = strategies.strategy(edition, trial), strategies.strategy(edition, rivals)
        for deal in range(DEALS_PER_TRIAL // len(setups)):
            seat = deal % players
            seats = [one if each == seat else other for each in range(players)]
            *_, state = turns(edition, seats, f"{seed} {number} {deal}")
            scores = state.scores()
            leads.append(scores.pop(seat) - max(scores))
    return float(np.tanh(np.array(leads) / 40).mean())


def tune_policy(box: AnyBox, steps: int, rate: float) -> Weights:
    """Evolution strategies, with mirrored (antithetic) perturbations played on the same deals."""
    strategies = games.hooks(box).strategies
    start, setups, noise = strategies.weights("hard"), editions(box), np.random.default_rng(steps)
    keys = [key for key in strategies.weights("medium") if key != "epsilon"]
    scale = np.array([max(0.3 * abs(start[key]), 0.12) for key in keys])
    point, momentum = np.array([start[key] for key in keys]), np.zeros(len(keys))
    # These divide, so they must stay above zero.
    floor = np.array([1.0 if key in ("long_game", "turn_draws") else -np.inf for key in keys])
    trail = []

    def weights(values: np.ndarray) -> Weights:
        return dict(zip(keys, map(float, np.maximum(values, floor)), strict=True))

    for step in range(steps):
        offsets = noise.standard_normal((TRIALS_PER_STEP, len(keys)))
        gains = np.array(
            [
                lead(setups, weights(point + scale * offset), weights(point), f"{step} {trial}")
                - lead(setups, weights(point - scale * offset), weights(point), f"{step} {trial}")
                for trial, offset in enumerate(offsets)
            ]
        )
        momentum = 0.5 * momentum + 0.5 * gains @ offsets / (gains.std() * TRIALS_PER_STEP)
        point = np.maximum(point + rate * scale * momentum, floor)
        trail.append(point)
    return weights(np.mean(trail[-steps // 4 :], axis=0))


def fit_outlook(box: AnyBox, count: int) -> Weights:
    """Least squares, from a seat's outlook terms to the points it has yet to gain on its rivals."""
    setups, strategies = editions(box), games.hooks(box).strategies
    policies = [strategies.strategy(edition, strategies.weights("hard")) for edition in setups]
    # By name, the amount for each seat at each turn, less that turn's mean. A lacking one is 0.
    columns: dict[str, list[float]] = {}
    gains: list[float] = []
    for number in range(count):
        edition, strategy = setups[number % len(setups)], policies[number % len(setups)]
        seats, moments = edition.rules.seats, []
        for state in turns(edition, [strategy] * len(seats), f"outlook {number}"):
            moments.append(
                ([strategy.outlook_terms(state, seat) for seat in seats], state.scores())
            )
        final = moments[-1][1]
        for outlook_terms, scores in moments[:-1]:
            for name in {name for each in outlook_terms for name in each} - set(columns):
                columns[name] = [0.0] * len(gains)
            for name, column in columns.items():
                column += _centred([each.get(name, 0.0) for each in outlook_terms])
            gains += _centred([last - now for last, now in zip(final, scores, strict=True)])
    fitted = np.linalg.lstsq(np.array(list(columns.values())).T, np.array(gains), rcond=None)[0]
    return dict(sorted(zip(columns, map(float, fitted), strict=True)))


def _centred(values: Sequence[float]) -> list[float]:
    mean = sum(values) / len(values)
    return [value - mean for value in values]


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
        weights = tune_policy(box, options.steps, options.rate)
    else:
        weights = fit_outlook(box, options.games)
    for name, weight in weights.items():
        print(f"{name} = {weight:.3f}")


if __name__ == "__main__":
    main()
