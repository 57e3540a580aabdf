"""Dealing hidden cards that fit a trail, from a solution of its auction.

An attack that got through also proves that a hand held no defence. A solution that leaves some
defence with nowhere else to be is repaired by reopening a part of the auction.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import UNSEEN, Log, with_card
from fireside.core.play.places import DECK, Card
from fireside.core.play.vectors import copied, filled
from fireside.core.secrets.auction import Auction
from fireside.core.secrets.dealer import NEVER
from fireside.core.secrets.meter import TooTangled
from fireside.core.secrets.trail import NO_POOL, Arrival

MOST_REPAIRS: Final = 400


class Matching(Auction):
    @override
    def deal(self, cards: Cards, chance: Chance) -> None:
        patience: i64 = 20 * len(self.departures) + 100
        while not self.solve(chance, patience):
            patience += patience // 2
        if len(self.rules.defences):
            self._place_defences(chance, patience)
        for arrival in self.arrivals:
            if not arrival.settled:
                arrival.dealt = self._identify(arrival, chance)
            taker = arrival.taker
            if taker is None or not taker.leaves:
                cards.add(arrival.place, arrival.dealt, 1)
        for card in self.rules.cards:
            cards.add(DECK, card, self.left[(self.pools - 1) * self.kinds + card])

    @override
    def past(self, log: Log) -> Log:
        entries = copied(log.entries)
        for arrival in self.arrivals:
            entries[arrival.entry] = with_card(entries[arrival.entry], arrival.dealt)
        return Log(entries, log.moves)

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
        return self.rules.cards[card]

    def _spare(self, pool: i64, or_defence: bool) -> i64:
        """How many of a pool's cards no departure has claimed."""
        total: i64 = 0
        for card in range(self.holdable):
            if or_defence or not self.is_defence[card]:
                total += self.left[pool * self.kinds + card]
        return total

    # --- Defences ---

    def _place_defences(self, chance: Chance, patience: i64) -> None:
        repairs: i64 = 0
        while self._repair(chance):
            repairs += 1
            if repairs > MOST_REPAIRS:
                raise TooTangled
            while not self.bid(chance, patience) and not self.solve(chance, patience):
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
        self.meter.spend(4 * (len(self.arrivals) + len(self.departures)) + len(self.left))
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
