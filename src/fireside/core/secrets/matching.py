"""Working out which unseen card could have been which.

Every card that left a hidden hand must have arrived there earlier, and a card drawn unseen must
have been in that deck. Choosing greedily can reach a dead end many moves later, so this is an
auction: a departure with no free choice outbids an earlier one, which then chooses again. What is
fought over grows dearer, until whoever has another way takes it. The true history is always a
solution, so there is one to find.

An attack that got through also proves that a hand held no defence. A solution that leaves some
defence with nowhere else to be is repaired by reopening a part of the auction.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import UNSEEN
from fireside.core.play.places import DECK, Card, Place
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import filled
from fireside.core.secrets.trail import NEVER, NO_POOL, Arrival, Departure

# Weights for choosing an arrival: roughly how likely it is to be the wanted card.
CERTAIN: Final = 1024
STOLEN: Final = 128
IMPOSSIBLE: Final = 1_000_000_000
# After so many tries at keeping defences out of undefended hands, a sample goes without.
MOST_REPAIRS: Final = 400


class Matching:
    def __init__(self, rules: Rules) -> None:
        places: i64 = len(rules.places)
        self.cards = rules.cards
        self.kinds = rules.kinds
        self.holdable: i64 = len(rules.holdable)
        self.defences = rules.defences
        self.is_defence = filled(rules.kinds, 0)
        for card in rules.defences:
            self.is_defence[card] = 1
        self.pools: i64 = 0
        # Pool by pool, the copies of each card that were not seen leaving it.
        self.unseen = vec[i64]()
        self.pool_sizes = vec[i64]()
        self.left = vec[i64]()
        self.prices = vec[i64]()
        # The first later pool by which no hidden hand could still have held that copy.
        self.spent_at = vec[i64]()
        # The copies of each card that are in hidden places, the deck included.
        self.hidden = filled(rules.kinds, 0)
        self.bids: i64 = 0
        self.thefts: i64 = 0
        self.arrivals: list[Arrival] = []
        self.by_place: list[list[Arrival]] = [[] for _ in range(places)]
        # For each hand, how many cards had arrived when it was last robbed unseen.
        self.robbed_at = filled(places, 0)
        self.departures: list[Departure] = []
        self.waiting: list[Departure] = []

    def add_pool(self, copies: vec[i64]) -> None:
        size: i64 = 0
        for card, count in enumerate(copies):
            slot = len(self.unseen) - self.kinds
            while self.hidden[card] == 0 and slot >= 0 and self.spent_at[slot] == IMPOSSIBLE:
                self.spent_at[slot] = self.pools
                slot -= self.kinds
            self.spent_at = append(self.spent_at, IMPOSSIBLE)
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

    def deal(self, cards: Cards, chance: Chance) -> None:
        """Add the hidden cards to `cards`, leaving the deck's order to the caller."""
        patience: i64 = 20 * len(self.departures) + 100
        while not self._solve(chance, patience):
            patience += patience // 2
        if len(self.defences):
            self._place_defences(chance, patience)
        for arrival in self.arrivals:
            if not arrival.settled:
                arrival.dealt = self._identify(arrival, chance)
            taker = arrival.taker
            if taker is None or not taker.leaves:
                cards.add(arrival.place, arrival.dealt, 1)
        for card in self.cards:
            cards.add(DECK, card, self.left[(self.pools - 1) * self.kinds + card])

    def _identify(self, arrival: Arrival, chance: Chance) -> Card:
        theft, taker = arrival.theft, arrival.taker
        if theft is not None:
            assert theft.source is not None
            return theft.source.dealt
        if arrival.pool == NO_POOL:
            return arrival.card
        if taker is not None and taker.card != UNSEEN:
            return taker.card
        return self._take_any(arrival.pool, True, chance)

    def _take_any(self, pool: i64, or_defence: bool, chance: Chance) -> Card:
        start = pool * self.kinds
        pick = chance.below(self._spare(pool, or_defence))
        for card in range(self.holdable):
            if or_defence or not self.is_defence[card]:
                pick -= self.left[start + card]
                if pick < 0:
                    break
        self.left[start + card] -= 1
        return self.cards[card]

    def _spare(self, pool: i64, or_defence: bool) -> i64:
        """How many of a pool's cards no departure has claimed."""
        total: i64 = 0
        for card in range(self.holdable):
            if or_defence or not self.is_defence[card]:
                total += self.left[pool * self.kinds + card]
        return total

    # --- Defences ---

    def _place_defences(self, chance: Chance, patience: i64) -> None:
        for _ in range(MOST_REPAIRS):
            if not self._repair(chance):
                break
            while not self._bid(chance, patience) and not self._solve(chance, patience):
                patience += patience // 2
        for arrival in self.arrivals:
            arrival.settled = self._is_open(arrival) and self._spare(arrival.pool, False) > 0
            if arrival.settled:
                arrival.dealt = self._take_any(arrival.pool, False, chance)

    def _is_open(self, arrival: Arrival) -> bool:
        """Whether it may be any card of its pool but a defence."""
        taker = arrival.taker
        unnamed = arrival.pool != NO_POOL and (taker is None or taker.card == UNSEEN)
        return unnamed and arrival.is_no_defence()

    def _repair(self, chance: Chance) -> bool:
        """Reopen a part of the auction if the solution puts a defence in an undefended hand."""
        wanted = filled(self.pools, 0)
        for arrival in self.arrivals:
            if arrival.card != UNSEEN and self.is_defence[arrival.card] and arrival.is_no_defence():
                self._send_away(arrival, chance)
                return True
            if self._is_open(arrival):
                wanted[arrival.pool] += 1
        for pool in range(self.pools):
            if wanted[pool] > self._spare(pool, False):
                self._make_room(pool, chance)
                return True
        return False

    def _send_away(self, defence: Arrival, chance: Chance) -> None:
        """Have some departure take a known defence from the hand where it stayed too long."""
        arrival = defence
        while arrival.taker is not None and arrival.taker.loot is not None:
            if arrival.undefended < arrival.taker.entry or chance.below(2):
                break
            arrival = arrival.taker.loot
        takers = [
            departure
            for departure in self.departures
            if departure.place == arrival.place
            and arrival.entry < departure.entry < arrival.undefended
            and (departure.loot is not None or departure.low == defence.card)
        ]
        if arrival.taker is not None:
            self._outbid(arrival.taker)
        if takers:
            taker = takers[chance.below(len(takers))]
            self._outbid(taker)
            self._withdraw(taker)
            self.waiting.remove(taker)
            self._take(taker, arrival, taker.low, chance)

    def _make_room(self, pool: i64, chance: Chance) -> None:
        """Free an arrival that could be one of the pool's defences, or a rival for its cards."""
        taken = [a for a in self.arrivals if a.taker is not None and self._is_in_the_way(a, pool)]
        if taken:
            arrival = taken[chance.below(len(taken))]
            assert arrival.taker is not None
            arrival.price += 1
            self._outbid(arrival.taker)

    def _is_in_the_way(self, arrival: Arrival, pool: i64) -> bool:
        taker = arrival.taker
        assert taker is not None
        if taker.card == UNSEEN:
            return arrival.pool == pool or arrival.theft is not None
        if self.is_defence[taker.card]:
            return arrival.pool != pool
        return (arrival.pool == pool or arrival.theft is not None) and arrival.undefended == NEVER

    # --- The auction ---

    def _solve(self, chance: Chance, steps: i64) -> bool:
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
        return self._bid(chance, steps)

    def _bid(self, chance: Chance, steps: i64) -> bool:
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
        self._take(departure, chosen, chosen_card, chance)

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

    def _take(self, departure: Departure, arrival: Arrival, card: Card, chance: Chance) -> None:
        if arrival.taker is not None:
            arrival.price += 1
            self._outbid(arrival.taker)
        if card != UNSEEN and arrival.pool != NO_POOL:
            slot = arrival.pool * self.kinds + card
            if self.left[slot] == 0:
                self.prices[slot] += 1
                users = [
                    other
                    for other in self.departures
                    if other.card == card
                    and other.source is not None
                    and other.source.pool == arrival.pool
                ]
                self._outbid(users[chance.below(len(users))])
            self.left[slot] -= 1
        departure.source, departure.card = arrival, card
        arrival.taker = departure
        if card != UNSEEN and arrival.theft is not None:
            self._ask(arrival.theft, card)

    def _outbid(self, departure: Departure) -> None:
        """A theft that was asked for a card passes the loss on to whoever asked."""
        while departure.loot is not None and departure.low != UNSEEN:
            assert departure.loot.taker is not None
            departure = departure.loot.taker
        self._withdraw(departure)

    def _withdraw(self, departure: Departure) -> None:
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
        self._withdraw(theft)
        theft.low, theft.high = card, card
