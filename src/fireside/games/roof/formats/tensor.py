"""Roof's part of the observation tensor."""

from typing import Final, cast

from typing_extensions import override

from fireside.core.play.places import DECK, Seat, kept
from fireside.core.play.state import State
from fireside.games.roof.components.board import MARKET, NO_LINE, PHASE_NAMES
from fireside.games.roof.components.cells import (
    CELL_COUNT,
    NOWHERE,
    STACK_COUNT,
    STACKS,
    TRACK_LENGTH,
)
from fireside.games.roof.components.house import TALLEST
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import NO_TILE, SYMBOL_COUNT, SYMBOLS, how_many
from fireside.games.roof.play.turn import RoofState
from fireside.hooks.planes import Planes, Rows, TensorSpec, seat_after


class RoofPlanes(Planes):
    """The tiles, the market and the turn so far."""

    def __init__(self, rules: RoofRules, spec: TensorSpec) -> None:
        copies = max(list(rules.copies))
        self.tiles: Final = spec.add("tiles", CELL_COUNT, SYMBOL_COUNT)
        self.heights: Final = spec.add("heights", STACK_COUNT, most=TALLEST // STACK_COUNT)
        self.market: Final = spec.add("market", rules.kinds, most=copies)
        self.kept: Final = spec.add("kept", rules.players, rules.kinds, most=copies)
        self.phase: Final = spec.add("phase", len(PHASE_NAMES))
        self.draws_left: Final = spec.add("draws_left", most=max(rules.draws, rules.chain_draws))
        self.allowance: Final = spec.add("allowance", most=rules.market_limit)
        self.source: Final = spec.add("source", 2)
        self.line: Final = spec.add("line", CELL_COUNT)
        self.owed: Final = spec.add("owed", SYMBOL_COUNT, most=TRACK_LENGTH)
        self.discards_left: Final = spec.add("discards_left", most=rules.line_discards)
        self.carried: Final = spec.add("carried", CELL_COUNT)
        self.last_turn: Final = spec.add("last_turn")
        self.idle_turns: Final = spec.add("idle_turns", most=rules.idle_limit)

    @override
    def write(self, state: State, observer: Seat, rows: Rows) -> None:
        board = cast(RoofState, state)
        house, cards = board.house, board.cards
        for cell, tile in enumerate(house.tiles):
            if tile != NO_TILE:
                rows.mark(self.tiles, cell * SYMBOL_COUNT + tile)
        for stack in STACKS:
            rows.put(self.heights, stack, house.height(stack))
        rows.put_cards(self.market, 0, cards, MARKET)
        # Nobody may look through kept cards, but everyone saw each one being kept.
        for step in range(board.players):
            rows.put_cards(self.kept, step, cards, kept(seat_after(observer, step, board.players)))
        self._write_turn(board, rows)

    def _write_turn(self, board: RoofState, rows: Rows) -> None:
        rows.mark(self.phase, board.phase)
        rows.put(self.draws_left, 0, board.draws_left)
        rows.put(self.allowance, 0, board.allowance)
        rows.flag(self.source, 0, board.source == DECK)
        rows.flag(self.source, 1, board.source == MARKET)
        if board.line != NO_LINE:
            for cell in board.moves.all[board.line].cells:
                rows.mark(self.line, cell)
        for symbol in SYMBOLS:
            rows.put(self.owed, symbol, how_many(board.owed, symbol))
        rows.put(self.discards_left, 0, board.discards_left)
        if board.carried != NOWHERE:
            rows.mark(self.carried, board.carried)
        rows.flag(self.last_turn, 0, board.last_turn)
        rows.put(self.idle_turns, 0, board.idle_turns)
