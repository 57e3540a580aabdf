"""What a chain would be worth to a hand, after a line and a carry."""

from __future__ import annotations

from fireside.core.play.vectors import Numbers
from fireside.games.roof.bot.appraisal import Appraisal
from fireside.games.roof.components.board import Board
from fireside.games.roof.components.cells import NOWHERE, Cell, inward
from fireside.games.roof.components.house import House
from fireside.games.roof.components.symbols import Tally, how_many, one, size_of
from fireside.games.roof.play.legal import add_carries
from fireside.games.roof.play.moves import RoofMove, RoofMoves
from fireside.hooks.strategy import Weights


class Chains:
    """Values chains for whichever hand `appraisal` last read."""

    def __init__(self, appraisal: Appraisal, moves: RoofMoves, weights: Weights) -> None:
        self.appraisal = appraisal
        self.moves = moves
        self.card_cost = weights["card_cost"]
        self.chain_cost = weights["chain_cost"]
        self.chain_luck = weights["chain_luck"]
        self._carries = Numbers()

    def best(self, board: Board, line: RoofMove, spent: Tally) -> float:
        best, carries = 0.0, self._carries
        carries.size = 0
        add_carries(board, self.moves, line, carries)
        for position in range(carries.size):
            carry = self.moves.all[carries.items[position]]
            best = max(best, self.after(board.house, carry.start, carry.end, spent))
        return best

    def after(self, house: House, stack: Cell, space: Cell, spent: Tally) -> float:
        """What a chain would be worth after this carry. The tile underneath is unknown."""
        appraisal, heading = self.appraisal, inward(space)
        left = appraisal.held - spent
        cell, tile = space, house.tiles[stack]
        used: Tally = 0
        luck = 0.0
        while how_many(used, tile) < how_many(left, tile):
            used += one(tile)
            cell = house.next_in_line(cell, heading)
            if cell == stack and house.height(stack) == 1 and house.is_skipped(stack):
                cell = house.next_in_line(cell, heading)
            if cell in (NOWHERE, stack):
                luck = self.chain_luck if cell == stack else 0.0
                break
            tile = house.tiles[cell]
        length = size_of(used)
        if length < appraisal.rules.shortest_line:
            return luck
        cost = appraisal.time * (self.card_cost * float(length) + self.chain_cost)
        return max(0.0, appraisal.gain(used, spent) - cost) + luck
