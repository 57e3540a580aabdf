"""Roof's settings as the numbers, cards and moves that play needs."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from fireside.core.move import Move
from fireside.core.rules import Rules
from fireside.core.vectors import filled, vector
from fireside.games.roof.board import CELL_NAMES, CELLS, STACKS, STEPS, SYMBOLS, TRACKS, cell_at

if TYPE_CHECKING:
    from fireside.core.box import AnyBox

# Verbs. The first two have one move each, whose index is the same number.
END: Final = 0
DRAW_DECK: Final = 1
DRAW_MARKET: Final = 2
DISCARD: Final = 3
KEEP: Final = 4
LINE: Final = 5
CARRY: Final = 6


class RoofMove(Move):
    def __init__(self, index: i64, text: str, verb: i64) -> None:
        super().__init__(index, text)
        self.verb = verb
        self.card: i64 = 0
        # A line runs along a track from step `low` to step `high`.
        self.track: i64 = 0
        self.low: i64 = 0
        self.high: i64 = 0
        # A carry goes from a House stack to a Yard space.
        self.stack: i64 = 0
        self.space: i64 = 0


class RoofRules(Rules):
    def __init__(self, box: AnyBox, settings: str, players: int) -> None:
        given = json.loads(settings)
        card_values: list[int] = given["card_values"]
        values = sorted(set(card_values))
        cards = [f"{symbol}{value}" for symbol in SYMBOLS for value in values]
        super().__init__(box, settings, players, cards)
        # Each symbol's cards are numbered together, from its lowest value up.
        self.ranks: i64 = len(values)
        self.value = vector(values * len(SYMBOLS))
        self.symbol = vector([card // len(values) for card in range(len(cards))])
        self.copies = vector([card_values.count(value) for value in values] * len(SYMBOLS))
        self.tiles_per_symbol: i64 = given["tiles_per_symbol"]
        self.draws: i64 = given["draws"]
        self.market_size: i64 = given["market_size"]
        self.market_limit: i64 = given["market_limit"]
        self.mixed_draws: bool = given["mixed_draws"]
        self.hand_limit: i64 = given["hand_limit"]
        self.line_discards: i64 = given["line_discards"]
        self.shortest_line: i64 = max(2, given["line_discards"])
        self.chain_draws: i64 = given["chain_draws"]
        self.cross_gaps: bool = given["cross_gaps"]
        self.smallest_deck: i64 = given["smallest_deck"]
        self.idle_limit: i64 = given["idle_rounds"] * players
        # By how many cards of one symbol are kept.
        self.set_bonus = vector(
            _set_bonuses(len(card_values), given["three_bonus"], given["four_bonus"])
        )

        self.plays: list[RoofMove] = []
        self._add("end", END)
        self._add("draw deck", DRAW_DECK)
        self.first_draw: i64 = self._add_for_cards("draw", DRAW_MARKET)
        self.first_discard: i64 = self._add_for_cards("discard", DISCARD)
        self.first_keep: i64 = self._add_for_cards("keep", KEEP)
        self._lines = filled(TRACKS * STEPS * STEPS, 0)
        self._add_lines()
        self._first_carry: i64 = len(self.moves)
        self._add_carries()

    def line(self, track: i64, one_end: i64, other_end: i64) -> i64:
        return self._lines[(track * STEPS + one_end) * STEPS + other_end]

    def carry(self, stack: i64, space: i64) -> i64:
        return self._first_carry + stack * (CELLS - STACKS) + space - STACKS

    def _add(self, text: str, verb: i64) -> RoofMove:
        move = RoofMove(len(self.moves), text, verb)
        self.add(move)
        self.plays.append(move)
        return move

    def _add_for_cards(self, word: str, verb: i64) -> int:
        first = len(self.moves)
        for card, name in enumerate(self.cards):
            self._add(f"{word} {name}", verb).card = card
        return first

    def _add_lines(self) -> None:
        for track in range(TRACKS):
            for low in range(STEPS):
                for high in range(low + 1, STEPS):
                    ends = f"{CELL_NAMES[cell_at(track, low)]} {CELL_NAMES[cell_at(track, high)]}"
                    move = self._add(f"line {ends}", LINE)
                    move.track, move.low, move.high = track, low, high
                    self._lines[(track * STEPS + low) * STEPS + high] = move.index
                    self._lines[(track * STEPS + high) * STEPS + low] = move.index

    def _add_carries(self) -> None:
        for stack in range(STACKS):
            for space in range(STACKS, CELLS):
                move = self._add(f"carry {CELL_NAMES[stack]} {CELL_NAMES[space]}", CARRY)
                move.stack, move.space = stack, space


def _set_bonuses(most: int, for_three: int, for_four: int) -> list[int]:
    """The best grouping into threes and fours, for each number of cards."""
    return [
        max(
            fours * for_four + (cards - 4 * fours) // 3 * for_three
            for fours in range(cards // 4 + 1)
        )
        for cards in range(most + 1)
    ]
