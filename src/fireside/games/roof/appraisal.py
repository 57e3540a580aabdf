"""What a hand of Roof is worth against the tiles that are showing."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.log import DECK, DISCARDS, hand, pile
from fireside.core.strategy import Weights
from fireside.core.vectors import filled
from fireside.games.roof.board import (
    HOUSE_END,
    HOUSE_START,
    NO_TILE,
    STACKS,
    STEPS,
    SYMBOL_COUNT,
    TRACKS,
    cell_at,
)
from fireside.games.roof.play import RoofTable
from fireside.games.roof.rules import RoofMove, RoofRules
from fireside.games.roof.tally import how_many, one

# Room for every card of one symbol, and for a whole line of them on top.
DEPTH: Final = 36
HIGHEST: Final = 1e6


class Appraisal:
    """Reads one seat's hand at a time. Worth is in points, with a share of the sets to come."""

    def __init__(self, rules: RoofRules, weights: Weights) -> None:
        self.rules = rules
        self.long_game: float = weights["long_game"]
        self.set_hope: float = weights["set_hope"]
        self.set_bonus: float = weights["set_bonus"]
        self.unknown_card: float = weights["unknown_card"]
        self.one_short: float = weights["one_short"]
        self.two_short: float = weights["two_short"]
        # For the next card of a symbol: the bonus that it adds, and its best share of one.
        self._adds = vec[float]([0.0] * DEPTH)
        self._share = vec[float]([0.0] * DEPTH)
        most: i64 = len(rules.set_bonus) - 1
        for kept in range(most):
            self._adds[kept] = float(rules.set_bonus[kept + 1] - rules.set_bonus[kept])
            for more in range(1, min(4, most - kept + 1)):
                share = float(rules.set_bonus[kept + more] - rules.set_bonus[kept]) / float(more)
                self._share[kept] = max(self._share[kept], share)

        # From 1 with plenty of the game left, down to 0 in its last turn.
        self.time = 1.0
        self.held: i64 = 0
        self.kept: i64 = 0
        self.lowest = filled(SYMBOL_COUNT, 0)
        self.highest = filled(SYMBOL_COUNT, 0)
        self._worth = vec[float]([0.0] * (SYMBOL_COUNT * DEPTH))
        # From `survey`: the best line that is ready, and the best that is short of a card or two.
        self.ready = 0.0
        self.near = 0.0
        self.goal: i64 = 0
        # The best line's worth, were one more card of each symbol drawn.
        self.with_another = vec[float]([0.0] * SYMBOL_COUNT)

    def read(self, table: RoofTable, seat: i64) -> None:
        cards, rules, house = table.cards, self.rules, table.house
        tiles = house.height(0) + house.height(1) + house.height(2) + house.height(3)
        supply = min(cards.sizes[DECK] + cards.sizes[DISCARDS], 3 * tiles)
        self.time = 0.0 if table.last_turn else min(1.0, float(supply) / self.long_game)
        self.kept = table.tally(pile(seat))
        self.held = 0
        place = hand(seat)
        for symbol in range(SYMBOL_COUNT):
            found: i64 = 0
            for card in range((symbol + 1) * rules.ranks - 1, symbol * rules.ranks - 1, -1):
                for _ in range(cards.count(place, card)):
                    if found == 0:
                        self.highest[symbol] = card
                    self.lowest[symbol] = card
                    worth = float(rules.value[card]) + self.set_worth(symbol, found)
                    self._worth[symbol * DEPTH + found] = worth
                    found += 1
            self.held += found * one(symbol)

    def set_worth(self, symbol: i64, before: i64) -> float:
        """What sets make of one more kept card, after `before` others."""
        kept = min(how_many(self.kept, symbol) + before, DEPTH - 1)
        hope = self.set_hope * self.time * (self._share[kept] - self._adds[kept])
        return self.set_bonus * self._adds[kept] + hope

    def worth(self, symbol: i64, better: i64) -> float:
        """The worth of the held card of a symbol that has `better` ones above it."""
        return self._worth[symbol * DEPTH + better]

    def gain(self, wanted: i64, spent: i64) -> float:
        """What a line of these tiles would keep, once a tally of cards is already spent."""
        total, least, next_least = 0.0, HIGHEST, HIGHEST
        for symbol in range(SYMBOL_COUNT):
            first = how_many(spent, symbol)
            for better in range(first, first + how_many(wanted, symbol)):
                worth = self.worth(symbol, better)
                total += worth
                next_least = min(next_least, max(least, worth))
                least = min(least, worth)
        return self._after_discards(total, least, next_least)

    def _after_discards(self, total: float, least: float, next_least: float) -> float:
        discards = self.rules.line_discards
        if discards < 2:
            return total - least * float(discards)
        return total - least - next_least * float(discards - 1)

    def survey(self, table: RoofTable) -> None:
        """Look over every first line that the hand can match, or nearly."""
        self.ready = self.near = 0.0
        self.goal = 0
        for symbol in range(SYMBOL_COUNT):
            self.with_another[symbol] = 0.0
        tiles = table.house.tiles
        for track in range(TRACKS):
            for start in range(HOUSE_END, -1, -1):
                if tiles[cell_at(track, start)] != NO_TILE:
                    if not self._survey_from(tiles, track, start):
                        break
                elif start < HOUSE_START:
                    break

    def _survey_from(self, tiles: vec[i64], track: i64, start: i64) -> bool:
        """Returns whether a line from further out could still reach the House."""
        total, least, next_least = 0.0, HIGHEST, HIGHEST
        used: i64 = 0
        length: i64 = 0
        lacks: i64 = NO_TILE
        also_lacks: i64 = NO_TILE
        for step in range(start, STEPS):
            cell = cell_at(track, step)
            tile = tiles[cell]
            if tile == NO_TILE:
                if cell < STACKS and self.rules.cross_gaps:
                    continue
                break
            if how_many(used, tile) < how_many(self.held, tile):
                worth = self.worth(tile, how_many(used, tile))
            elif also_lacks != NO_TILE:
                return step > HOUSE_START
            else:
                worth = self.unknown_card
                also_lacks, lacks = lacks, tile
            used += one(tile)
            length += 1
            total += worth
            next_least = min(next_least, max(least, worth))
            least = min(least, worth)
            if step >= HOUSE_START and length > self.rules.shortest_line:
                self._note(self._after_discards(total, least, next_least), used, lacks, also_lacks)
        return True

    def _note(self, gain: float, tiles: i64, lacks: i64, also_lacks: i64) -> None:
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


def length_of(table: RoofTable, line: RoofMove) -> i64:
    length: i64 = 0
    for step in range(line.low, line.high + 1):
        if table.house.tiles[cell_at(line.track, step)] != NO_TILE:
            length += 1
    return length
