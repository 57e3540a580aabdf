"""Gestures: the moves that a player makes with one tap, such as a line and the cards that pay.

A bot chooses one move at a time, but a person is advised and judged on the whole gesture.
"""

import math
from collections.abc import Sequence

from fireside import games
from fireside.bots.search import Candidate, Search
from fireside.core.edition import Edition
from fireside.core.game import Game, Observation, blinded
from fireside.core.move import Move
from fireside.core.play.places import Seat
from fireside.core.play.state import State
from fireside.hooks.reasons import AnyReasons, Gesture


def suggested(observation: Observation, move: int) -> Gesture:
    """The gesture that begins with a move, finished as the page suggests."""
    return games.hooks(observation.box).reasons.gesture(observation.knowledge.state, move)


def first_of(observation: Observation, plan: Gesture) -> Gesture:
    return plan[: len(suggested(observation, plan[0]))]


def played(game: Game, observation: Observation) -> Gesture:
    """The gesture that was made at an earlier moment of a game."""
    moves = game.history()[observation.move_count :]
    return first_of(observation, tuple(move.index for move in moves))


def obvious(observation: Observation) -> Gesture:
    """What a beginner would play."""
    return suggested(observation, _beginners_moves(observation)[0])


def alternative(observation: Observation, besides: Gesture) -> Gesture | None:
    """A gesture to compare a gesture or a plan with, or None if there is no other.

    That is the obvious gesture, unless it is part of `besides` or sounds like a later step of it.
    Then it is a beginner's next choice, with another verb if there is one.
    """
    liked, legal = _beginners_moves(observation), observation.knowledge.state.legal()
    first = first_of(observation, besides)

    def verb(move: int) -> str:
        return observation.knowledge.edition.moves.all[move].text.split()[0]

    later = {verb(move) for move in besides[len(first) :]}
    if liked[0] not in besides and verb(liked[0]) not in later:
        return suggested(observation, liked[0])
    for moves in (liked, list(legal)):
        if others := [move for move in moves if move not in besides]:
            unlike = min(others, key=lambda m: (verb(m) in later, verb(m) == verb(besides[0])))
            return suggested(observation, unlike)
    # Every move on offer is in `besides`, but there may be other ways to go on from them.
    return _any_other(games.hooks(observation.box).reasons, observation.knowledge.state, first)


def decisions_of(game: Game, seat: int) -> list[int]:
    """The move counts at which a seat began a gesture and had more than one to choose from."""
    replay, history, decisions = game.rewound(0), game.history(), []
    reasons = games.hooks(game.box).reasons
    # Refuses a seat that is not at the table.
    replay.observe(seat)
    while (made := replay.move_count) < len(history):
        length = 1
        if replay.to_act == seat:
            state = blinded(replay, Seat(seat))
            length = len(gesture := reasons.gesture(state, history[made].index))
            if _any_other(reasons, state, besides=gesture):
                decisions.append(made)
        for move in history[made : made + length]:
            replay.play(move)
    return decisions


def are_alike(one: Gesture, other: Gesture) -> bool:
    """The order in which cards are paid makes no difference."""
    return _unordered(one) == _unordered(other)


def moves_of(edition: Edition, gesture: Gesture) -> tuple[Move, ...]:
    return tuple(edition.moves.all[move] for move in gesture)


class PairedPlayouts:
    """Sure moves played out in the same sampled worlds, to measure their leads in plain points."""

    def __init__(self, search: Search, plans: Sequence[Gesture]) -> None:
        search.close = math.inf
        self._search = search
        self.candidates = [Candidate(plan, 0.0) for plan in plans]

    @property
    def worlds(self) -> int:
        return len(self.candidates[0].results)

    def run(self, worlds: int, deadline: float) -> None:
        """Add so many worlds, or raise `TimeoutError`."""
        if not self._search.run(self.candidates, worlds, deadline):
            raise TimeoutError


def _any_other(reasons: AnyReasons, state: State, besides: Gesture) -> Gesture | None:
    gestures = (reasons.gesture(state, move) for move in state.legal())
    return next((each for each in gestures if not are_alike(each, besides)), None)


def _beginners_moves(observation: Observation) -> list[int]:
    known, strategies = observation.knowledge, games.hooks(observation.box).strategies
    return strategies.strategy(known.edition, strategies.weights("easy")).shortlist(known.state)


def _unordered(gesture: Gesture) -> Gesture:
    return tuple(sorted(gesture))
