"""Trains one of `expert`'s networks, and writes it into the game's `bot` folder.

    python tools/train.py roof classic
    python tools/train.py roast campout

The network first plays itself (`self_play.py`), and then learns from `expert`'s playouts
(`refining.py`). Run it on the compiled build, with the `train` extra. The same seed gives the same
file, as long as PyTorch and the kind of processor are the same.
"""

import argparse
import math
import random
import time
import zlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path

import torch
from fitting import Examples, Model, Trainer, joined
from refining import refine
from self_play import ROW_BYTES, SelfPlay, examples_of, self_play

from fireside import games
from fireside.core.box import AnyBox, Json
from fireside.core.edition import Edition, edition_of
from fireside.neural.network import Network
from fireside.neural.network_file import Matrices, read_matrices, write_network

SOURCE = Path(__file__).resolve().parents[1] / "src"


@dataclass(frozen=True)
class Recipe:
    rounds: int
    refining_rounds: int
    # The units in each layer, in multiples of `network.LANES`.
    wide: int = 96
    narrow: int = 21
    # The first learning rate. It falls linearly to zero.
    rate: float = 4e-3
    weight_decay: float = 0.06
    # The share of moves that explore, at the start and at the end.
    exploration: tuple[float, float] = (0.08, 0.02)


RECIPES = {
    ("roast", "campout"): Recipe(800, 200),
    ("roast", "classic"): Recipe(550, 160),
    ("roast", "little"): Recipe(120, 50, wide=48, narrow=15, weight_decay=0.15),
    ("roof", "classic"): Recipe(700, 0),
}
MOVES_A_ROUND = 32_000
REPLAY_ROUNDS = 12
BATCH, STEPS_A_ROUND = 1024, 56
WARM_UP_ROUNDS = 3
# The share of games at each size of table. In Roast, a larger table's game has more moves.
SHARE_BY_PLAYERS = {
    "roast": {2: 0.48, 3: 0.24, 4: 0.14, 5: 0.1, 6: 0.02, 7: 0.01, 8: 0.01},
    "roof": {2: 0.28, 3: 0.2, 4: 0.26, 5: 0.26},
}
# The share of games in which a house rule is not as set-up screens advise.
UNUSUAL = 0.1


def editions(box: AnyBox, preset: str) -> Iterator[tuple[Edition, float]]:
    """Each table size with each choice of house rules, and its share of the games."""
    usual, shares = box.defaults(preset), SHARE_BY_PLAYERS[box.name]
    house_rules = [rule for rule in box.house_rules if rule.key in usual]
    for players in box.player_counts:
        for flips in product((False, True), repeat=len(house_rules)):
            rules: Json = {"preset": preset} if len(box.presets) > 1 else {}
            for rule, flip in zip(house_rules, flips, strict=True):
                rules |= {rule.key: (usual[rule.key] or players in rule.advised_for) != flip}
            share = math.prod(UNUSUAL if flip else 1 - UNUSUAL for flip in flips)
            yield edition_of(box, box.settings(rules), players), shares[players] * share


def train(box: AnyBox, preset: str, recipe: Recipe, seed: int) -> Iterator[tuple[Model, float]]:
    """Yields the network after each round, with its mean squared error."""
    rng = random.Random(f"train {seed}")
    torch.manual_seed(seed)
    tables = {SelfPlay(each, rng): share for each, share in editions(box, preset)}
    largest = list(tables)[-1]
    features = largest.network_strategy.features
    model = Model(features, recipe.wide, recipe.narrow)
    choices = self_play(tables, Network(*model.quantized()), MOVES_A_ROUND, 1.0)
    width = len(largest.play(0.0)[0].rows) // ROW_BYTES
    model.centre_on(examples_of(choices, width, features.size))
    trainer = Trainer(model, recipe.weight_decay)
    replay: deque[Examples] = deque(maxlen=REPLAY_ROUNDS)
    for number in range(recipe.rounds):
        network, done = Network(*trainer.average.quantized()), number / recipe.rounds
        exploration = recipe.exploration[0] + done * (recipe.exploration[1] - recipe.exploration[0])
        choices = self_play(tables, network, MOVES_A_ROUND, exploration)
        replay.append(examples_of(choices, width, features.size))
        examples = joined(list(replay))
        batches = torch.randint(len(examples.bases), (STEPS_A_ROUND, BATCH))
        rate = recipe.rate * min(1 - done, (1 + number) / WARM_UP_ROUNDS)
        errors = [trainer.step(examples[some], rate) for some in batches]
        yield trainer.average, sum(errors) / len(errors)


