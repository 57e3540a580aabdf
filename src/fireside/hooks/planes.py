"""A tensor's planes: where each lies, and the buffer that they are written straight into."""

from __future__ import annotations

from abc import abstractmethod
from math import prod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from fireside.core.play.cards import Cards
from fireside.core.play.places import Place, Seat
from fireside.core.play.state import State

# The largest 16-bit value. Masking with it lets mypyc skip its range check.
LARGEST: Final = 0x7FFF


class Plane:
    """Whole numbers from 0 to `most`, in a shape that depends only on the rules."""

    def __init__(self, name: str, shape: tuple[int, ...], start: i64, most: i64) -> None:
        self.name = name
        self.shape = shape
        self.start: Final = start
        self.size: i64 = prod(shape)
        self.most: Final = most


class TensorSpec:
    """The planes of a flat tensor, in order."""

    def __init__(self) -> None:
        self.planes: list[Plane] = []
        self.size: i64 = 0

    def add(self, name: str, *shape: int, most: int = 1) -> Plane:
        """With no shape, a single number. Values are clipped at `most`, up to LARGEST."""
        plane = Plane(name, shape or (1,), self.size, max(most, 1))
        self.planes.append(plane)
        self.size += plane.size
        return plane


@mypyc_attr(acyclic=True)
class Rows:
    """Tensors side by side, all zeros until they are written. NumPy can read `values`."""

    def __init__(self, size: i64) -> None:
        self.values: Final = vec[i16]([0] * size)
        # Where the row that is being written begins.
        self.start: i64 = 0

    def put(self, plane: Plane, index: i64, value: i64) -> None:
        clipped = value if value < plane.most else plane.most
        self.values[self.start + plane.start + index] = i16(clipped)

    def mark(self, plane: Plane, index: i64) -> None:
        self.values[self.start + plane.start + index] = 1

    def count(self, plane: Plane, index: i64) -> None:
        self.values[self.start + plane.start + index] += 1

    def flag(self, plane: Plane, index: i64, is_so: bool) -> None:
        self.values[self.start + plane.start + index] = i16(is_so)

    def put_counts(self, plane: Plane, line: i64, counts: vec[i64], first: i64, kinds: i64) -> None:
        """Fill a line of a plane with a count for each kind of card, from `counts[first]` on."""
        values, start = self.values, self.start + plane.start + line * kinds
        for card in range(kinds):
            values[start + card] = i16(counts[first + card] & LARGEST)

    def put_cards(self, plane: Plane, line: i64, cards: Cards, place: Place) -> None:
        if cards.sizes[place]:
            self.put_counts(plane, line, cards.counts, place * cards.kinds, cards.kinds)


@mypyc_attr(allow_interpreted_subclasses=True)
class Planes:
    """A game's own planes. A subclass takes the rules and a `TensorSpec`, and adds them to that."""

    @abstractmethod
    def write(self, state: State, observer: Seat, rows: Rows) -> None:
        """The state may be the true one, so read only what the observer can see."""


def seat_after(observer: Seat, steps: i64, players: i64) -> Seat:
    """Planes list the seats clockwise from the observer."""
    seat = observer + steps
    return seat if seat < players else seat - players  # type: ignore[return-value]
