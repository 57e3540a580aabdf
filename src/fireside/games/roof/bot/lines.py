"""Network features for the first lines that a hand of Roof can play, or nearly can."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.vectors import filled
from fireside.games.roof.bot.appraisal import HIGHEST, Appraisal
from fireside.games.roof.bot.chains import Chains
from fireside.games.roof.components.board import MARKET, NO_LINE, Board
from fireside.games.roof.components.cells import NOWHERE, TRACKS, Cell, Heading, in_house
from fireside.games.roof.components.symbols import (
    NO_TILE,
    SYMBOL_COUNT,
    SYMBOLS,
    Tally,
    how_many,
    one,
    size_of,
)
from fireside.games.roof.play.rehearsal import UNKNOWN
from fireside.neural.features import Feature, Features

# What a line lacks. Cards to *take* are in the market and affordable, and cards to *find* are not.
READY: Final = 0
ONE_TO_TAKE: Final = 1
TWO_TO_TAKE: Final = 2
ONE_TO_FIND: Final = 3
# With two to find, at least one is not in the market. A gamble needs an uncovered tile to match.
TWO_TO_FIND: Final = 4
GAMBLE: Final = 5
LACKS: Final = 6


class MarketOffer:
    """The best card of each symbol that may be taken from the market."""

    def __init__(self) -> None:
        self.tally: Tally = 0
        self.values = filled(SYMBOL_COUNT, 0)
        self.allowance: i64 = 0

    def read(self, board: Board, allowance: i64) -> None:
        rules = board.rules
        self.tally, self.allowance = 0, allowance
        for card in board.cards.sorted_at(MARKET):
            if rules.value[card] <= allowance:
                self.tally += rules.as_tally[card]
                self.values[rules.symbol[card]] = rules.value[card]


class LineFeatures:
    def __init__(self, features: Features, appraisal: Appraisal, chains: Chains) -> None:
        self.features = features
        self.appraisal = appraisal
        self.chains = chains
        self.offer = MarketOffer()
        self.best_gains = vec[Feature]([features.numeric(40) for _ in range(LACKS)])
        self.sure_gain = features.numeric(40)
        self.gain_elsewhere = features.numeric(30)
        self.sure_length = features.numeric(7)
        self.chain_gain = features.numeric(24)
        # As in poker: how many symbols would give a clearly better line, if one were drawn.
        self.outs = features.numeric(5)
        # The best line's worth: by what it lacks, and by symbol for lines with just one card to
        # find.
        self._gains = vec[float]([0.0] * LACKS)
        self._with_another = vec[float]([0.0] * SYMBOL_COUNT)
        # The best line that needs no luck: on any track, and on the one being looked at.
        self._sure = 0.0
        self._sure_here = 0.0
        self._line: i64 = NO_LINE
        self._length: i64 = 0
        self._spent: Tally = 0

    def encode(self, board: Board, allowance: i64) -> None:
        """Encode the hand that `appraisal` last read."""
        features = self.features
        self.offer.read(board, allowance)
        elsewhere = self._survey(board)
        for lack in range(LACKS):
            features.put(self.best_gains[lack], i64(self._gains[lack]))
        outs: i64 = 0
        for gain in self._with_another:
            outs += i64(gain > self._sure + 2.0)
        chain = 0.0
        if self._line != NO_LINE:
            chain = self.chains.best(board, self.chains.moves.all[self._line], self._spent)
        features.put(self.sure_gain, i64(self._sure))
        features.put(self.gain_elsewhere, i64(elsewhere))
        features.put(self.sure_length, self._length)
        features.put(self.chain_gain, i64(chain))
        features.put(self.outs, outs)

    def _survey(self, board: Board) -> float:
        """Look over every line. Returns the best sure one's worth on the second-best track."""
        for lack in range(LACKS):
            self._gains[lack] = 0.0
        for symbol in SYMBOLS:
            self._with_another[symbol] = 0.0
        self._sure, self._line, self._length = -1.0, NO_LINE, 0
        elsewhere, tiles = 0.0, board.house.tiles
        for track in TRACKS:
            before, self._sure_here = self._sure, 0.0
            for start in track.starts:
                if tiles[start] == NO_TILE:
                    if not in_house(start):
                        break
                elif not self._walk(board, start, track.forward):
                    break
            elsewhere = max(elsewhere, min(before, self._sure_here))
        return elsewhere

    def _walk(self, board: Board, start: Cell, heading: Heading) -> bool:
        """Note the lines from `start`, and say if one from further out could reach the House."""
        appraisal, offer, house = self.appraisal, self.offer, board.house
        total, least, next_least = 0.0, HIGHEST, HIGHEST
        used: Tally = 0
        lacking: Tally = 0
        price: i64 = 0
        lack: i64 = READY
        cell, reached, wanted = start, False, NO_TILE
        while cell != NOWHERE:
            tile = house.tiles[cell]
            better = how_many(used, tile)
            if better < how_many(appraisal.held, tile):
                worth = appraisal.worth(tile, better)
                used += one(tile)
            else:
                worth = appraisal.unknown_card
                if tile == UNKNOWN:
                    if lack > ONE_TO_TAKE:
                        return reached
                    lack = GAMBLE
                elif lack not in (READY, ONE_TO_TAKE, ONE_TO_FIND):
                    return reached
                elif how_many(lacking, tile) < how_many(offer.tally, tile):
                    price += offer.values[tile]
                    worth = float(offer.values[tile]) + appraisal.set_worth(tile, better)
                    lack += 1
                    if price > offer.allowance:
                        lack = TWO_TO_FIND
                else:
                    lack = ONE_TO_FIND if lack == READY else TWO_TO_FIND
                lacking, wanted = lacking + one(tile), tile
            total += worth
            next_least = min(next_least, max(least, worth))
            least = min(least, worth)
            reached = reached or in_house(cell)
            if reached and cell != start:
                gain = appraisal.after_discards(total, least, next_least)
                self._gains[lack] = max(self._gains[lack], gain)
                if lack == ONE_TO_FIND:
                    self._with_another[wanted] = max(self._with_another[wanted], gain)
                elif lack <= TWO_TO_TAKE:
                    self._sure_here = max(self._sure_here, gain)
                    if gain > self._sure:
                        self._sure, self._line = gain, self.chains.moves.line(start, cell)
                        self._length, self._spent = size_of(used + lacking), used
            cell = house.next_in_line(cell, heading)
        return True
