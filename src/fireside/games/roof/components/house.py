"""The tiles: the House's stacks, the Yard that grows around them, and the lines that they make."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.play.vectors import filled
from fireside.games.roof.components.cells import (
    CELL_COUNT,
    NOWHERE,
    RING_SIZE,
    SPACES,
    STACK_COUNT,
    STACKS,
    Cell,
    Heading,
    in_house,
    neighbour,
)
from fireside.games.roof.components.symbols import NO_TILE, Symbol, Tally, one, symbol_vector

TALLEST: Final = 36


@mypyc_attr(acyclic=True)
class House:
    def __init__(
        self, tiles: vec[Symbol], depths: vec[i64], buried: vec[Symbol], cross_gaps: bool
    ) -> None:
        # The symbol showing on each cell.
        self.tiles: Final = tiles
        # How many tiles lie under each stack's top.
        self.depths: Final = depths
        # Those tiles, TALLEST places to a stack and bottom first. Copies share this.
        self.buried = buried
        self.cross_gaps = cross_gaps

    def copy(self) -> House:
        return House(self.tiles[:], self.depths[:], self.buried, self.cross_gaps)

    # --- Lines ---

    def is_skipped(self, empty: Cell) -> bool:
        """A line stops at an empty cell, unless that is a gap in the House and may be crossed."""
        return self.cross_gaps and in_house(empty)

    def next_in_line(self, cell: Cell, heading: Heading) -> Cell:
        """The next cell whose tile a line can take in, or NOWHERE."""
        while True:
            cell = neighbour(cell, heading)
            if cell == NOWHERE or self.tiles[cell] != NO_TILE:
                return cell
            if not self.is_skipped(cell):
                return NOWHERE

    def tiles_on(self, cells: vec[Cell]) -> Tally:
        tally: Tally = 0
        for cell in cells:
            if self.tiles[cell] != NO_TILE:
                tally += one(self.tiles[cell])
        return tally

    def any_tile_on(self, cells: vec[Cell]) -> bool:
        for cell in cells:  # noqa: SIM110
            if self.tiles[cell] != NO_TILE:
                return True
        return False

    # --- Carrying ---

    def is_empty(self) -> bool:
        return not self.any_tile_on(STACKS)

    def open_ring(self) -> vec[Cell]:
        """The spaces of the innermost ring that has a free one. The Yard never fills."""
        taken: i64 = 0
        while self.tiles[STACK_COUNT + taken] != NO_TILE:
            taken += 1
        first = taken - taken % RING_SIZE
        return SPACES[first : first + RING_SIZE]

    def carry(self, stack: Cell, space: Cell) -> None:
        self.tiles[space] = self.tiles[stack]
        if self.depths[stack] == 0:
            self.tiles[stack] = NO_TILE
        else:
            self.depths[stack] -= 1
            self.tiles[stack] = self.buried[stack * TALLEST + self.depths[stack]]

    # --- The stacks ---

    def height(self, stack: Cell) -> i64:
        return 0 if self.tiles[stack] == NO_TILE else self.depths[stack] + 1

    def stack(self, stack: Cell) -> list[Symbol]:
        """A stack's tiles, top first."""
        under = [self.buried[stack * TALLEST + depth] for depth in range(self.depths[stack])]
        return [self.tiles[stack], *reversed(under)] if self.height(stack) else []

    def unseen(self) -> vec[i64]:
        """The tiles under the tops, to be sorted or shuffled."""
        tiles = vec[i64](capacity=TALLEST)
        for stack in STACKS:
            for depth in range(self.depths[stack]):
                tiles = append(tiles, self.buried[stack * TALLEST + depth])
        return tiles

    def bury(self, tiles: vec[i64]) -> None:
        """Replace the tiles under the tops with as many others."""
        buried = filled(STACK_COUNT * TALLEST, NO_TILE)
        taken: i64 = 0
        for stack in STACKS:
            for depth in range(self.depths[stack]):
                buried[stack * TALLEST + depth] = tiles[taken]
                taken += 1
        self.buried = buried  # type: ignore[assignment]


def build_house(stacks: list[list[int]], yard: dict[Cell, int], cross_gaps: bool) -> House:
    """A House from its stacks, each top first, and the symbol on each Yard space."""
    empty = symbol_vector([int(NO_TILE)] * CELL_COUNT)
    house = House(empty, filled(STACK_COUNT, 0), empty[:0], cross_gaps)
    under = vec[i64]()
    for stack, tiles in enumerate(stacks):
        if tiles:
            house.tiles[stack] = Symbol(tiles[0])
            house.depths[stack] = len(tiles) - 1
            for tile in reversed(tiles[1:]):
                under = append(under, tile)
    house.bury(under)
    for space, tile in yard.items():
        house.tiles[space] = Symbol(tile)
    return house
