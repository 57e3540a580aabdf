"""Whether a chain is sure to follow, whichever tile is uncovered and whichever card is drawn."""

from fireside.core.play.places import hand
from fireside.games.roof.components.board import Board
from fireside.games.roof.components.cells import NOWHERE, Cell, inward
from fireside.games.roof.components.symbols import NO_TILE, Tally, how_many, one
from fireside.games.roof.play.moves import RoofMove


def follows_line(board: Board, line: RoofMove) -> bool:
    """Whether the cards left after paying for a line make a chain from one of its carries."""
    house = board.house
    left = board.tally(hand(board.turn)) - house.tiles_on(line.cells)
    stacks = [stack for stack in line.stacks if house.tiles[stack] != NO_TILE]
    spaces = [space for space in house.open_ring() if house.tiles[space] == NO_TILE]
    return any(_can_chain(board, left, stack, space) for stack in stacks for space in spaces)


def follows_carry(board: Board, carry: RoofMove) -> bool:
    return _can_chain(board, board.tally(hand(board.turn)), carry.start, carry.end)


def _can_chain(board: Board, held: Tally, stack: Cell, space: Cell) -> bool:
    """Match the shortest chain from the space. Nobody knows yet what the stack will show."""
    house, cell, heading = board.house, space, inward(space)
    for _ in range(board.rules.shortest_line):
        if cell == stack and house.height(stack) == 1 and house.is_skipped(stack):
            cell = house.next_in_line(cell, heading)
        if cell in (NOWHERE, stack):
            return False
        tile = house.tiles[stack if cell == space else cell]
        if not how_many(held, tile):
            return False
        held -= one(tile)
        cell = house.next_in_line(cell, heading)
    return True
