"""The shape of the House and the Yard.

The House's two rows and two columns are four *tracks* of twelve steps, with the House at steps 5
and 6. Cells are numbered from the middle out: the House's four, then eight for each ring.
"""

from typing import Final

from mypy_extensions import i64

from fireside.core.vectors import vector

SYMBOLS: Final = ("drop", "hammers", "logs", "bricks", "wheel", "arrow")
SYMBOL_COUNT: Final = 6
NO_TILE: Final = -1

COLUMNS: Final = "abcdefghijkl"
TRACKS: Final = 4
STEPS: Final = 12
HOUSE_START: Final = 5
HOUSE_END: Final = 6
STACKS: Final = 4
RING_SIZE: Final = 8
CELLS: Final = 44


def _name(track: int, step: int) -> str:
    if track < 2:
        return f"{COLUMNS[step]}{6 + track}"
    return f"{COLUMNS[HOUSE_START + track - 2]}{step + 1}"


def _cell_names() -> list[str]:
    names = ["f6", "g6", "f7", "g7"]
    for ring in range(1, HOUSE_START + 1):
        for track in range(TRACKS):
            names += [_name(track, HOUSE_START - ring), _name(track, HOUSE_END + ring)]
    return names


CELL_NAMES: Final = _cell_names()
CELL_NUMBERS: Final = {name: cell for cell, name in enumerate(CELL_NAMES)}
_CELL_AT: Final = vector(
    [CELL_NUMBERS[_name(track, step)] for track in range(TRACKS) for step in range(STEPS)]
)


def cell_at(track: i64, step: i64) -> i64:
    return _CELL_AT[track * STEPS + step]


def ring_of(cell: i64) -> i64:
    """From 1 for the innermost ring. The House is 0."""
    return (cell + RING_SIZE - STACKS) // RING_SIZE


def track_of(space: i64) -> i64:
    """The one track that a Yard space lies on."""
    return (space - STACKS) % RING_SIZE // 2


def step_of(space: i64) -> i64:
    return HOUSE_END + ring_of(space) if space & 1 else HOUSE_START - ring_of(space)
