"""Every move of Roof. Their order is the adapters' action numbers."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.core.move import Move
from fireside.core.play.moves import Moves
from fireside.core.play.places import NO_CARD
from fireside.core.play.vectors import filled
from fireside.games.roof.components.cells import (
    CELL_COUNT,
    CELL_NAMES,
    CELLS,
    EAST,
    NOWHERE,
    SPACES,
    STACKS,
    TRACK_LENGTH,
    TRACKS,
    Cell,
    Track,
    cell_vector,
    in_house,
    inward,
)
from fireside.games.roof.components.rules import RoofRules

# Verbs. The first two have one move each, whose index is the same number.
END: Final = 0
DRAW_DECK: Final = 1
DRAW_MARKET: Final = 2
DISCARD: Final = 3
KEEP: Final = 4
LINE: Final = 5
CARRY: Final = 6

_NO_CELLS: Final = CELLS[:0]


class RoofMove(Move):
    def __init__(self, index: i64, text: str, verb: i64) -> None:
        super().__init__(index, text)
        self.verb = verb
        self.card = NO_CARD
        # A line's two ends, or a carry's stack and space.
        self.start = NOWHERE
        self.end = NOWHERE
        # A line's way from start to end, all of its cells, and those that are in the House.
        self.heading = EAST
        self.cells = _NO_CELLS
        self.stacks = _NO_CELLS

    def runs_inward_from(self, space: Cell) -> bool:
        """Whether this line has a Yard space at one end, and goes from there toward the House."""
        if self.start == space:
            return self.heading == inward(space)
        return self.end == space and self.heading != inward(space)


class RoofMoves(Moves[RoofMove]):
    def __init__(self, rules: RoofRules) -> None:
        super().__init__()
        self._add("end", END)
        self._add("draw deck", DRAW_DECK)
        # The index of a move that names a card is one of these, plus the card.
        self.first_draw = self._add_for_cards(rules, "draw", DRAW_MARKET)
        self.first_discard = self._add_for_cards(rules, "discard", DISCARD)
        self.first_keep = self._add_for_cards(rules, "keep", KEEP)
        self._lines = filled(CELL_COUNT * CELL_COUNT, 0)
        self._carries = filled(len(STACKS) * CELL_COUNT, 0)
        for track in TRACKS:
            for low in range(TRACK_LENGTH):
                for high in range(low + 1, TRACK_LENGTH):
                    self._add_line(track, low, high)
        for stack in STACKS:
            for space in SPACES:
                carry = self._add_between("carry", CARRY, stack, space)
                self._carries[stack * CELL_COUNT + space] = carry.index

    def line(self, one_end: Cell, other_end: Cell) -> i64:
        return self._lines[one_end * CELL_COUNT + other_end]

    def carry(self, stack: Cell, space: Cell) -> i64:
        return self._carries[stack * CELL_COUNT + space]

    def _add(self, text: str, verb: i64) -> RoofMove:
        return self.add(RoofMove(len(self.all), text, verb))

    def _add_for_cards(self, rules: RoofRules, word: str, verb: i64) -> i64:
        first: i64 = len(self.all)
        for card in rules.cards:
            self._add(f"{word} {rules.keys[card]}", verb).card = card
        return first

    def _add_between(self, word: str, verb: i64, start: Cell, end: Cell) -> RoofMove:
        move = self._add(f"{word} {CELL_NAMES[start]} {CELL_NAMES[end]}", verb)
        move.start, move.end = start, end
        return move

    def _add_line(self, track: Track, low: i64, high: i64) -> None:
        line = self._add_between("line", LINE, track.cells[low], track.cells[high])
        line.heading, line.cells = track.forward, track.cells[low : high + 1]
        line.stacks = cell_vector([int(cell) for cell in line.cells if in_house(cell)])
        self._lines[line.start * CELL_COUNT + line.end] = line.index
        self._lines[line.end * CELL_COUNT + line.start] = line.index
