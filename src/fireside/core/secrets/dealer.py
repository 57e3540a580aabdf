"""What every way of dealing the hidden cards is told of a seat's log."""

from __future__ import annotations

from abc import abstractmethod
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards, no_cards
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
from fireside.core.secrets.meter import Meter

# Later than any entry in a log, or any pool.
NEVER: Final = 1_000_000_000


class Dealer:
    """Each deck that the game has had is a *pool*, whose contents the seat knows.

    The first holds every card in play, and each later one what went into a reshuffle.
    """

    def __init__(self, rules: Rules, meter: Meter) -> None:
        self.rules = rules
        self.meter = meter
        self.kinds = rules.kinds
        self.holdable: i64 = len(rules.holdable)
        self.is_defence = filled(rules.kinds, 0)
        for card in rules.defences:
            self.is_defence[card] = 1
        # The cards whose place is certain, were the deck and the unseen cards taken away.
        self.certain = no_cards(rules)
        # The copies of each card that are in hidden places, the deck included.
        self.hidden = filled(rules.kinds, 0)
        self._own = NO_PLACE

    # --- What a dealer supplies ---

    @abstractmethod
    def add_pool(self, copies: vec[i64]) -> None:
        """A new deck, before `hidden` counts it."""

    @abstractmethod
    def take_from_pool(self, card: Card) -> None:
        """A card that the seat saw leave the deck."""

    @abstractmethod
    def arrive(self, place: Place, entry: i64, card: Card) -> None:
        """A card entering a hidden place. One that is UNSEEN comes from the deck."""

    @abstractmethod
    def depart(self, place: Place, entry: i64, low: Card, high: Card) -> None:
        """A card, from `low` to `high`, leaving a hand. One proved to be there leaves NEVER."""

    @abstractmethod
    def pass_unseen(self, source: Place, target: Place, entry: i64) -> None: ...

    @abstractmethod
    def lacked_defence(self, place: Place, entry: i64) -> None: ...

    @abstractmethod
    def deal(self, cards: Cards, chance: Chance) -> None:
        """Add the hidden cards to a copy of `certain`, in no order."""

    def past(self, log: Log) -> Log | None:
        """The log with the faces that lead to the last deal, if they were worked out."""
        return None

    # --- Reading ---

    def read(self, state: State, log: Log, seat: Seat) -> None:
        self._own = hand(seat) if seat != NOBODY else NO_PLACE
        in_play = filled(self.kinds, 0)
        for place in self.rules.places:
            for card in self.rules.cards:
                in_play[card] += state.cards.count(place, card)
        self._begin_pool(in_play)
        for index, entry in enumerate(log.entries):
            self.meter.spend(2)
            self._read_entry(index, entry)
        if state.to_act != seat:
            for low, high in state.promised():
                self.depart(hand(state.to_act), NEVER, low, high)

    def _begin_pool(self, copies: vec[i64]) -> None:
        self.meter.spend(2 * self.kinds)
        self.add_pool(copies)
        for card, count in enumerate(copies):
            self.hidden[card] += count

    def _read_entry(self, index: i64, entry: i64) -> None:
        kind = kind_of(entry)
        if kind == RESHUFFLE:
            pool = self.certain.counts_at(DISCARDS)
            for card in self.rules.cards:
                self.certain.add(DISCARDS, card, -pool[card])
            self._begin_pool(pool)
        elif kind == UNDEFENDED:
            self.lacked_defence(hand(seat_of(entry)), index)
        elif kind in (SHOWN, SLIPPED):
            if card_of(entry) != UNSEEN:
                self._read_seen(index, card_of(entry), source_of(entry), target_of(entry))
            elif source_of(entry) == DECK:
                self.arrive(target_of(entry), index, UNSEEN)
            else:
                self.pass_unseen(source_of(entry), target_of(entry), index)

    def _read_seen(self, index: i64, card: Card, source: Place, target: Place) -> None:
        if source == DECK:
            self.hidden[card] -= 1
            self.take_from_pool(card)
        elif source != self._own and is_hand(source):
            self.hidden[card] -= 1
            self.depart(source, index, card, card)
        else:
            self.certain.add(source, card, -1)
        if target != self._own and is_hand(target):
            self.hidden[card] += 1
            self.arrive(target, index, card)
        else:
            self.certain.add(target, card, 1)
