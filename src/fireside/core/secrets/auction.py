"""Working out which unseen card could have been which.

Every card that left a hidden hand must have arrived there earlier, and a card drawn unseen must
have been in that deck. Choosing greedily can reach a dead end many moves later, so this is an
auction: a departure with no free choice outbids an earlier one, which then chooses again. What is
fought over grows dearer, until whoever has another way takes it. The true history is always a
solution, so there is one to find.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.log import UNSEEN
from fireside.core.play.places import Card
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import filled
from fireside.core.secrets.meter import Meter
from fireside.core.secrets.trail import NO_POOL, Arrival, Departure, Trail

# Weights for choosing an arrival: roughly how likely it is to be the wanted card.
CERTAIN: Final = 1024
STOLEN: Final = 128
IMPOSSIBLE: Final = 1_000_000_000


class Auction(Trail):
    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(rules, meter)
        # Pool by pool, the copies of each card that no departure has claimed, and their price.
        self.left = vec[i64]()
        self.prices = vec[i64]()
        self.bids: i64 = 0
        self.waiting: list[Departure] = []

    def solve(self, chance: Chance, steps: i64) -> bool:
        self.meter.spend(2 * len(self.unseen) + len(self.arrivals) + len(self.departures))
        self.left = self.unseen[:]
        self.prices = filled(len(self.unseen), 0)
        for arrival in self.arrivals:
            arrival.taker = None
            arrival.price = 0
        for departure in self.departures:
            departure.source = None
            if departure.loot is not None:
                self._ask(departure, UNSEEN)
        self.waiting = self.departures[::-1]
        return self.bid(chance, steps)

    def bid(self, chance: Chance, steps: i64) -> bool:
        while self.waiting and steps:
            self._choose(self.waiting.pop(), chance)
            steps -= 1
        return not self.waiting

    def _choose(self, departure: Departure, chance: Chance) -> None:
        """Take one of the cheapest arrivals, each as often as it is likely to be the card."""
        held = self.by_place[departure.place]
        chosen, chosen_card = held[0], departure.low
        cheapest: i64 = IMPOSSIBLE
        total: i64 = 0
        for number in range(departure.low, departure.high + 1):
            card = Card(number)
            self.bids += 1
            self.meter.spend(10 + departure.earlier)
            # Recent arrivals are likeliest to be free, which lets older ones be passed over.
            for index in range(departure.earlier - 1, -1, -1):
                arrival = held[index]
                cost = self._cost(departure, arrival, card, cheapest)
                if cost < cheapest:
                    cheapest, total = cost, 0
                if cost == cheapest and cost < IMPOSSIBLE:
                    weight = self._likelihood(arrival, card)
                    total += weight
                    if chance.below(total) < weight:
                        chosen, chosen_card = arrival, card
        self.take(departure, chosen, chosen_card, chance)

    def _cost(self, departure: Departure, arrival: Arrival, card: Card, ceiling: i64) -> i64:
        if arrival.undefended < departure.entry and card != UNSEEN and self.is_defence[card]:
            return IMPOSSIBLE
        cost = arrival.price
        if arrival.taker is not None and arrival.taker is not departure:
            cost += 1
        if cost > ceiling or card in (UNSEEN, arrival.card):
            return cost
        if arrival.theft is not None:
            return cost + self._cost_of_stealing(arrival.theft, card)
        slot = arrival.pool * self.kinds + card
        if arrival.pool == NO_POOL or self.unseen[slot] == 0:
            return IMPOSSIBLE
        if self.spent_at[slot] <= departure.pool:
            return IMPOSSIBLE
        return cost + self.prices[slot] + (0 if self.left[slot] else 1)

    def _cost_of_stealing(self, theft: Departure, card: Card) -> i64:
        if theft.costed != self.bids:
            theft.costed, theft.cost = self.bids, IMPOSSIBLE
            held = self.by_place[theft.place]
            for index in range(theft.earlier - 1, -1, -1):
                self.meter.spend(1)
                theft.cost = min(theft.cost, self._cost(theft, held[index], card, theft.cost - 1))
                if theft.cost == 0:
                    break
        return theft.cost

    def _likelihood(self, arrival: Arrival, card: Card) -> i64:
        if card in (UNSEEN, arrival.card):
            return CERTAIN
        if arrival.pool == NO_POOL:
            return STOLEN
        copies = self.left[arrival.pool * self.kinds + card]
        return 1 + CERTAIN * copies // self.pool_sizes[arrival.pool]

    def take(self, departure: Departure, arrival: Arrival, card: Card, chance: Chance) -> None:
        if arrival.taker is not None:
            arrival.price += 1
            self.outbid(arrival.taker)
        if card != UNSEEN and arrival.pool != NO_POOL:
            slot = arrival.pool * self.kinds + card
            if self.left[slot] == 0:
                self.prices[slot] += 1
                self.meter.spend(len(self.departures))
                users = [
                    other
                    for other in self.departures
                    if other.card == card
                    and other.source is not None
                    and other.source.pool == arrival.pool
                ]
                self.outbid(users[chance.below(len(users))])
            self.left[slot] -= 1
        departure.source, departure.card = arrival, card
        arrival.taker = departure
        if card != UNSEEN and arrival.theft is not None:
            self._ask(arrival.theft, card)

    def outbid(self, departure: Departure) -> None:
        """A theft that was asked for a card passes the loss on to whoever asked."""
        while departure.loot is not None and departure.low != UNSEEN:
            assert departure.loot.taker is not None
            departure = departure.loot.taker
        self.withdraw(departure)

    def withdraw(self, departure: Departure) -> None:
        """Undo a departure's choice, if it has made one, and have it choose again."""
        arrival = departure.source
        if arrival is None:
            return
        departure.source = arrival.taker = None
        self.waiting.append(departure)
        if departure.card != UNSEEN:
            if arrival.pool != NO_POOL:
                self.left[arrival.pool * self.kinds + departure.card] += 1
            elif arrival.theft is not None:
                self._ask(arrival.theft, UNSEEN)

    def _ask(self, theft: Departure, card: Card) -> None:
        """Say which card a theft must have taken, or with UNSEEN that any will do."""
        self.withdraw(theft)
        theft.low, theft.high = card, card
