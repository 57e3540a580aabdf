"""Each card that entered or left a hidden hand, as one seat saw it, read from that seat's log.

A card usually arrives face down and departs face up. Nothing in the log says which arrival was
which departure: `matching.py` chooses that.

Decks are numbered. Deck 0 holds every card in play, and each reshuffle makes the next from the
discards. So the seat knows what each deck held, though not in what order.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from fireside.core.play.log import (
    RESHUFFLE,
    SHOWN,
    SLIPPED,
    UNDEFENDED,
    UNSEEN,
    Log,
    card_of,
    kind_of,
    seat_of,
    source_of,
    target_of,
)
from fireside.core.play.places import (
    DECK,
    DISCARDS,
    NO_PLACE,
    NOBODY,
    Card,
    Place,
    Seat,
    hand,
    is_hand,
)
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.play.vectors import filled
from fireside.core.secrets.meter import TooMuchWork, WorkMeter

# In place of a log entry's or a deck's number, for what has not happened. It sorts after them all.
NEVER: Final = 1_000_000_000
# In place of a deck's number, for an arrival that was seen or stolen.
NO_DECK: Final = -1
# The matching follows a chain of thefts by recursion. A preset's game has a dozen or so.
MOST_THEFTS: Final = 120


class Arrival:
    """A card entering a hidden place: seen, drawn from a deck, or stolen from another hand."""

    def __init__(self, place: Place, entry: i64, deck: i64, card: Card) -> None:
        self.place = place
        # Its index in the log.
        self.entry = entry
        self.deck = deck
        # UNSEEN, unless the seat saw its face.
        self.card = card
        # For a stolen card, the same card leaving the victim's hand.
        self.theft: Departure | None = None
        # The first later entry at which an attack got through, so that the hand had no defence.
        self.undefended: i64 = NEVER

        # The rest changes with each sample.
        self.departure: Departure | None = None
        # It rises each time that departures compete for this arrival.
        self.price: i64 = 0
        # The face that the sample gives it, and whether that was chosen ahead of the others.
        self.dealt = card
        self.is_dealt_early = False

    def cannot_be_defence(self) -> bool:
        """Whether, as now matched, the card was in some hand when an attack on it got through."""
        departure = self.departure
        if self.undefended < (NEVER if departure is None else departure.entry):
            return True
        if departure is None or departure.loot is None:
            return False
        return departure.loot.cannot_be_defence()


class Departure:
    """A card leaving a hidden hand. Its number lies between `low` and `high`, which are equal
    for a card that was seen, and UNSEEN for one that was stolen face down.

    A player may also prove that they hold a card, as in Roof by naming a line that needs a drop.
    That has to be matched with an arrival too, so it is a departure whose entry is NEVER.
    """

    def __init__(self, place: Place, entry: i64, low: Card, high: Card) -> None:
        self.place = place
        self.entry = entry
        self.low = low
        self.high = high
        self.has_left = entry != NEVER
        # How many cards had arrived in that hand by then, and which deck was in use.
        self.earlier: i64 = 0
        self.deck: i64 = 0
        # For a theft, the same card entering the thief's hand.
        self.loot: Arrival | None = None

        # The rest changes with each sample.
        self.arrival: Arrival | None = None
        self.card = low
        # For a theft, a cache for `Matching._cost_of_stealing`. `cost` holds good only while
        # `cost_is_for_bid` equals `Matching.bids`.
        self.cost: i64 = 0
        self.cost_is_for_bid: i64 = 0


class History:
    def __init__(self, rules: Rules, seat: Seat, meter: WorkMeter) -> None:
        self.rules = rules
        self.seat = seat
        self.meter = meter
        self.kinds = rules.kinds
        places: i64 = len(rules.places)
        self.arrivals: list[Arrival] = []
        self.arrivals_at: list[list[Arrival]] = [[] for _ in range(places)]
        self.departures: list[Departure] = []

        self.decks: i64 = 0
        # These two are indexed by `deck * kinds + card`. The copies that were not seen leaving
        # that deck, and the first later deck by which all of those had turned up again.
        self.unseen = vec[i64]()
        self.all_seen_by = vec[i64]()
        # For each deck, how many of its cards were not seen leaving it.
        self.deck_sizes = vec[i64]()

        self._own_hand = NO_PLACE if seat == NOBODY else hand(seat)
        # By card: the copies in the discards, and those in the deck or another hidden place.
        self._discards = filled(rules.kinds, 0)
        self._hidden = filled(rules.kinds, 0)
        self._thefts: i64 = 0
        # For each hand, how many cards had arrived when it was last robbed face down.
        self._robbed_at = filled(places, 0)

    def read(self, state: State, log: Log) -> None:
        in_play = filled(self.kinds, 0)
        for place in self.rules.places:
            for card in self.rules.cards:
                in_play[card] += state.cards.count(place, card)
        self._add_deck(in_play)
        for index, entry in enumerate(log.entries):
            self.meter.spend(2)
            self._read_entry(index, entry)
        if state.to_act != self.seat:
            for low, high in state.promised():
                self._add_departure(Departure(hand(state.to_act), NEVER, low, high))

    def _read_entry(self, index: i64, entry: i64) -> None:
        kind = kind_of(entry)
        if kind == RESHUFFLE:
            self._add_deck(self._discards)
            self._discards = filled(self.kinds, 0)
        elif kind == UNDEFENDED:
            self._read_undefended(index, hand(seat_of(entry)))
        elif kind in (SHOWN, SLIPPED):
            if card_of(entry) != UNSEEN:
                self._read_seen(index, card_of(entry), source_of(entry), target_of(entry))
            elif source_of(entry) == DECK:
                self._add_arrival(Arrival(target_of(entry), index, self.decks - 1, UNSEEN))
            else:
                self._read_theft(index, source_of(entry), target_of(entry))

    def _add_deck(self, copies: vec[i64]) -> None:
        self.meter.spend(2 * self.kinds)
        size: i64 = 0
        for card, count in enumerate(copies):
            # If no copy is hidden now, then no hand still has one from an earlier deck.
            slot = len(self.unseen) - self.kinds
            while self._hidden[card] == 0 and slot >= 0 and self.all_seen_by[slot] == NEVER:
                self.all_seen_by[slot] = self.decks
                slot -= self.kinds
            self.all_seen_by = append(self.all_seen_by, NEVER)
            self.unseen = append(self.unseen, count)
            self._hidden[card] += count
            size += count
        self.deck_sizes = append(self.deck_sizes, size)
        self.decks += 1

    def _read_seen(self, entry: i64, card: Card, source: Place, target: Place) -> None:
        if source == DECK:
            self._hidden[card] -= 1
            self.unseen[(self.decks - 1) * self.kinds + card] -= 1
            self.deck_sizes[self.decks - 1] -= 1
        elif source == DISCARDS:
            self._discards[card] -= 1
        elif source != self._own_hand and is_hand(source):
            self._hidden[card] -= 1
            self._read_departure(entry, card, source)
        if target == DISCARDS:
            self._discards[card] += 1
        elif target != self._own_hand and is_hand(target):
            self._hidden[card] += 1
            self._add_arrival(Arrival(target, entry, NO_DECK, card))

    def _read_departure(self, entry: i64, card: Card, place: Place) -> None:
        held = self.arrivals_at[place]
        self.meter.spend(len(held) - self._robbed_at[place])
        # Copies are alike. So if this card was seen arriving, and cannot have been stolen since,
        # that copy may as well be the one that left, and neither needs matching.
        for index in range(len(held) - 1, self._robbed_at[place] - 1, -1):
            if held[index].card == card:
                self._remove_arrival(place, index)
                return
        self._add_departure(Departure(place, entry, card, card))

    def _read_theft(self, entry: i64, source: Place, target: Place) -> None:
        self._thefts += 1
        if self._thefts > MOST_THEFTS:
            raise TooMuchWork
        theft = Departure(source, entry, UNSEEN, UNSEEN)
        loot = Arrival(target, entry, NO_DECK, UNSEEN)
        theft.loot, loot.theft = loot, theft
        self._add_departure(theft)
        self._robbed_at[source] = theft.earlier
        self._add_arrival(loot)

    def _read_undefended(self, entry: i64, place: Place) -> None:
        for arrival in reversed(self.arrivals_at[place]):
            if arrival.undefended != NEVER:
                break
            arrival.undefended = entry

    def _add_arrival(self, arrival: Arrival) -> None:
        self.meter.spend(20)
        self.arrivals.append(arrival)
        self.arrivals_at[arrival.place].append(arrival)

    def _add_departure(self, departure: Departure) -> None:
        self.meter.spend(20)
        departure.earlier, departure.deck = len(self.arrivals_at[departure.place]), self.decks - 1
        self.departures.append(departure)

    def _remove_arrival(self, place: Place, index: i64) -> None:
        self.meter.spend(2 * len(self.arrivals) + len(self.departures))
        self.arrivals.remove(self.arrivals_at[place].pop(index))
        for position in range(len(self.departures) - 1, -1, -1):
            departure = self.departures[position]
            if departure.place == place:
                if departure.earlier <= index:
                    break
                departure.earlier -= 1
