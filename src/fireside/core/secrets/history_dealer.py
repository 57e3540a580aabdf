"""Dealing the hidden cards so that they have a whole possible past.

Once `Matching` has paired each departure with an arrival, the arrivals left over are the cards
still hidden. Each gets a random face from what its deck has left.

An attack that got through also proves that a hand held no defence. The matching does not see all
that follows from this, so where it leaves a defence with nowhere else to be, some pairs are undone
and bid for again. This is a min-conflicts repair.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import UNSEEN, Log, with_card
from fireside.core.play.places import DECK, Card
from fireside.core.play.vectors import copied, filled
from fireside.core.secrets.history import NEVER, NO_DECK, Arrival, History
from fireside.core.secrets.matching import Matching
from fireside.core.secrets.meter import TooMuchWork

MOST_REPAIRS: Final = 400


class HistoryDealer:
    def __init__(self, history: History) -> None:
        self.history = history
        self.matching = Matching(history)
        self.rules = history.rules
        self.kinds = history.kinds
        self.holdable: i64 = len(history.rules.holdable)

    def deal(self, cards: Cards, chance: Chance) -> None:
        """Add the hidden cards to the visible ones. The deck gets its cards, but no order."""
        # A matching that drags on is quicker to start again, with more bids each time.
        most_bids: i64 = 20 * len(self.history.departures) + 100
        while not self.matching.solve(chance, most_bids):
            most_bids += most_bids // 2
        if len(self.rules.defences):
            self._place_defences(chance, most_bids)
        for arrival in self.history.arrivals:
            if not arrival.is_dealt_early:
                arrival.dealt = self._face_of(arrival, chance)
            departure = arrival.departure
            if departure is None or not departure.has_left:
                cards.add(arrival.place, arrival.dealt, 1)
        for card in self.rules.cards:
            cards.add(
                DECK, card, self.matching.unclaimed[(self.history.decks - 1) * self.kinds + card]
            )

    def past(self, log: Log) -> Log:
        """The seat's log, with the faces that the latest deal gave to the cards it did not see."""
        entries = copied(log.entries)
        for arrival in self.history.arrivals:
            entries[arrival.entry] = with_card(entries[arrival.entry], arrival.dealt)
        return Log(entries, log.moves)

    def _face_of(self, arrival: Arrival, chance: Chance) -> Card:
        theft, departure = arrival.theft, arrival.departure
        if theft is not None:
            assert theft.arrival is not None
            return theft.arrival.dealt
        if arrival.deck == NO_DECK:
            return arrival.card
        if departure is not None and departure.card != UNSEEN:
            return departure.card
        return self._take_any(arrival.deck, True, chance)

    def _take_any(self, deck: i64, or_defence: bool, chance: Chance) -> Card:
        start = deck * self.kinds
        pick = chance.below(self._spare(deck, or_defence))
        for card in range(self.holdable):
            if or_defence or not self.rules.is_defence(card):
                pick -= self.matching.unclaimed[start + card]
                if pick < 0:
                    break
        self.matching.unclaimed[start + card] -= 1
        return self.rules.cards[card]

    def _spare(self, deck: i64, or_defence: bool) -> i64:
        """How many of a deck's cards no departure has claimed."""
        total: i64 = 0
        for card in range(self.holdable):
            if or_defence or not self.rules.is_defence(card):
                total += self.matching.unclaimed[deck * self.kinds + card]
        return total

    # --- Defences ---

    def _place_defences(self, chance: Chance, most_bids: i64) -> None:
        repairs: i64 = 0
        while self._repair(chance):
            repairs += 1
            if repairs > MOST_REPAIRS:
                raise TooMuchWork
            while not self.matching.resume(chance, most_bids) and not self.matching.solve(
                chance, most_bids
            ):
                most_bids += most_bids // 2
        # These draw first, while their decks still have cards that are not defences.
        for arrival in self.history.arrivals:
            arrival.is_dealt_early = (
                self._needs_non_defence(arrival) and self._spare(arrival.deck, False) > 0
            )
            if arrival.is_dealt_early:
                arrival.dealt = self._take_any(arrival.deck, False, chance)

    def _needs_non_defence(self, arrival: Arrival) -> bool:
        """Whether it is still to get a face from its deck, and that may not be a defence."""
        departure = arrival.departure
        unnamed = arrival.deck != NO_DECK and (departure is None or departure.card == UNSEEN)
        return unnamed and arrival.cannot_be_defence()

    def _repair(self, chance: Chance) -> bool:
        """If a defence would be in an undefended hand, undo some pairs and return True."""
        self.history.meter.spend(
            4 * (len(self.history.arrivals) + len(self.history.departures))
            + len(self.matching.unclaimed)
        )
        wanted = filled(self.history.decks, 0)
        for arrival in self.history.arrivals:
            if (
                arrival.card != UNSEEN
                and self.rules.is_defence(arrival.card)
                and arrival.cannot_be_defence()
            ):
                self._send_away(arrival, chance)
                return True
            if self._needs_non_defence(arrival):
                wanted[arrival.deck] += 1
        for deck in range(self.history.decks):
            if wanted[deck] > self._spare(deck, False):
                self._make_room(deck, chance)
                return True
        return False

    def _send_away(self, defence: Arrival, chance: Chance) -> None:
        """Have some departure take a known defence from the hand where it stayed too long."""
        arrival = defence
        while arrival.departure is not None and arrival.departure.loot is not None:
            if arrival.undefended < arrival.departure.entry or chance.below(2):
                break
            arrival = arrival.departure.loot
        candidates = [
            departure
            for departure in self.history.departures
            if departure.place == arrival.place
            and arrival.entry < departure.entry < arrival.undefended
            and (departure.loot is not None or departure.low == defence.card)
        ]
        if arrival.departure is not None:
            self.matching.outbid(arrival.departure)
        if candidates:
            departure = candidates[chance.below(len(candidates))]
            self.matching.outbid(departure)
            self.matching.withdraw(departure)
            self.matching.waiting.remove(departure)
            self.matching.take(departure, arrival, departure.low, chance)

    def _make_room(self, deck: i64, chance: Chance) -> None:
        """Too many of this deck's unclaimed cards are defences: undo a pair that may be why."""
        taken = [each for each in self.history.arrivals if self._is_in_the_way(each, deck)]
        if taken:
            arrival = taken[chance.below(len(taken))]
            assert arrival.departure is not None
            arrival.price += 1
            self.matching.outbid(arrival.departure)

    def _is_in_the_way(self, arrival: Arrival, deck: i64) -> bool:
        departure = arrival.departure
        if departure is None:
            return False
        if departure.card == UNSEEN:
            return arrival.deck == deck or arrival.theft is not None
        # A defence that was played could have come from this deck instead.
        if self.rules.is_defence(departure.card):
            return arrival.deck != deck
        # An arrival that was never attacked could hold one of the defences instead.
        return (arrival.deck == deck or arrival.theft is not None) and arrival.undefended == NEVER
