"""Roof's events and endings."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.ending import Ending
from fireside.core.i18n import tr_noop
from fireside.core.play.event_kinds import Details, EventKind, PlainEvent
from fireside.core.play.log import Packed
from fireside.core.play.moves import Moves
from fireside.core.play.places import NOBODY
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.games.roof.components.cells import CELL_NAMES, Cell, in_house
from fireside.games.roof.components.house import House
from fireside.games.roof.components.symbols import NO_TILE, SYMBOL_NAMES, Symbol
from fireside.games.roof.play.moves import RoofMove


class DrawEvent(EventKind):
    def tell(self, state: State, from_market: bool, earned: bool) -> None:
        self.write(state, from_market, earned)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        from_market, earned, _ = packed
        return {"source": "market" if from_market else "deck", "earned": bool(earned)}


class RefillEvent(EventKind):
    def tell(self, state: State) -> None:
        state.announce(self.number, NOBODY)


def _bit(stack: Cell) -> i64:
    return 1 << stack


class LineEvent(EventKind):
    def tell(self, state: State, line: RoofMove, chain: bool, house: House) -> None:
        # A bit for each of its stacks that is not a gap.
        standing: i64 = 0
        for stack in line.stacks:
            if house.tiles[stack] != NO_TILE:
                standing |= _bit(stack)
        self.write(state, line.index, chain, standing)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        index, chain, standing = packed
        line: RoofMove = moves.all[index]
        cells = [cell for cell in line.cells if not in_house(cell) or standing & _bit(cell)]
        return {"cells": [CELL_NAMES[cell] for cell in cells], "chain": bool(chain)}


class DiscardEvent(EventKind):
    def tell(self, state: State, over_limit: bool) -> None:
        self.write(state, over_limit)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        return {"reason": "hand_limit" if packed[0] else "line"}


class CarryEvent(EventKind):
    def tell(self, state: State, stack: Cell, space: Cell, tile: Symbol) -> None:
        self.write(state, stack, space, tile)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        stack, space, tile = packed
        return {"stack": CELL_NAMES[stack], "space": CELL_NAMES[space], "tile": SYMBOL_NAMES[tile]}


class UncoverEvent(EventKind):
    def tell(self, state: State, stack: Cell, tile: Symbol) -> None:
        self.write(state, stack, tile)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        stack, tile, _ = packed
        return {"stack": CELL_NAMES[stack], "tile": SYMBOL_NAMES[tile]}


DREW: Final = DrawEvent(0, "draw")
DRAW_SKIPPED: Final = PlainEvent(1, "draw_skipped")
REFILLED: Final = RefillEvent(2, "refill")
PLAYED_LINE: Final = LineEvent(3, "line")
DISCARDED: Final = DiscardEvent(4, "discard")
KEPT: Final = PlainEvent(5, "keep")
CARRIED: Final = CarryEvent(6, "carry")
UNCOVERED: Final = UncoverEvent(7, "uncover", reveals=True)
LAST_TURN: Final = PlainEvent(8, "last_turn")

EVENTS: Final[list[EventKind]] = [
    *(DREW, DRAW_SKIPPED, REFILLED, PLAYED_LINE, DISCARDED, KEPT, CARRIED, UNCOVERED, LAST_TURN)
]

HOUSE_EMPTY: Final = Ending(
    "house_empty", tr_noop("Every tile has been carried out of the House."), 0
)
DECK_SPENT: Final = Ending(
    "deck_spent", tr_noop("Too few discards were left to make a new deck."), 1
)
IDLE: Final = Ending("idle", tr_noop("Too many rounds went by with no line played."), 2)
ENDINGS: Final = (HOUSE_EMPTY, DECK_SPENT, IDLE)
