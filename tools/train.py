"""Trains one of `expert`'s networks by self-play, and writes it into the game's `bot` folder.

    python tools/train.py roof classic
    python tools/train.py roast classic
    python tools/train.py roast campout

Run it on the compiled build, with the `test` extra. The same seed gives the same file, as long as
NumPy and the kind of processor are the same.
"""

import os

# Before NumPy is loaded. The number of threads changes how sums are rounded.
os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import math
import random
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
from fitting import Examples, Trainer, joined
from self_play import SelfPlay, examples_of

from fireside import games
from fireside.core.box import AnyBox, Json
from fireside.neural.network import Network
from fireside.neural.network_file import write_network

SOURCE = Path(__file__).resolve().parents[1] / "src"


@dataclass(frozen=True)
class Recipe:
    rounds: int
    # The units in each layer, in multiples of `network.LANES`.
    wide: int
    narrow: int
    # The first learning rate. It falls linearly to zero.
    rate: float
    # The share of moves that explore, at the start and at the end.
    exploration: tuple[float, float]


# Roast has more luck to see through, so it needs more games.
RECIPES = {
    "roof": Recipe(400, 96, 18, 1.2e-3, (0.12, 0.04)),
    "roast": Recipe(440, 120, 21, 2e-3, (0.25, 0.08)),
}
MOVES_A_ROUND = 32_000
# The first rounds imitate the rules of thumb, since an untrained network's games teach little.
IMITATION_ROUNDS = 12
REPLAY_ROUNDS = 12
BATCH, STEPS_A_ROUND = 1024, 110
SHARE_BY_PLAYERS = {2: 0.62, 3: 0.16, 4: 0.22}
# The share of games in which a house rule is not as set-up screens advise.
UNUSUAL = 0.15


def tables(box: AnyBox, preset: str) -> Iterator[tuple[int, Json, float]]:
    """Each table size with each choice of house rules, and its share of the moves."""
    usual = box.defaults(preset)
    house_rules = [rule for rule in box.house_rules if rule.key in usual]
    for players, share in SHARE_BY_PLAYERS.items():
        for flips in product((False, True), repeat=len(house_rules)):
            rules: Json = {"preset": preset} if len(box.presets) > 1 else {}
            for rule, flip in zip(house_rules, flips, strict=True):
                rules[rule.key] = (usual[rule.key] or players in rule.advised_for) != flip
            yield players, rules, share * math.prod(UNUSUAL if f else 1 - UNUSUAL for f in flips)


def train(box: AnyBox, preset: str, rounds: int, seed: int) -> Iterator[tuple[Trainer, float]]:
    """Yields the network after each round, with its mean squared error."""
    rng, numpy_rng = random.Random(f"train {seed}"), np.random.default_rng(seed)
    plays = [(SelfPlay(box.name, n, rules, rng), share) for n, rules, share in tables(box, preset)]
    features = plays[0][0].network_strategy.features
    recipe = RECIPES[box.name]
    trainer = Trainer(features, recipe.wide, recipe.narrow, numpy_rng)
    replay: deque[Examples] = deque(maxlen=REPLAY_ROUNDS)
    for number in range(rounds):
        network, done = Network(*trainer.quantized()), number / rounds
        exploration = recipe.exploration[0] + done * (recipe.exploration[1] - recipe.exploration[0])
        choices = []
        for play, share in plays:
            choices += play.play(
                network, round(share * MOVES_A_ROUND), exploration, number < IMITATION_ROUNDS
            )
        replay.append(examples_of(choices, features.size))
        examples = joined(list(replay))
        if number == 0:
            trainer.centre_on(examples)
        batches = numpy_rng.integers(len(examples.bases), size=(STEPS_A_ROUND, BATCH))
        errors = [trainer.step(examples[rows], recipe.rate * (1 - done)) for rows in batches]
        yield trainer, sum(errors) / len(errors)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("preset")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, help="fewer give a weaker network sooner")
    parser.add_argument("--out", type=Path, help="another file to write")
    options = parser.parse_args()
    box = games.find(options.game)
    preset, rounds = box.preset(options.preset).key, options.rounds or RECIPES[box.name].rounds
    out = options.out or SOURCE.joinpath(*box.package.split("."), "bot", f"{preset}.network")
    unfinished = out.with_suffix(".unfinished")
    for number, (trainer, error) in enumerate(train(box, preset, rounds, options.seed), 1):
        if number % 20 == 0 or number == rounds:
            unfinished.write_bytes(write_network(*trainer.quantized()))
            minutes = time.process_time() / 60
            print(f"round {number} of {rounds}: error {error:.5f}, {minutes:.1f} min", flush=True)
    unfinished.replace(out)


if __name__ == "__main__":
    main()
