"""Choosing at random which arrival in a hidden hand was which departure from it.

This is bipartite matching with two constraints. A departure needs an earlier arrival in the same
hand, and no deck can give more copies of a card than it held. Choosing greedily can reach a dead
end many moves later, so this follows Bertsekas's auction algorithm. Each departure *bids* for one
of the cheapest arrivals that could be its card. If that is taken, its holder is outbid and must bid
again, and its price rises. Whatever is fought over grows dearer, until a bidder that has another
choice takes that instead. The true history is a solution, so there always is one to find.

A card stolen face down is both a departure and an arrival. Whoever takes that arrival then needs
the theft to have been of its own card, and the theft bids again for that card.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.log import UNSEEN
from fireside.core.play.places import Card
from fireside.core.play.vectors import filled
from fireside.core.secrets.history import NO_DECK, Arrival, Departure, History

# Weights for choosing an arrival: roughly how likely it is to be the wanted card.
CERTAIN: Final = 1024
STOLEN: Final = 128
# The cost of an arrival that cannot be the wanted card.
IMPOSSIBLE: Final = 1_000_000_000


class Matching:
    """The pairs themselves are kept in the history's arrivals and departures."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.rules = history.rules
        self.meter = history.meter
        self.kinds = history.kinds
        # By `deck * kinds + card`: the copies that no departure has claimed, and their price.
        self.unclaimed = vec[i64]()
        self.prices = vec[i64]()
        # Goes up for each card that a bid considers, which puts thefts' cached costs out of date.
        self.bids: i64 = 0
        # The departures that have yet to bid, or have been outbid.
        self.waiting: list[Departure] = []

    def solve(self, chance: Chance, most_bids: i64) -> bool:
        """Start afresh. Returns whether every departure was matched within so many bids."""
        self.meter.spend(
            2 * len(self.history.unseen) + len(self.history.arrivals) + len(self.history.departures)
        )
        self.unclaimed = self.history.unseen[:]
        self.prices = filled(len(self.history.unseen), 0)
        for arrival in self.history.arrivals:
            arrival.departure = None
            arrival.price = 0
        for departure in self.history.departures:
            departure.arrival = None
            if departure.loot is not None:
                self._require(departure, UNSEEN)
        self.waiting = self.history.departures[::-1]
        return self.resume(chance, most_bids)

    def resume(self, chance: Chance, most_bids: i64) -> bool:
        """As `solve`, but the pairs and prices so far are kept."""
        while self.waiting and most_bids:
            self._bid(self.waiting.pop(), chance)
            most_bids -= 1
        return not self.waiting

    def _bid(self, departure: Departure, chance: Chance) -> None:
        """Take one of the cheapest arrivals, each as often as it is likely to be the card."""
        held = self.history.arrivals_at[departure.place]
        chosen, chosen_card = held[0], departure.low
        cheapest: i64 = IMPOSSIBLE
        total: i64 = 0
        for number in range(departure.low, departure.high + 1):
            card = Card(number)
            self.bids += 1
            self.meter.spend(10 + departure.earlier)
            # Recent arrivals are likeliest to be cheap, and a low cost found early saves work.
            for index in range(departure.earlier - 1, -1, -1):
                arrival = held[index]
                cost = self._cost(departure, arrival, card, cheapest)
                if cost < cheapest:
                    cheapest, total = cost, 0
                if cost == cheapest and cost < IMPOSSIBLE:
                    weight = self._likelihood(arrival, card)
                    total += weight
                    # Reservoir sampling: a weighted choice, made in one pass.
                    if chance.below(total) < weight:
                        chosen, chosen_card = arrival, card
        self.take(departure, chosen, chosen_card, chance)

    def _cost(self, departure: Departure, arrival: Arrival, card: Card, ceiling: i64) -> i64:
        """The price of this arrival being `card`. Above `ceiling`, it may be understated."""
        if arrival.undefended < departure.entry and card != UNSEEN and self.rules.is_defence(card):
            return IMPOSSIBLE
        cost = arrival.price
        if arrival.departure is not None and arrival.departure is not departure:
            cost += 1
        if cost > ceiling or card in (UNSEEN, arrival.card):
            return cost
        if arrival.theft is not None:
            return cost + self._cost_of_stealing(arrival.theft, card)
        slot = arrival.deck * self.kinds + card
        if arrival.deck == NO_DECK or self.history.unseen[slot] == 0:
            return IMPOSSIBLE
        if self.history.all_seen_by[slot] <= departure.deck:
            return IMPOSSIBLE
        return cost + self.prices[slot] + (0 if self.unclaimed[slot] else 1)

    def _cost_of_stealing(self, theft: Departure, card: Card) -> i64:
        if theft.cost_is_for_bid != self.bids:
            theft.cost_is_for_bid, theft.cost = self.bids, IMPOSSIBLE
            held = self.history.arrivals_at[theft.place]
            for index in range(theft.earlier - 1, -1, -1):
                self.meter.spend(1)
                theft.cost = min(theft.cost, self._cost(theft, held[index], card, theft.cost - 1))
                if theft.cost == 0:
                    break
        return theft.cost

    def _likelihood(self, arrival: Arrival, card: Card) -> i64:
        if card in (UNSEEN, arrival.card):
            return CERTAIN
        if arrival.deck == NO_DECK:
            return STOLEN
        copies = self.unclaimed[arrival.deck * self.kinds + card]
        return 1 + CERTAIN * copies // self.history.deck_sizes[arrival.deck]

    def take(self, departure: Departure, arrival: Arrival, card: Card, chance: Chance) -> None:
        """Pair them, and outbid whoever had this arrival or its deck's last copy of the card."""
        if arrival.departure is not None:
            arrival.price += 1
            self.outbid(arrival.departure)
        if card != UNSEEN and arrival.deck != NO_DECK:
            slot = arrival.deck * self.kinds + card
            if self.unclaimed[slot] == 0:
                self.prices[slot] += 1
                self.meter.spend(len(self.history.departures))
                users = [
                    other
                    for other in self.history.departures
                    if other.card == card
                    and other.arrival is not None
                    and other.arrival.deck == arrival.deck
                ]
                self.outbid(users[chance.below(len(users))])
            self.unclaimed[slot] -= 1
        departure.arrival, departure.card = arrival, card
        arrival.departure = departure
        if card != UNSEEN and arrival.theft is not None:
            self._require(arrival.theft, card)

    def outbid(self, departure: Departure) -> None:
        """Have it bid again. If it is a theft whose card a later departure needs, that one does."""
        while departure.loot is not None and departure.low != UNSEEN:
            assert departure.loot.departure is not None
            departure = departure.loot.departure
        self.withdraw(departure)

    def withdraw(self, departure: Departure) -> None:
        """Undo a departure's choice, if it has made one, and have it bid again."""
        arrival = departure.arrival
        if arrival is None:
            return
        departure.arrival = arrival.departure = None
        self.waiting.append(departure)
        if departure.card != UNSEEN:
            if arrival.deck != NO_DECK:
                self.unclaimed[arrival.deck * self.kinds + departure.card] += 1
            elif arrival.theft is not None:
                self._require(arrival.theft, UNSEEN)

    def _require(self, theft: Departure, card: Card) -> None:
        """Say which card a theft must have taken, or with UNSEEN that any will do."""
        self.withdraw(theft)
        theft.low, theft.high = card, card
