"""What a hand of Roof is worth against the tiles that are showing."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.places import DECK, DISCARDS, Seat, card_vector, hand, kept
from fireside.games.roof.components.board import Board
from fireside.games.roof.components.cells import NOWHERE, STACKS, TRACKS, Cell, Heading, in_house
from fireside.games.roof.components.house import House
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import (
    NO_TILE,
    SYMBOL_COUNT,
    SYMBOLS,
    Symbol,
    Tally,
    how_many,
    one,
)
from fireside.hooks.strategy import Weights

HIGHEST: Final = 1e6


class Appraisal:
    """Reads one seat's hand at a time. Worth is in points, with a share of the sets to come."""

    def __init__(self, rules: RoofRules, weights: Weights) -> None:
        self.rules = rules
        self.long_game = weights["long_game"]
        self.set_hope = weights["set_hope"]
        self.set_made = weights["set_made"]
        self.unknown_card = weights["unknown_card"]
        self.one_short = weights["one_short"]
        self.two_short = weights["two_short"]
        # The cards that there are of each symbol.
        self._alike: i64 = len(rules.set_bonus) - 1
        # By how many cards of a symbol are kept: the bonus that one more adds at once, and its
        # share of the best bonus that is within three more cards.
        self._adds = vec[float]([0.0] * (self._alike + 1))
        self._share = vec[float]([0.0] * (self._alike + 1))
        bonus = rules.set_bonus
        for count in range(self._alike):
            self._adds[count] = float(bonus[count + 1] - bonus[count])
            for better in range(count + 1, min(count + 4, len(bonus))):
                share = float(bonus[better] - bonus[count]) / float(better - count)
                self._share[count] = max(self._share[count], share)

        # From 1 with plenty of the game left, down to 0 in its last turn.
        self.time = 1.0
        self.held: Tally = 0
        self.kept: Tally = 0
        self.lowest = card_vector([0] * SYMBOL_COUNT)
        self.highest = card_vector([0] * SYMBOL_COUNT)
        self._worth = vec[float]([0.0] * (SYMBOL_COUNT * self._alike))
        # From `survey`: the best line that is ready, and the best that is short of a card or two.
        self.ready = 0.0
        self.near = 0.0
        self.goal: Tally = 0
        # The best line's worth, were one more card of each symbol drawn.
        self.with_another = vec[float]([0.0] * SYMBOL_COUNT)

    def read(self, board: Board, seat: Seat) -> None:
        cards, rules = board.cards, self.rules
        tiles: i64 = 0
        for stack in STACKS:
            tiles += board.house.height(stack)
        supply = min(cards.sizes[DECK] + cards.sizes[DISCARDS], 3 * tiles)
        self.time = 0.0 if board.last_turn else min(1.0, float(supply) / self.long_game)
        self.kept = board.tally(kept(seat))
        self.held = 0
        held = cards.sorted_at(hand(seat))
        for position in range(len(held) - 1, -1, -1):
            card = held[position]
            symbol = rules.symbol[card]
            better = how_many(self.held, symbol)
            if better == 0:
                self.highest[symbol] = card
            self.lowest[symbol] = card
            worth = float(rules.value[card]) + self.set_worth(symbol, better)
            self._worth[symbol * self._alike + better] = worth
            self.held += rules.as_tally[card]

    def set_worth(self, symbol: Symbol, before: i64) -> float:
        """The set bonus, made or hoped for, of keeping a card after `before` more of its symbol."""
        count = min(how_many(self.kept, symbol) + before, self._alike)
        hope = self.set_hope * self.time * (self._share[count] - self._adds[count])
        return self.set_made * self._adds[count] + hope

    def worth(self, symbol: Symbol, better: i64) -> float:
        """The worth of the held card of a symbol that has `better` ones above it."""
        return self._worth[symbol * self._alike + better]

    def gain(self, wanted: Tally, spent: Tally) -> float:
        """The worth of the cards kept by a line of `wanted` tiles, with `spent` cards gone."""
        total, least, next_least = 0.0, HIGHEST, HIGHEST
        for symbol in SYMBOLS:
            first = how_many(spent, symbol)
            for better in range(first, first + how_many(wanted, symbol)):
                worth = self.worth(symbol, better)
                total += worth
                next_least = min(next_least, max(least, worth))
                least = min(least, worth)
        return self.after_discards(total, least, next_least)

    def after_discards(self, total: float, least: float, next_least: float) -> float:
        discards = self.rules.line_discards
        if discards < 2:
            return total - least * float(discards)
        return total - least - next_least * float(discards - 1)

    def survey(self, house: House) -> None:
        """Look over every first line that the hand can match, or nearly."""
        self.ready = self.near = 0.0
        self.goal = 0
        for symbol in SYMBOLS:
            self.with_another[symbol] = 0.0
        for track in TRACKS:
            for start in track.starts:
                if house.tiles[start] == NO_TILE:
                    if not in_house(start):
                        break
                elif not self._survey_from(house, start, track.forward):
                    break

    def _survey_from(self, house: House, start: Cell, heading: Heading) -> bool:
        """Note the lines from `start`, and say if one from further out could reach the House."""
        total, least, next_least = 0.0, HIGHEST, HIGHEST
        used: Tally = 0
        length: i64 = 0
        lacks = also_lacks = NO_TILE
        cell, reached = start, False
        while cell != NOWHERE:
            tile = house.tiles[cell]
            better = how_many(used, tile)
            if better < how_many(self.held, tile):
                worth = self.worth(tile, better)
            elif also_lacks != NO_TILE:
                return reached
            else:
                worth = self.unknown_card
                also_lacks, lacks = lacks, tile
            used += one(tile)
            length += 1
            total += worth
            next_least = min(next_least, max(least, worth))
            least = min(least, worth)
            reached = reached or in_house(cell)
            if reached and length > self.rules.shortest_line:
                self._note(self.after_discards(total, least, next_least), used, lacks, also_lacks)
            cell = house.next_in_line(cell, heading)
        return True

    def _note(self, gain: float, tiles: Tally, lacks: Symbol, also_lacks: Symbol) -> None:
        best = max(self.ready, self.near)
        if lacks == NO_TILE:
            self.ready = max(self.ready, gain)
        elif also_lacks == NO_TILE:
            self.near = max(self.near, gain * self.one_short)
            self.with_another[lacks] = max(self.with_another[lacks], gain)
        else:
            self.near = max(self.near, gain * self.two_short)
            closer = gain * self.one_short
            self.with_another[lacks] = max(self.with_another[lacks], closer)
            self.with_another[also_lacks] = max(self.with_another[also_lacks], closer)
        if max(self.ready, self.near) > best:
            self.goal = tiles