def keep(name: str, stage: Iterator[tuple[Model, float]], rounds: int, file: Path) -> None:
    """Run a stage of training, and save and report its network now and then."""
    for number, (model, error) in enumerate(stage, 1):
        if number % 20 == 0 or number == rounds:
            file.write_bytes(write_network(*model.quantized()))
            minutes = time.process_time() / 60
            print(f"{name} {number}/{rounds}: error {error:.5f}, {minutes:.1f} min", flush=True)


def chosen_recipe(options: argparse.Namespace) -> Recipe:
    recipe = RECIPES.get((options.game, options.preset))
    if recipe is None:
        raise ValueError(f"{options.game} has no preset called {options.preset}")
    # Refining rates a seat's own view, which lacks the next player's hand that Roof's inputs need.
    if not recipe.refining_rounds and (options.refine or options.refining_rounds):
        raise ValueError(f"{options.game}'s network cannot be refined")
    if options.rounds is not None:
        recipe = replace(recipe, rounds=options.rounds)
    if options.refining_rounds is not None:
        recipe = replace(recipe, refining_rounds=options.refining_rounds)
    if recipe.rounds < 1:
        raise ValueError("--rounds must be at least 1")
    if recipe.refining_rounds < (fewest := 1 if options.refine else 0):
        raise ValueError(f"--refining-rounds must be at least {fewest}")
    return recipe


def matrices_in(file: Path, box: AnyBox, preset: str) -> Matrices:
    """Raises `ValueError` unless the file's network fits the preset."""
    _, matrices = read_matrices(file.read_bytes())
    edition, _ = next(editions(box, preset))
    games.hooks(box).strategies.network_strategy(edition).load(Network(*matrices))
    return matrices


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=sorted({game for game, _ in RECIPES}))
    parser.add_argument("preset", choices=sorted({preset for _, preset in RECIPES}))
    parser.add_argument("--seed", type=int, default=1)
    first_stage = parser.add_mutually_exclusive_group()
    first_stage.add_argument("--rounds", type=int, help="of self-play. Fewer give a weaker network")
    first_stage.add_argument("--refine", type=Path, help="a network to take in place of self-play")
    parser.add_argument("--refining-rounds", type=int, help="0 keeps the self-play network")
    parser.add_argument("--out", type=Path, help="another file to write")
    options = parser.parse_args()
    box, preset = games.find(options.game), options.preset
    try:
        recipe = chosen_recipe(options)
        start = matrices_in(options.refine, box, preset) if options.refine else None
    except (OSError, ValueError, zlib.error) as error:
        parser.error(str(error))
    out = options.out or SOURCE.joinpath(*box.package.split("."), "bot", f"{preset}.network")
    unfinished = out.with_suffix(".unfinished")
    # The number of threads changes how sums are rounded.
    torch.set_num_threads(1)
    # Weight decay leaves a dead unit with denormal floats, which are slow.
    torch.set_flush_denormal(True)
    if start is None:
        keep("self-play", train(box, preset, recipe, options.seed), recipe.rounds, unfinished)
        _, start = read_matrices(unfinished.read_bytes())
    if rounds := recipe.refining_rounds:
        refining = refine(dict(editions(box, preset)), start, rounds, options.seed)
        keep("refining", refining, rounds, unfinished)
    unfinished.replace(out)


if __name__ == "__main__":
    main()
