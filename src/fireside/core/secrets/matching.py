"""Dealing hidden cards that fit a trail, from a solution of its auction.

An attack that got through also proves that a hand held no defence. A solution that leaves some
defence with nowhere else to be is repaired by reopening a part of the auction.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import UNSEEN
from fireside.core.play.places import DECK, Card
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import filled
from fireside.core.secrets.auction import Auction
from fireside.core.secrets.trail import NEVER, NO_POOL, Arrival

# After so many tries at keeping defences out of undefended hands, a sample goes without.
MOST_REPAIRS: Final = 400
# A deal is given up after so many. Our own decks take hundreds, but a small one that is full of
# thefts may never settle.
MOST_BIDS: Final = 200_000


class Matching(Auction):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.cards = rules.cards
        self.holdable: i64 = len(rules.holdable)
        self.defences = rules.defences
        self.most_bids: i64 = MOST_BIDS

    def deal(self, cards: Cards, chance: Chance) -> bool:
        """Add the hidden cards to `cards`, in no order, unless the trail is too tangled."""
        patience: i64 = 20 * len(self.departures) + 100
        last_bid = self.bids + self.most_bids
        while not self.solve(chance, patience):
            if self.bids > last_bid:
                return False
            patience += patience // 2
        if len(self.defences) and not self._place_defences(chance, patience, last_bid):
            return False
        for arrival in self.arrivals:
            if not arrival.settled:
                arrival.dealt = self._identify(arrival, chance)
            taker = arrival.taker
            if taker is None or not taker.leaves:
                cards.add(arrival.place, arrival.dealt, 1)
        for card in self.cards:
            cards.add(DECK, card, self.left[(self.pools - 1) * self.kinds + card])
        return True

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

    def _place_defences(self, chance: Chance, patience: i64, last_bid: i64) -> bool:
        for _ in range(MOST_REPAIRS):
            if self.bids > last_bid or not self._repair(chance):
                break
            while not self.bid(chance, patience) and not self.solve(chance, patience):
                if self.bids > last_bid:
                    return False
                patience += patience // 2
        for arrival in self.arrivals:
            arrival.settled = self._is_open(arrival) and self._spare(arrival.pool, False) > 0
            if arrival.settled:
                arrival.dealt = self._take_any(arrival.pool, False, chance)
        return True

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
            self.outbid(arrival.taker)
        if takers:
            taker = takers[chance.below(len(takers))]
            self.outbid(taker)
            self.withdraw(taker)
            self.waiting.remove(taker)
            self.take(taker, arrival, taker.low, chance)

    def _make_room(self, pool: i64, chance: Chance) -> None:
        """Free an arrival that could be one of the pool's defences, or a rival for its cards."""
        taken = [a for a in self.arrivals if a.taker is not None and self._is_in_the_way(a, pool)]
        if taken:
            arrival = taken[chance.below(len(taken))]
            assert arrival.taker is not None
            arrival.price += 1
            self.outbid(arrival.taker)

    def _is_in_the_way(self, arrival: Arrival, pool: i64) -> bool:
        taker = arrival.taker
        assert taker is not None
        if taker.card == UNSEEN:
            return arrival.pool == pool or arrival.theft is not None
        if self.is_defence[taker.card]:
            return arrival.pool != pool
        return (arrival.pool == pool or arrival.theft is not None) and arrival.undefended == NEVER
