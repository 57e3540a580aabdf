"""The comings and goings of hidden cards, as a seat saw them. `Matching` pairs them up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.core.play.places import Card, Place

NO_POOL: Final = -1
# An entry later than any in a log.
NEVER: Final = 1_000_000_000


class Arrival:
    """A card entering a hidden place: seen, drawn from a pool, or stolen from another hand."""

    def __init__(self, place: Place, entry: i64, pool: i64, card: Card) -> None:
        self.place = place
        self.entry = entry
        self.pool = pool
        self.card = card
        self.theft: Departure | None = None
        # The first later entry at which that hand was proved to hold no defence.
        self.undefended: i64 = NEVER
        # The rest belongs to the solution in hand.
        self.taker: Departure | None = None
        self.price: i64 = 0
        self.dealt = card
        # Whether `dealt` was chosen ahead of the others.
        self.settled = False

    def is_no_defence(self) -> bool:
        """Whether the solution in hand has the card in some hand while that was undefended."""
        taker = self.taker
        if self.undefended < (NEVER if taker is None else taker.entry):
            return True
        return taker is not None and taker.loot is not None and taker.loot.is_no_defence()


class Departure:
    """A card, from `low` to `high`, leaving a hidden hand. One proved to be there leaves NEVER."""

    def __init__(self, place: Place, entry: i64, low: Card, high: Card) -> None:
        self.place = place
        self.entry = entry
        self.low = low
        self.high = high
        self.leaves = entry != NEVER
        # How many cards had arrived in that hand by then, and which pool was the deck.
        self.earlier: i64 = 0
        self.pool: i64 = 0
        # For a theft, the same card entering the thief's hand.
        self.loot: Arrival | None = None
        # The rest belongs to the solution in hand.
        self.source: Arrival | None = None
        self.card = low
        # For a theft, the least that it would pay for the card wanted in bid number `costed`.
        self.cost: i64 = 0
        self.costed: i64 = 0
