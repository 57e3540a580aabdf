"""Trying moves on a copy without learning anything that is hidden."""

from __future__ import annotations

from typing import Final

from typing_extensions import override

from fireside.games.roof.components.cells import Cell
from fireside.games.roof.components.symbols import NO_TILE, Symbol
from fireside.games.roof.play.turn import RoofState

# Stands for the tile that a carry uncovers. No card matches it.
UNKNOWN: Final[Symbol] = 6  # type: ignore[assignment]


class Rehearsal(RoofState):
    """Follows the rules in `turn.py`, but leaves out each step that turns up a card or a tile."""

    @override
    def _take_from_deck(self) -> None:
        """The draw is used up, and the card stays where it is."""

    @override
    def restock(self) -> None:
        """The market is not refilled, nor the deck remade."""

    @override
    def _can_draw(self) -> bool:
        """That depends on how the market is refilled, so suppose the usual."""
        return True

    @override
    def _carry(self, stack: Cell, space: Cell) -> None:
        super()._carry(stack, space)
        if self.house.tiles[stack] != NO_TILE:
            self.house.tiles[stack] = UNKNOWN

    @override
    def _continue_trimming(self) -> None:
        """A rehearsal stops short of the next player's turn."""


def rehearsal_of(state: RoofState) -> Rehearsal:
    # Nothing that is left in a rehearsal uses chance, so it can share the state's.
    twin = Rehearsal(state.rules, state.moves, state.cards.copy(), state.chance, state.house.copy())
    state.copy_board_to(twin)
    return twin
