"""All that lies in front of Roof's players, how far the turn has got, and the score."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.places import FACE_UP, NO_PLACE, Place, Seat, hand, kept
from fireside.core.play.state import State
from fireside.games.roof.components.cells import NOWHERE
from fireside.games.roof.components.house import House
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import SYMBOLS, Symbol, Tally, how_many

MARKET: Final = FACE_UP
NO_LINE: Final = -1

# The phases of a turn.
DRAWING: Final = 0
MAY_PLAY: Final = 1
DISCARDING: Final = 2
KEEPING: Final = 3
EARNING: Final = 4
CARRYING: Final = 5
MAY_CHAIN: Final = 6
MUST_END: Final = 7
TRIMMING: Final = 8
OVER: Final = 9
PHASE_NAMES: Final = (
    *("draw", "line", "discard", "keep", "earn"),
    *("carry", "chain", "end", "hand_limit", "over"),
)


class Board(State):
    def __init__(self, rules: RoofRules, cards: Cards, chance: Chance, house: House) -> None:
        super().__init__(rules.players, cards, chance)
        self.rules: Final = rules
        self.house: Final = house
        self.phase: i64 = DRAWING
        self.draws_left: i64 = 0
        # The value that may still come from the market, and where the next card must come from.
        self.allowance: i64 = 0
        self.source = NO_PLACE
        # The index of this turn's latest line, and the cards still owed to it.
        self.line: i64 = NO_LINE
        self.owed: Tally = 0
        self.discards_left: i64 = 0
        # Where this turn last carried a tile. A line played after that is a chain.
        self.carried = NOWHERE
        self.last_turn = False

    def copy_board_to(self, twin: Board) -> None:
        self.copy_turn_to(twin)
        twin.phase = self.phase
        twin.draws_left = self.draws_left
        twin.allowance = self.allowance
        twin.source = self.source
        twin.line = self.line
        twin.owed = self.owed
        twin.discards_left = self.discards_left
        twin.carried = self.carried
        twin.last_turn = self.last_turn

    def tally(self, place: Place) -> Tally:
        return self.cards.total(place, self.rules.as_tally)

    def over_hand_limit(self) -> i64:
        """How many cards the mover would have to discard, were the turn to end now."""
        return max(0, self.cards.sizes[hand(self.turn)] - self.rules.hand_limit)

    # --- The score: the kept cards' values, and a bonus for their sets ---

    def card_points(self, seat: Seat) -> i64:
        return self.cards.total(kept(seat), self.rules.value)

    def set_points(self, cards: Tally, symbol: Symbol) -> i64:
        return self.rules.set_bonus[how_many(cards, symbol)]

    @override
    def score(self, seat: Seat) -> i64:
        points, cards = self.card_points(seat), self.tally(kept(seat))
        for symbol in SYMBOLS:
            points += self.set_points(cards, symbol)
        return points
