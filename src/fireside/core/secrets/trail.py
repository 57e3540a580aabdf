"""The comings and goings of hidden cards, as a seat saw them. `Auction` pairs them up."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireside.core.play.log import UNSEEN
from fireside.core.play.places import Card, Place
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import filled

NO_POOL: Final = -1
# Later than any entry in a log, or any pool.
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


class Trail:
    """Each deck that the game has had is a *pool*, whose contents the seat knows."""

    def __init__(self, rules: Rules) -> None:
        places: i64 = len(rules.places)
        self.kinds = rules.kinds
        self.pools: i64 = 0
        # Pool by pool, the copies of each card that were not seen leaving it.
        self.unseen = vec[i64]()
        self.pool_sizes = vec[i64]()
        # The first later pool by which no hidden hand could still have held that copy.
        self.spent_at = vec[i64]()
        # The copies of each card that are in hidden places, the deck included.
        self.hidden = filled(rules.kinds, 0)
        self.thefts: i64 = 0
        self.arrivals: list[Arrival] = []
        self.by_place: list[list[Arrival]] = [[] for _ in range(places)]
        # For each hand, how many cards had arrived when it was last robbed unseen.
        self.robbed_at = filled(places, 0)
        self.departures: list[Departure] = []

    def add_pool(self, copies: vec[i64]) -> None:
        size: i64 = 0
        for card, count in enumerate(copies):
            slot = len(self.unseen) - self.kinds
            while self.hidden[card] == 0 and slot >= 0 and self.spent_at[slot] == NEVER:
                self.spent_at[slot] = self.pools
                slot -= self.kinds
            self.spent_at = append(self.spent_at, NEVER)
            self.unseen = append(self.unseen, count)
            self.hidden[card] += count
            size += count
        self.pool_sizes = append(self.pool_sizes, size)
        self.pools += 1

    def take_from_pool(self, card: Card) -> None:
        self.unseen[(self.pools - 1) * self.kinds + card] -= 1
        self.pool_sizes[self.pools - 1] -= 1
        self.hidden[card] -= 1

    def arrive(self, arrival: Arrival) -> None:
        if arrival.card != UNSEEN:
            self.hidden[arrival.card] += 1
        self.arrivals.append(arrival)
        self.by_place[arrival.place].append(arrival)

    def depart(self, departure: Departure) -> None:
        held = self.by_place[departure.place]
        if departure.leaves and departure.low != UNSEEN:
            self.hidden[departure.low] -= 1
            # Copies are alike, so one that is known to be there may as well be the one that left.
            for index in range(len(held) - 1, self.robbed_at[departure.place] - 1, -1):
                if held[index].card == departure.low:
                    self.arrivals.remove(held[index])
                    self._forget(departure.place, index)
                    return
        departure.earlier, departure.pool = len(held), self.pools - 1
        self.departures.append(departure)

    def _forget(self, place: Place, index: i64) -> None:
        self.by_place[place].pop(index)
        for position in range(len(self.departures) - 1, -1, -1):
            departure = self.departures[position]
            if departure.place == place:
                if departure.earlier <= index:
                    break
                departure.earlier -= 1

    def pass_unseen(self, source: Place, loot: Arrival) -> None:
        theft = Departure(source, loot.entry, UNSEEN, UNSEEN)
        self.thefts += 1
        theft.loot = loot
        loot.theft = theft
        self.depart(theft)
        self.robbed_at[source] = theft.earlier
        self.arrive(loot)

    def lacked_defence(self, place: Place, entry: i64) -> None:
        for arrival in reversed(self.by_place[place]):
            if arrival.undefended != NEVER:
                break
            arrival.undefended = entry
