"""An observation as an array of numbers, an action mask, and a finished game's rewards."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fireside import games
from fireside.adapters import batch
from fireside.adapters.batch import rewards
from fireside.core.edition import Edition
from fireside.core.errors import InputError, MalformedMove, quoted
from fireside.core.game import Game, Observation, begin
from fireside.core.move import Move
from fireside.core.secrets.knowledge import Knowledge
from fireside.core.start import Start, whole_number

__all__ = ["Layout", "move_at", "rewards", "seed_after"]


class Layout:
    """Where each plane lies in the flat tensor, for one set of rules and number of players.

    With `memory`, the tensor goes on to what an attentive player knows of the hidden cards.
    """

    def __init__(self, game: Game, memory: bool = False) -> None:
        if not isinstance(game, Game):
            raise InputError(f"a layout takes a game from new_game(), not {quoted(game)}")
        self.memory = bool(memory)
        self._edition = game.edition
        self._encoder = games.hooks(game.box).encoder(game.edition)
        self.size: int = self._encoder.size(self.memory)
        planes = [plane for plane in self._encoder.spec.planes if plane.start < self.size]
        self.shapes = {plane.name: plane.shape for plane in planes}
        self.slices = {plane.name: slice(plane.start, plane.start + plane.size) for plane in planes}
        # The most that each element can be. The least is 0.
        self.high = np.empty(self.size, np.float32)
        for plane in planes:
            self.high[self.slices[plane.name]] = plane.most
        self.actions = len(game.all_moves())
        self._floats = [float(number) for number in range(int(self.high.max()) + 1)]

    def tensor(self, observation: Observation) -> NDArray[np.float32]:
        known = self._knowledge(observation)
        if observation.seat is None:
            raise InputError("a spectator has no tensor: observe a seat")
        count = known.card_count() if self.memory else None
        return np.array(self._encoder.tensor(known.state, known.seat, count), np.float32)

    def _knowledge(self, observation: Observation) -> Knowledge:
        if not isinstance(observation, Observation):
            raise InputError(f"give what game.observe(seat) returns, not {quoted(observation)}")
        self.check_fits(observation.knowledge.edition)
        return observation.knowledge

    def check_fits(self, edition: Edition) -> None:
        """Other rules will do, so long as they give the same planes."""
        if edition is self._edition:
            return
        spec = games.hooks(edition.box).encoder(edition).spec
        shapes = [(plane.name, plane.shape) for plane in spec.planes if plane.start < self.size]
        if shapes != list(self.shapes.items()):
            raise InputError("this layout is for another game, deck or number of players")

    def mask(self, observation: Observation) -> NDArray[np.int8]:
        """A 1 at the index of each move that this seat may make now."""
        if len(self._knowledge(observation).edition.moves.all) > self.actions:
            raise InputError("this layout is for rules with fewer actions")
        mask = np.zeros(self.actions, np.int8)
        mask[[move.index for move in observation.legal_moves()]] = 1
        return mask

    def tensors(self, games: list[Game], seats: list[int]) -> NDArray[np.float32]:
        """As `tensor(game.observe(seat))` for each game, end to end, and far quicker."""
        return np.array(batch.tensors(self._encoder, self.memory, games, seats), np.float32)

    def listed(self, game: Game, seat: int) -> list[float]:
        """As `tensors`, for one game and as a list."""
        tensor = batch.tensors(self._encoder, self.memory, [game], [seat])
        return batch.looked_up(tensor, self._floats)

    def masks(self, games: list[Game], seats: list[int]) -> NDArray[np.int8]:
        return np.frombuffer(bytearray(batch.masks(self.actions, games, seats)), np.int8)

    def split(self, tensor: ArrayLike) -> dict[str, NDArray[np.float32]]:
        """Views of a flat tensor, or of rows of them: each plane by name, in its own shape."""
        array = np.asarray(tensor)
        # A longer one may be this tensor with memory, which starts with the same planes.
        if not array.ndim or array.shape[-1] < self.size:
            raise InputError(f"this layout has {self.size} numbers, not the shape {array.shape}")
        return {
            name: array[..., self.slices[name]].reshape(array.shape[:-1] + shape)
            for name, shape in self.shapes.items()
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return (Layout, (begin(self._edition, Start(0)), self.memory))


def seed_after(seed: int) -> int:
    """The seed of an environment's next deal."""
    return int.from_bytes(hashlib.sha256(f"after {seed}".encode()).digest()[:16])


def move_at(moves: Sequence[Move], action: object) -> Move:
    """The move that an action stands for, whether or not it is legal now."""
    index = whole_number("an action", action)
    if not 0 <= index < len(moves):
        raise MalformedMove(f"the actions are 0 to {len(moves) - 1}, not {quoted(index)}")
    return moves[index]
