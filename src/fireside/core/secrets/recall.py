"""What an attentive player can be sure of about the hidden cards, kept up as the log grows.

`Memory` follows every way that the cards could lie, at a price. This only counts, so it may miss
what takes a chain of reasoning, but all that it says is true.
"""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from fireside.core.play.cards import Cards
from fireside.core.play.log import (
    RESHUFFLE,
    SHOWN,
    SLIPPED,
    UNDEFENDED,
    Log,
    card_of,
    is_hidden,
    kind_of,
    seat_of,
    source_of,
    target_of,
)
from fireside.core.play.places import (
    DECK,
    DISCARDS,
    NOBODY,
    Card,
    Place,
    Seat,
    is_hand,
    owner_of,
)
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import NO_NUMBERS, copied, filled


@mypyc_attr(acyclic=True)
class Recall:
    """One seat's count. It reads no face that the seat did not see, so any log will do."""

    def __init__(self, rules: Rules, seat: Seat) -> None:
        self.rules = rules
        self.seat = seat
        # How many of the log's entries have been read.
        self.entries: i64 = 0
        # By rival and card: the copies that are certainly in that hand.
        self.known = NO_NUMBERS
        # By card: the other copies out of sight, and how many of those some rival must hold.
        self.unseen = NO_NUMBERS
        self.held = NO_NUMBERS
        self.held_in_all: i64 = 0
        # By card, for the next reshuffle.
        self.discards = NO_NUMBERS
        # By rival: the cards in that hand that are not known, and a bound on its defences.
        self.unknown = NO_NUMBERS
        self.defences = NO_NUMBERS
        # How many unseen cards that a hand could hold are in none.
        self.undrawn: i64 = 0
        # No card has more copies than this.
        self.most: i64 = 0

    def branch(self) -> Recall:
        """A copy that carries on from here with a new log, such as an imagined state's."""
        twin = Recall(self.rules, self.seat)
        twin.known = copied(self.known)
        twin.unseen = copied(self.unseen)
        twin.held = copied(self.held)
        twin.discards = copied(self.discards)
        twin.unknown = self.unknown[:]
        twin.defences = self.defences[:]
        twin.held_in_all = self.held_in_all
        twin.undrawn = self.undrawn
        twin.most = self.most
        return twin

    def most_defences(self, rival: Seat) -> i64:
        """How many defences a rival may hold: those known, and unknown cards that could be one."""
        known: i64 = 0
        unseen: i64 = 0
        for card in self.rules.defences:
            known += self.known[rival * self.rules.kinds + card]
            unseen += self.unseen[card]
        return min(self.defences[rival], known + min(unseen, self.unknown[rival]))

    def catch_up(self, log: Log) -> None:
        size = log.size()
        for index in range(self.entries, size):
            entry = log.entry(index)
            kind = kind_of(entry)
            if kind in (SHOWN, SLIPPED):
                if is_hidden(entry, self.seat, False):
                    self._read_unseen(source_of(entry), target_of(entry))
                else:
                    self._read_seen(card_of(entry), source_of(entry), target_of(entry))
            elif kind == RESHUFFLE:
                self._reshuffle()
            elif kind == UNDEFENDED:
                self.defences[seat_of(entry)] = 0
        self.entries = size

    def _rival_at(self, place: Place) -> Seat:
        """Whose hand this is, or NOBODY if it is not a rival's hand."""
        return owner_of(place) if is_hand(place) and owner_of(place) != self.seat else NOBODY

    def _read_seen(self, card: Card, source: Place, target: Place) -> None:
        giver, taker = self._rival_at(source), self._rival_at(target)
        if source == DISCARDS:
            self.discards[card] -= 1
        if target == DISCARDS:
            self.discards[card] += 1
        if taker != NOBODY:
            self.known[taker * self.rules.kinds + card] += 1
            if self._is_defence(card):
                self.defences[taker] += 1
        if giver != NOBODY:
            self._give_up(giver, card)
        elif source == DECK:
            self.unseen[card] -= 1
            if self.rules.is_holdable(card):
                self._draw()

    def _give_up(self, rival: Seat, card: Card) -> None:
        if self._is_defence(card):
            self.defences[rival] -= 1
        slot = rival * self.rules.kinds + card
        # Copies are alike, so one that is known to be there may as well be the one that left.
        if self.known[slot]:
            self.known[slot] -= 1
        else:
            self.unseen[card] -= 1
            if self.held[card]:
                self._hold(card, -1)
            self.unknown[rival] -= 1
            self._place_held()
        if len(self.rules.defences):
            self.defences[rival] = self.most_defences(rival)

    def _read_unseen(self, source: Place, target: Place) -> None:
        giver, taker = self._rival_at(source), self._rival_at(target)
        # Cards that a position starts as kept are as good as in the deck.
        if taker == NOBODY:
            return
        self.unknown[taker] += 1
        self.defences[taker] += 1
        if giver == NOBODY:
            self._draw()
        else:
            self._rob(giver)

    def _rob(self, rival: Seat) -> None:
        """Any card may be the one that went, but it is still in some rival's hand."""
        start = rival * self.rules.kinds
        for card in range(self.rules.kinds):
            if self.known[start + card]:
                self.known[start + card] -= 1
                self.unknown[rival] += 1
                self.unseen[card] += 1
                self._hold(card, 1)
        self.unknown[rival] -= 1
        self._place_held()

    def _draw(self) -> None:
        """Copies that the deck has no room for are in hands: all of them, once it is empty."""
        self.undrawn -= 1
        undrawn, unseen, held = self.undrawn, self.unseen, self.held
        if undrawn < self.most:
            for card in range(len(self.rules.holdable)):
                if held[card] < unseen[card] - undrawn:
                    self._hold(card, unseen[card] - undrawn - held[card])
            self._place_held()

    def _place_held(self) -> None:
        """Likewise, held copies that the other hands have no room for are in this one."""
        if self.held_in_all == 0:
            return
        unknown, held, kinds = self.unknown, self.held, self.rules.kinds
        room: i64 = 0
        for cards in unknown:
            room += cards
        for rival in range(len(unknown)):
            elsewhere = room - unknown[rival]
            if unknown[rival] and elsewhere < self.most and elsewhere < self.held_in_all:
                for card in range(kinds):
                    sure = held[card] - elsewhere
                    if sure > 0:
                        self.known[rival * kinds + card] += sure
                        self.unseen[card] -= sure
                        self._hold(card, -sure)
                        unknown[rival] -= sure
                        room -= sure

    def _hold(self, card: i64, copies: i64) -> None:
        self.held[card] += copies
        self.held_in_all += copies

    def _reshuffle(self) -> None:
        for card in self.rules.cards:
            self._add_to_deck(card, self.discards[card])
            self.discards[card] = 0

    def _add_to_deck(self, card: Card, copies: i64) -> None:
        self.unseen[card] += copies
        if self.rules.is_holdable(card):
            self.undrawn += copies

    def _is_defence(self, card: Card) -> bool:
        for defence in self.rules.defences:  # noqa: SIM110
            if defence == card:
                return True
        return False


def new_recall(rules: Rules, cards: Cards, seat: Seat) -> Recall:
    """The count before the deal. `cards`, from any moment, tells only which are in play."""
    recall = Recall(rules, seat)
    recall.known = filled(rules.players * rules.kinds, 0)
    recall.unseen = filled(rules.kinds, 0)
    recall.held = filled(rules.kinds, 0)
    recall.discards = filled(rules.kinds, 0)
    recall.unknown = filled(rules.players, 0)
    recall.defences = filled(rules.players, 0)
    for card in rules.cards:
        copies: i64 = 0
        for place in rules.places:
            copies += cards.count(place, card)
        recall._add_to_deck(card, copies)
        if copies > recall.most:
            recall.most = copies
    return recall
