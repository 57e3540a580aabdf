"""Teaching a network the differences between moves, from `expert`'s own playouts.

Self-play shows a network one move from each position, so most of what it learns is how good
positions are. A bot needs the far smaller gaps between *siblings*, the moves from one position.
Here siblings are played out in the same worlds, which cancels most of the luck between them.
"""

import math
import random
from collections import deque
from collections.abc import Iterator
from statistics import fmean

import torch
from fitting import Examples, Model, Trainer, joined
from self_play import ROW_BYTES, Example, examples_of
from torch import Tensor

import fireside
from fireside import games
from fireside.bots.expert import GuidedSearch
from fireside.bots.planner import Planner
from fireside.bots.search import Candidate
from fireside.core.edition import Edition
from fireside.core.secrets.knowledge import Knowledge
from fireside.hooks.network_strategy import expected
from fireside.neural.network import Network
from fireside.neural.network_file import Matrices

SIBLINGS = 4
# Many positions in a few worlds teach more than a few positions in many.
WORLDS = 3
# A kind of move is tried if its best is rated within this of the best of all.
MARGIN = 0.5
# One sibling is picked at random from so many of the best moves.
PLAUSIBLE = 8
# A playout blends two ratings. The one as this turn ends is mostly the rating that is to be
# corrected, so it gets only this weight.
THIS_TURN = 0.1
# The share of seats that follow `hard`'s rules of thumb, to reach the positions that rivals make.
PLAIN_SEATS = 0.3
# In the loss, the weight of the siblings' mean, against 1 for their differences.
MEAN_WEIGHT = 0.1
POSITIONS_A_ROUND = 4000
REPLAY_ROUNDS = 32
BATCH, STEPS_A_ROUND = 256, 36
RATE = 2e-3
WARM_UP_ROUNDS = 8


class SearchPlay:
    """Games at one kind of table, in which every decision's siblings are played out."""

    def __init__(self, edition: Edition, start: Network, rng: random.Random) -> None:
        self.edition = edition
        self.rng = rng
        strategies = games.hooks(edition.box).strategies
        # The guide is given each new network, and the anchor keeps the first.
        self.guide, self.anchor = (strategies.network_strategy(edition) for _ in range(2))
        self.guide.load(start)
        self.anchor.load(start)
        self.planner = Planner(strategies.turn_model, self.guide)
        self.rules_of_thumb = strategies.strategy(edition, strategies.weights("hard"))
        self.weights = strategies.weights("network") | {"this_turn": THIS_TURN}

    def play(self) -> list[Example]:
        """One game's examples, `SIBLINGS` from each position."""
        edition, rng = self.edition, self.rng
        game = fireside.new_game(
            edition.box.name, edition.rules.players, rng.getrandbits(48), rules=edition.changes()
        )
        is_plain = [rng.random() < PLAIN_SEATS for _ in edition.rules.seats]
        examples: list[Example] = []
        while (seat := game.to_act) is not None:
            known = game.observe(seat).knowledge
            ratings = self.guide.ratings(known.state)
            if len(ratings) >= SIBLINGS and not self.guide.is_end_near(known.state):
                examples += self._examples(known, self._siblings(ratings))
            player = self.rules_of_thumb if is_plain[seat] else self.guide
            game.play(edition.moves.all[player.best(known.state)])
        return examples

    def _siblings(self, ratings: dict[int, float]) -> list[int]:
        """The best move of each of the best kinds, one at random, and then runners-up."""
        ranked = sorted(ratings, key=lambda move: -ratings[move])
        by_verb: dict[str, int] = {}
        for move in ranked:
            if ratings[move] > ratings[ranked[0]] - MARGIN:
                by_verb.setdefault(str(self.edition.moves.all[move]).split()[0], move)
        wanted = [
            *list(by_verb.values())[: SIBLINGS - 1],
            self.rng.choice(ranked[:PLAUSIBLE]),
            *ranked,
        ]
        return list(dict.fromkeys(wanted))[:SIBLINGS]

    def _examples(self, known: Knowledge, moves: list[int]) -> Iterator[Example]:
        candidates = [Candidate((move,), 0.0) for move in moves]
        search = GuidedSearch(
            known.sampler(), self.planner, self.rules_of_thumb, self.weights, known.chance(0)
        )
        search.run(candidates, WORLDS, math.inf)
        # The playouts' own mean is mostly luck, and flatters the seat, whose rivals play plainly.
        # So the mean stays what self-play made of it.
        anchored = fmean(expected(self.anchor.rate(known.state, move)) for move in moves)
        shift = anchored - fmean(each.mean() for each in candidates)
        for move, candidate in zip(moves, candidates, strict=True):
            base = self.guide.read(known.state, move)
            yield Example(bytes(self.guide.features.rows.to_vec()), base, candidate.mean() + shift)


def sibling_loss(predicted: Tensor, outcomes: Tensor) -> Tensor:
    spread, mean = torch.var_mean((predicted - outcomes).view(-1, SIBLINGS), 1, correction=0)
    return (spread + MEAN_WEIGHT * mean.square()).mean()


def refine(
    shares: dict[Edition, float], start: Matrices, rounds: int, seed: int
) -> Iterator[tuple[Model, float]]:
    """Yields the network after each round, with its loss.

    The largest table must come last, since its moves have the most rows.
    """
    rng = random.Random(f"refine {seed}")
    torch.manual_seed(seed)
    network = Network(*start)
    tables = [SearchPlay(edition, network, rng) for edition in shares]
    features, trial = tables[-1].guide.features, tables[-1].play()
    width = len(trial[0].rows) // ROW_BYTES

    def play_round() -> Examples:
        found: list[Example] = []
        while len(found) < SIBLINGS * POSITIONS_A_ROUND:
            found += rng.choices(tables, list(shares.values()))[0].play()
        return examples_of(found, width, features.size)

    replay = deque([play_round()], maxlen=REPLAY_ROUNDS)
    model = Model.resumed(features, start)
    model.centre_on(replay[0])
    trainer = Trainer(model, 0.0, sibling_loss)
    for number in range(rounds):
        replay.append(play_round())
        examples = joined(list(replay))
        positions = torch.randint(len(examples.bases) // SIBLINGS, (STEPS_A_ROUND, BATCH, 1))
        batches = (SIBLINGS * positions + torch.arange(SIBLINGS)).flatten(1)
        rate = RATE * min(1 - number / rounds, (1 + number) / WARM_UP_ROUNDS)
        errors = [trainer.step(examples[some], rate) for some in batches]
        network = Network(*trainer.average.quantized())
        for table in tables:
            table.guide.load(network)
        yield trainer.average, fmean(errors)
