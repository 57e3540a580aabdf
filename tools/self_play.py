"""Games of a network against itself, as examples to learn from."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from fitting import Examples

from fireside import games
from fireside.core.chance import seeded
from fireside.core.edition import Edition
from fireside.core.play.log import new_log
from fireside.core.play.state import State
from fireside.hooks.network_strategy import expected, outcome
from fireside.neural.network import Network

# How much of a move's target comes from what really followed, rather than from the next rating.
TD_LAMBDA = 0.7
# An exploring move is usually one of the best and this many runners-up.
RUNNERS_UP = 3
ROW_BYTES = 8


@dataclass(slots=True)
class Example:
    """A move as the network's inputs, the rating that it adds to, and the outcome to learn."""

    rows: bytes
    base: float
    outcome: float


@dataclass(slots=True)
class Choice(Example):
    seat: int
    # What the network expected of the move that it liked best, and whether that was made.
    best_value: float
    is_best: bool


class SelfPlay:
    def __init__(self, edition: Edition, rng: random.Random) -> None:
        self.edition = edition
        self.network_strategy = games.hooks(edition.box).strategies.network_strategy(edition)
        self.rng = rng

    def play(self, exploration: float) -> list[Choice]:
        """One game, by the network that `network_strategy` has loaded."""
        chance = seeded(str(self.rng.getrandbits(62)))
        state = self.edition.deal(chance, new_log(), self.edition.rules.seats[0])
        state.log = None
        choices: list[Choice] = []
        while state.ending is None:
            state.apply(self._choose(state, choices, exploration))
        self._set_targets(choices, state.scores())
        return choices

    def _choose(self, state: State, choices: list[Choice], exploration: float) -> int:
        strategy = self.network_strategy
        before = strategy.ratings_made
        move = best = strategy.best(state)
        if strategy.ratings_made == before:
            return move
        best_value = expected(strategy.best_rating)
        if self.rng.random() < exploration:
            ranked = strategy.shortlist(state)
            move = self.rng.choice(ranked[: 1 + RUNNERS_UP] if self.rng.random() < 0.7 else ranked)
        base = strategy.read(state, move)
        rows = bytes(strategy.features.rows.to_vec())
        # Its outcome is set once the game is over.
        choices.append(Choice(rows, base, 0.0, int(state.to_act), best_value, move == best))
        return move

    def _set_targets(self, choices: list[Choice], scores: list[int]) -> None:
        """TD(λ) targets along each seat's moves, cut at exploring ones as in Watkins's Q(λ)."""
        ahead = [outcome(scores, seat, self.network_strategy.close) for seat in range(len(scores))]
        for choice in reversed(choices):
            choice.outcome = ahead[choice.seat]
            ahead[choice.seat] = choice.best_value + TD_LAMBDA * choice.is_best * (
                choice.outcome - choice.best_value
            )


def self_play(
    tables: dict[SelfPlay, float], network: Network, moves: int, exploration: float
) -> list[Choice]:
    """Whole games, each at a table picked by its weight, until there are so many choices."""
    for table in tables:
        table.network_strategy.load(network)
    rng, choices = next(iter(tables)).rng, list[Choice]()
    while len(choices) < moves:
        choices += rng.choices(list(tables), list(tables.values()))[0].play(exploration)
    return choices


def examples_of(choices: Sequence[Example], width: int, padding: int) -> Examples:
    lengths = np.array([len(each.rows) // ROW_BYTES for each in choices])
    rows = np.full((len(choices), width), padding, np.int32)
    rows[np.arange(width) < lengths[:, None]] = np.frombuffer(
        b"".join([each.rows for each in choices]), np.int64
    )
    return Examples(
        torch.from_numpy(rows),
        torch.tensor([each.base for each in choices]),
        torch.tensor([each.outcome for each in choices]),
    )
