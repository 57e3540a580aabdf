"""The shape of the House and the Yard.

Cells are numbered from the middle out: the House's four stacks, then eight spaces for each ring.
They lie on four *tracks*, which are the House's two rows and two columns, continued both ways.
"""

from __future__ import annotations

from typing import Final, NewType, cast

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.vectors import filled, vector

Cell = NewType("Cell", i64)
Heading = NewType("Heading", i64)

NOWHERE: Final[Cell] = -1  # type: ignore[assignment]
EAST: Final = Heading(0)
WEST: Final = Heading(1)
NORTH: Final = Heading(2)
SOUTH: Final = Heading(3)

COLUMNS: Final = "abcdefghijkl"
STACK_COUNT: Final = 4
RINGS: Final = 5
RING_SIZE: Final = 8
CELL_COUNT: Final = 44
TRACK_LENGTH: Final = 12


def cell_vector(numbers: list[int]) -> vec[Cell]:
    return cast("vec[Cell]", vector(numbers))


_TRACK_NAMES: Final = [
    *[[f"{column}{row}" for column in COLUMNS] for row in [6, 7]],
    *[[f"{column}{row + 1}" for row in range(TRACK_LENGTH)] for column in "fg"],
]
CELL_NAMES: Final = ["f6", "g6", "f7", "g7"] + [
    track[step]
    for ring in range(1, RINGS + 1)
    for track in _TRACK_NAMES
    for step in [RINGS - ring, RINGS + 1 + ring]
]
CELL_CALLED: Final = {name: Cell(number) for number, name in enumerate(CELL_NAMES)}
CELLS: Final = cell_vector(list(range(CELL_COUNT)))
STACKS: Final = cell_vector(list(range(STACK_COUNT)))
SPACES: Final = cell_vector(list(range(STACK_COUNT, CELL_COUNT)))


class Track:
    def __init__(self, names: list[str], forward: Heading, backward: Heading) -> None:
        # From west to east, or from south to north.
        self.cells = cell_vector([int(CELL_CALLED[name]) for name in names])
        self.forward = forward
        self.backward = backward
        # Where a line that runs forward can start and still reach the House, nearest first.
        self.starts = cell_vector([int(CELL_CALLED[name]) for name in names[RINGS + 1 :: -1]])


TRACKS: Final = [Track(names, EAST, WEST) for names in _TRACK_NAMES[:2]] + [
    Track(names, NORTH, SOUTH) for names in _TRACK_NAMES[2:]
]


def _neighbours() -> vec[Cell]:
    neighbours = cast("vec[Cell]", filled(4 * CELL_COUNT, NOWHERE))
    for track in TRACKS:
        for step in range(TRACK_LENGTH - 1):
            one, other = track.cells[step], track.cells[step + 1]
            neighbours[4 * one + track.forward] = other
            neighbours[4 * other + track.backward] = one
    return neighbours


_NEIGHBOURS: Final = _neighbours()


def neighbour(cell: Cell, heading: Heading) -> Cell:
    return _NEIGHBOURS[4 * cell + heading]


def in_house(cell: Cell) -> bool:
    return cell < STACK_COUNT


def ring_of(cell: Cell) -> i64:
    """From 1 for the innermost ring. The House is 0."""
    return (cell + RING_SIZE - STACK_COUNT) // RING_SIZE


def track_of(space: Cell) -> Track:
    """The one track that a Yard space lies on."""
    return TRACKS[(space - STACK_COUNT) % RING_SIZE // 2]


def _inward(space: Cell) -> Heading:
    return track_of(space).backward if space % 2 else track_of(space).forward


_INWARD: Final = cast("vec[Heading]", vector([int(_inward(space)) for space in SPACES]))


def inward(space: Cell) -> Heading:
    """The way from a Yard space toward the House."""
    return _INWARD[space - STACK_COUNT]
