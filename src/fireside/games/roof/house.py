"""The tiles: the House's stacks, and the Yard that grows around them."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.vectors import filled
from fireside.games.roof.board import CELLS, NO_TILE, RING_SIZE, STACKS

TALLEST: Final = 36


@mypyc_attr(acyclic=True)
class House:
    def __init__(self, tiles: vec[i64], depths: vec[i64], buried: vec[i64]) -> None:
        # The symbol showing on each cell.
        self.tiles = tiles
        # How many tiles lie under each stack's top.
        self.depths = depths
        # Those tiles, TALLEST places to a stack and bottom first. Copies share this.
        self.buried = buried

    def copy(self) -> House:
        return House(self.tiles[:], self.depths[:], self.buried)

    def height(self, stack: i64) -> i64:
        return 0 if self.tiles[stack] == NO_TILE else self.depths[stack] + 1

    def stack(self, stack: i64) -> list[int]:
        """A stack's tiles, top first."""
        under = [self.buried[stack * TALLEST + depth] for depth in range(self.depths[stack])]
        return [self.tiles[stack], *reversed(under)] if self.height(stack) else []

    def is_empty(self) -> bool:
        return self.tiles[0] + self.tiles[1] + self.tiles[2] + self.tiles[3] == STACKS * NO_TILE

    def open_ring(self) -> i64:
        """The first cell of the innermost ring with a free space. The Yard never fills."""
        space: i64 = STACKS
        while self.tiles[space] != NO_TILE:
            space += 1
        return space - (space - STACKS) % RING_SIZE

    def carry(self, stack: i64, space: i64) -> None:
        self.tiles[space] = self.tiles[stack]
        if self.depths[stack] == 0:
            self.tiles[stack] = NO_TILE
        else:
            self.depths[stack] -= 1
            self.tiles[stack] = self.buried[stack * TALLEST + self.depths[stack]]

    def unseen(self) -> vec[i64]:
        """The tiles under the tops."""
        tiles = vec[i64](capacity=TALLEST)
        for stack in range(STACKS):
            for depth in range(self.depths[stack]):
                tiles = append(tiles, self.buried[stack * TALLEST + depth])
        return tiles

    def bury(self, tiles: vec[i64]) -> None:
        """Replace the tiles under the tops with as many others."""
        self.buried = filled(STACKS * TALLEST, NO_TILE)
        taken: i64 = 0
        for stack in range(STACKS):
            for depth in range(self.depths[stack]):
                self.buried[stack * TALLEST + depth] = tiles[taken]
                taken += 1


def build_house(stacks: list[list[int]], yard: dict[int, int]) -> House:
    """A House from its stacks, each top first, and the symbol on each Yard space."""
    house = House(filled(CELLS, NO_TILE), filled(STACKS, 0), vec[i64]())
    under = vec[i64]()
    for stack, tiles in enumerate(stacks):
        if tiles:
            house.tiles[stack] = tiles[0]
            house.depths[stack] = len(tiles) - 1
            for tile in reversed(tiles[1:]):
                under = append(under, tile)
    house.bury(under)
    for space, tile in yard.items():
        house.tiles[space] = tile
    return house
