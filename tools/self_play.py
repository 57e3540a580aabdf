"""Games of a network against itself in the batched environment, as examples to learn from."""

import random
from dataclasses import dataclass

import numpy as np
from fitting import Examples
from scipy import sparse

from fireside import games
from fireside.adapters.vector import FiresideVectorEnv
from fireside.bots.expert import expected, outcome
from fireside.core.box import Json
from fireside.core.game import Game, state_for
from fireside.core.play.places import Seat
from fireside.neural.network import Network

GAMES_AT_ONCE = 8
# How much of a move's target comes from what really followed, rather than from the next rating.
TD_LAMBDA = 0.7
# An exploring move is usually one of the best and this many runners-up.
RUNNERS_UP = 3


@dataclass(slots=True)
class Choice:
    seat: int
    features: bytes
    base: float
    # What the network expected of the move that it liked best, and whether that was made.
    best_value: float
    is_best: bool
    outcome: float = 0.0


class SelfPlay:
    def __init__(self, game: str, players: int, rules: Json, rng: random.Random) -> None:
        self.env = FiresideVectorEnv(game, players, rules, num_envs=GAMES_AT_ONCE)
        self.env.reset(seed=[rng.getrandbits(62) for _ in range(GAMES_AT_ONCE)])
        edition = self.env.games[0].edition
        strategies = games.hooks(edition.box).strategies
        self.network_strategy = strategies.network_strategy(edition)
        self.teacher = strategies.strategy(edition, strategies.weights("hard"))
        self.rng = rng
        self._choices: list[list[Choice]] = [[] for _ in range(GAMES_AT_ONCE)]

    def play(self, network: Network, moves: int, exploration: float, imitate: bool) -> list[Choice]:
        """Returns the choices of the games that end. With `imitate`, `hard`'s heuristics play."""
        self.network_strategy.load(network)
        ended: list[Choice] = []
        for _ in range(moves // GAMES_AT_ONCE):
            pairs = zip(self.env.games, self._choices, strict=True)
            actions = [self._choose(game, choices, exploration, imitate) for game, choices in pairs]
            _, _, over, _, infos = self.env.step(actions)
            if infos.get("final_info"):
                for number in np.flatnonzero(over):
                    scores = infos["final_info"]["scores"][number].tolist()
                    self._set_targets(self._choices[number], scores)
                    ended += self._choices[number]
                    self._choices[number] = []
        return ended

    def _choose(self, game: Game, choices: list[Choice], exploration: float, imitate: bool) -> int:
        network_strategy, seat = self.network_strategy, Seat(game.to_act or 0)
        state, before = state_for(game, seat), network_strategy.ratings_made
        move = best = network_strategy.best(state)
        if network_strategy.ratings_made == before:
            return move
        rating = network_strategy.best_rating
        if imitate:
            move = best = self.teacher.best(state)
            rating = network_strategy.rate(state, move)
        if self.rng.random() < exploration:
            ranked = network_strategy.shortlist(state)
            move = self.rng.choice(ranked[: 1 + RUNNERS_UP] if self.rng.random() < 0.7 else ranked)
        base = network_strategy.read(state, move)
        features = bytes(network_strategy.features.rows.to_vec())
        choices.append(Choice(int(seat), features, base, expected(rating), move == best))
        return move

    def _set_targets(self, choices: list[Choice], scores: list[int]) -> None:
        """TD(λ) targets along each seat's moves, cut at exploring ones as in Watkins's Q(λ)."""
        ahead = [outcome(scores, seat, self.network_strategy.close) for seat in range(len(scores))]
        for choice in reversed(choices):
            choice.outcome = ahead[choice.seat]
            ahead[choice.seat] = choice.best_value + TD_LAMBDA * choice.is_best * (
                choice.outcome - choice.best_value
            )


def examples_of(choices: list[Choice], rows: int) -> Examples:
    packed = b"".join([each.features for each in choices])
    indices = np.frombuffer(packed, np.int64).astype(np.int32)
    starts = np.cumsum([0, *[len(each.features) // 8 for each in choices]], dtype=np.int32)
    return Examples(
        sparse.csr_array(
            (np.ones(len(indices), np.float32), indices, starts), (len(choices), rows)
        ),
        np.array([each.base for each in choices], np.float32),
        np.array([each.outcome for each in choices], np.float32),
    )
