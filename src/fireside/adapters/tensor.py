"""An observation as an array of numbers, an action mask, and a finished game's rewards."""

from collections.abc import Sequence
from math import prod

import numpy as np
from numpy.typing import NDArray

from fireside import games
from fireside.core.errors import MalformedMove, quoted
from fireside.core.game import Game, Observation
from fireside.core.move import Move
from fireside.core.play.places import DECK, DISCARDS, hand
from fireside.core.start import whole_number
from fireside.parts.measures import win_shares
from fireside.parts.planes import Plane, one_hot


class Layout:
    """Where each plane lies in the flat tensor, for one set of rules and number of players."""

    def __init__(self, game: Game) -> None:
        planes = _planes(game.observe(0))
        self.shapes = {name: np.shape(plane.values) for name, plane in planes.items()}
        self.slices: dict[str, slice] = {}
        self.size = 0
        for name, shape in self.shapes.items():
            self.slices[name] = slice(self.size, self.size + prod(shape))
            self.size += prod(shape)
        # The most that each element can be. The least is 0.
        self.high = np.empty(self.size, np.float32)
        for name, plane in planes.items():
            self.high[self.slices[name]] = max(plane.most, 1)
        self.actions = len(game.all_moves())

    def tensor(self, observation: Observation) -> NDArray[np.float32]:
        planes = _planes(observation).values()
        flat = np.concatenate([plane.values for plane in planes], axis=None, dtype=np.float32)
        clipped: NDArray[np.float32] = np.minimum(flat, self.high)
        return clipped

    def mask(self, observation: Observation) -> NDArray[np.int8]:
        """A 1 at the index of each move that this seat may make now."""
        mask = np.zeros(self.actions, np.int8)
        mask[[move.index for move in observation.legal_moves()]] = 1
        return mask

    def split(self, tensor: NDArray[np.float32]) -> dict[str, NDArray[np.float32]]:
        """Views of a flat tensor: each plane under its name, in its own shape."""
        return {name: tensor[self.slices[name]].reshape(s) for name, s in self.shapes.items()}


def move_at(moves: Sequence[Move], action: object) -> Move:
    """The move that an action stands for, whether or not it is legal now."""
    index = whole_number("an action", action)
    if not 0 <= index < len(moves):
        raise MalformedMove(f"the actions are 0 to {len(moves) - 1}, not {quoted(index)}")
    return moves[index]


def rewards(game: Game) -> list[float]:
    """1 for winning alone, with the losers sharing −1. Always 0 in total, and 0 until the end."""
    if not game.over:
        return [0.0] * game.players
    shares, whole = win_shares(game)
    return [(game.players * share - whole) / (whole * (game.players - 1)) for share in shares]


def _planes(observation: Observation) -> dict[str, Plane]:
    if observation.seat is None:
        raise ValueError("a spectator has no tensor: observe a seat")
    known = observation.knowledge
    seat, state, cards = known.seat, known.state, known.state.cards
    every = list(known.edition.rules.seats)
    seats = every[seat:] + every[:seat]
    most = sum(cards.sizes)
    return {
        "seat": Plane(one_hot(seat, state.players)),
        "turn": Plane([each == state.turn for each in seats]),
        "to_act": Plane([each == state.to_act for each in seats]),
        "hand": Plane(list(cards.counts_at(hand(seat))), most),
        "hand_sizes": Plane([cards.sizes[hand(each)] for each in seats], most),
        "deck_size": Plane([cards.sizes[DECK]], most),
        "discards": Plane(list(cards.counts_at(DISCARDS)), most),
        **games.parts(observation.box).planes(observation, seats),
    }
