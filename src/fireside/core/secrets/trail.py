"""The comings and goings of hidden cards, as a seat saw them. `Auction` pairs them up."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.log import UNSEEN
from fireside.core.play.places import Card, Place
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import filled
from fireside.core.secrets.dealer import NEVER, Dealer
from fireside.core.secrets.meter import Meter, TooTangled

NO_POOL: Final = -1
# The auction follows a chain of thefts by recursion. Default games have a dozen or so.
MOST_THEFTS: Final = 120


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


class Trail(Dealer):
    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(rules, meter)
        places: i64 = len(rules.places)
        self.pools: i64 = 0
        # Pool by pool, the copies of each card that were not seen leaving it.
        self.unseen = vec[i64]()
        self.pool_sizes = vec[i64]()
        # The first later pool by which no hidden hand could still have held that copy.
        self.spent_at = vec[i64]()
        self.thefts: i64 = 0
        self.arrivals: list[Arrival] = []
        self.by_place: list[list[Arrival]] = [[] for _ in range(places)]
        # For each hand, how many cards had arrived when it was last robbed unseen.
        self.robbed_at = filled(places, 0)
        self.departures: list[Departure] = []

    @override
    def add_pool(self, copies: vec[i64]) -> None:
        size: i64 = 0
        for card, count in enumerate(copies):
            slot = len(self.unseen) - self.kinds
            while self.hidden[card] == 0 and slot >= 0 and self.spent_at[slot] == NEVER:
                self.spent_at[slot] = self.pools
                slot -= self.kinds
            self.spent_at = append(self.spent_at, NEVER)
            self.unseen = append(self.unseen, count)
            size += count
        self.pool_sizes = append(self.pool_sizes, size)
        self.pools += 1

    @override
    def take_from_pool(self, card: Card) -> None:
        self.unseen[(self.pools - 1) * self.kinds + card] -= 1
        self.pool_sizes[self.pools - 1] -= 1

    @override
    def arrive(self, place: Place, entry: i64, card: Card) -> None:
        self._add_arrival(
            Arrival(place, entry, self.pools - 1 if card == UNSEEN else NO_POOL, card)
        )

    def _add_arrival(self, arrival: Arrival) -> None:
        self.meter.spend(20)
        self.arrivals.append(arrival)
        self.by_place[arrival.place].append(arrival)

    @override
    def depart(self, place: Place, entry: i64, low: Card, high: Card) -> None:
        if entry != NEVER:
            held = self.by_place[place]
            self.meter.spend(len(held) - self.robbed_at[place])
            # Copies are alike, so one that is known to be there may as well be the one that left.
            for index in range(len(held) - 1, self.robbed_at[place] - 1, -1):
                if held[index].card == low:
                    self._forget(place, index)
                    return
        self._add_departure(Departure(place, entry, low, high))

    def _add_departure(self, departure: Departure) -> None:
        self.meter.spend(20)
        departure.earlier, departure.pool = len(self.by_place[departure.place]), self.pools - 1
        self.departures.append(departure)

    def _forget(self, place: Place, index: i64) -> None:
        self.meter.spend(2 * len(self.arrivals) + len(self.departures))
        self.arrivals.remove(self.by_place[place].pop(index))
        for position in range(len(self.departures) - 1, -1, -1):
            departure = self.departures[position]
            if departure.place == place:
                if departure.earlier <= index:
                    break
                departure.earlier -= 1

    @override
    def pass_unseen(self, source: Place, target: Place, entry: i64) -> None:
        self.thefts += 1
        if self.thefts > MOST_THEFTS:
            raise TooTangled
        theft = Departure(source, entry, UNSEEN, UNSEEN)
        loot = Arrival(target, entry, NO_POOL, UNSEEN)
        theft.loot, loot.theft = loot, theft
        self._add_departure(theft)
        self.robbed_at[source] = theft.earlier
        self._add_arrival(loot)

    @override
    def lacked_defence(self, place: Place, entry: i64) -> None:
        for arrival in reversed(self.by_place[place]):
            if arrival.undefended != NEVER:
                break
            arrival.undefended = entry
