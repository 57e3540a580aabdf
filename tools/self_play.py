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
# How far a move's outcome is taken from what really followed, and not from the next move's rating.
HINDSIGHT = 0.7
# A move that is only tried out is mostly one of so many runners-up.
RUNNERS_UP = 3


@dataclass(slots=True)
class Choice:
    seat: int
    facts: bytes
    base: float
    # What the network expected of the move that it liked best, and whether that was made.
    hope: float
    is_best: bool
    outcome: float = 0.0


class SelfPlay:
    def __init__(self, game: str, players: int, rules: Json, dice: random.Random) -> None:
        self.env = FiresideVectorEnv(game, players, rules, num_envs=GAMES_AT_ONCE)
        self.env.reset(seed=[dice.getrandbits(62) for _ in range(GAMES_AT_ONCE)])
        edition = self.env.games[0].edition
        tactics = games.hooks(edition.box).tactics
        self.intuition = tactics.intuition(edition)
        self.thumb = tactics.strategy(edition, tactics.weights("hard"))
        self.dice = dice
        self._choices: list[list[Choice]] = [[] for _ in range(GAMES_AT_ONCE)]

    def play(self, network: Network, moves: int, trying: float, is_led: bool) -> list[Choice]:
        """The choices of the games that end. If it is led, the rules of thumb make them."""
        self.intuition.learn(network)
        ended: list[Choice] = []
        for _ in range(moves // GAMES_AT_ONCE):
            pairs = zip(self.env.games, self._choices, strict=True)
            actions = [self._choose(game, choices, trying, is_led) for game, choices in pairs]
            _, _, over, _, infos = self.env.step(actions)
            if infos.get("final_info"):
                for number in np.flatnonzero(over):
                    scores = infos["final_info"]["scores"][number].tolist()
                    self._look_back(self._choices[number], scores)
                    ended += self._choices[number]
                    self._choices[number] = []
        return ended

    def _choose(self, game: Game, choices: list[Choice], trying: float, is_led: bool) -> int:
        intuition, seat = self.intuition, Seat(game.to_act or 0)
        state, before = state_for(game, seat), intuition.ratings_made
        move = best = intuition.best(state)
        if intuition.ratings_made == before:
            return move
        rating = intuition.best_rating
        if is_led:
            move = best = self.thumb.best(state)
            rating = intuition.rate(state, move)
        if self.dice.random() < trying:
            ranked = intuition.shortlist(state)
            move = self.dice.choice(
                ranked[: 1 + RUNNERS_UP] if self.dice.random() < 0.7 else ranked
            )
        base = intuition.read(state, move)
        facts = bytes(intuition.facts.rows.to_vec())
        choices.append(Choice(int(seat), facts, base, expected(rating), move == best))
        return move

    def _look_back(self, choices: list[Choice], scores: list[int]) -> None:
        """TD(λ) along each seat's own moves. What followed a try says nothing of earlier ones."""
        ahead = [outcome(scores, seat, self.intuition.close) for seat in range(len(scores))]
        for choice in reversed(choices):
            choice.outcome = ahead[choice.seat]
            ahead[choice.seat] = choice.hope + HINDSIGHT * choice.is_best * (
                choice.outcome - choice.hope
            )


def examples_of(choices: list[Choice], rows: int) -> Examples:
    told = np.frombuffer(b"".join([each.facts for each in choices]), np.int64).astype(np.int32)
    starts = np.cumsum([0, *[len(each.facts) // 8 for each in choices]], dtype=np.int32)
    return Examples(
        sparse.csr_array((np.ones(len(told), np.float32), told, starts), (len(choices), rows)),
        np.array([each.base for each in choices], np.float32),
        np.array([each.outcome for each in choices], np.float32),
    )
