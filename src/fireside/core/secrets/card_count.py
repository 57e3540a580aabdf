"""Card counting: what one seat can be sure of about the hidden cards, kept up as the log grows.

It may miss what takes a chain of reasoning, but all that it says is true. The tensor with memory
is written from it, and `CountDealer` deals from it.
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
class CardCount:
    """It reads no face that the seat did not see, so it may be given the true log."""

    def __init__(self, rules: Rules, seat: Seat) -> None:
        self.rules = rules
        self.seat = seat
        # How many of the log's entries have been read.
        self.entries: i64 = 0
        # By `rival * kinds + card`: the copies that are certainly in that hand.
        self.known = NO_NUMBERS
        # By card: the other copies out of sight, and how many of those some rival must hold.
        self.unseen = NO_NUMBERS
        self.held = NO_NUMBERS
        self.held_in_all: i64 = 0
        # By card: the copies in the discards, which a reshuffle makes unseen again.
        self.discards = NO_NUMBERS
        # By rival: how many cards in that hand are not known, and the most defences it can have.
        self.unknown = NO_NUMBERS
        self.defences = NO_NUMBERS
        # How many cards are in the deck, leaving out those that no hand can hold, such as fires.
        self.undrawn: i64 = 0
        # The most copies that any card has. A deck or hands with room for that many could hide
        # every copy, so `_draw` and `_place_held` skip their deductions.
        self.most_copies: i64 = 0

    def branch(self) -> CardCount:
        """A copy that carries on from here with a new log, such as a sample's."""
        twin = CardCount(self.rules, self.seat)
        twin.known = copied(self.known)
        twin.unseen = copied(self.unseen)
        twin.held = copied(self.held)
        twin.discards = copied(self.discards)
        twin.unknown = self.unknown[:]
        twin.defences = self.defences[:]
        twin.held_in_all = self.held_in_all
        twin.undrawn = self.undrawn
        twin.most_copies = self.most_copies
        return twin

    def most_defences(self, rival: Seat) -> i64:
        """How many defences a rival may hold: those known, and unknown cards that could be one."""
        known: i64 = 0
        unseen: i64 = 0
        for card in self.rules.defences:
            known += self.known[rival * self.rules.kinds + card]
            unseen += self.unseen[card]
        return min(self.defences[rival], known + min(unseen, self.unknown[rival]))

    def catch_up(self, log: Log, over: bool = False) -> None:
        """With `over`, kept cards count as seen, since they turn over at the end of the game."""
        size = log.size()
        for index in range(self.entries, size):
            entry = log.entry(index)
            kind = kind_of(entry)
            if kind in (SHOWN, SLIPPED):
                if is_hidden(entry, self.seat, over):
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
            if self.rules.is_defence(card):
                self.defences[taker] += 1
        if giver != NOBODY:
            self._give_up(giver, card)
        elif source == DECK:
            self.unseen[card] -= 1
            if self.rules.is_holdable(card):
                self._draw()

    def _give_up(self, rival: Seat, card: Card) -> None:
        if self.rules.is_defence(card):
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
        # A position may start with kept cards that nobody saw. They are counted as in the deck.
        if taker == NOBODY:
            return
        self.unknown[taker] += 1
        self.defences[taker] += 1
        if giver == NOBODY:
            self._draw()
        else:
            self._rob(giver)

    def _rob(self, rival: Seat) -> None:
        """One rival took a card from another, face down.

        It may have been any known card, so one copy of each is now only in *some* rival's hand.
        """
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
        """The pigeonhole principle: unseen copies that the deck is too small for are in hands."""
        self.undrawn -= 1
        undrawn, unseen, held = self.undrawn, self.unseen, self.held
        if undrawn < self.most_copies:
            for card in range(len(self.rules.holdable)):
                if held[card] < unseen[card] - undrawn:
                    self._hold(card, unseen[card] - undrawn - held[card])
            self._place_held()

    def _place_held(self) -> None:
        """The pigeonhole principle for hands: `held` copies that fit in no other are `known`."""
        if self.held_in_all == 0:
            return
        unknown, held, kinds = self.unknown, self.held, self.rules.kinds
        room: i64 = 0
        for cards in unknown:
            room += cards
        for rival in range(len(unknown)):
            elsewhere = room - unknown[rival]
            if unknown[rival] and elsewhere < self.most_copies and elsewhere < self.held_in_all:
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


def new_card_count(rules: Rules, cards: Cards, seat: Seat) -> CardCount:
    """The count before the deal. `cards`, from any moment, tells only which are in play."""
    count = CardCount(rules, seat)
    count.known = filled(rules.players * rules.kinds, 0)
    count.unseen = filled(rules.kinds, 0)
    count.held = filled(rules.kinds, 0)
    count.discards = filled(rules.kinds, 0)
    count.unknown = filled(rules.players, 0)
    count.defences = filled(rules.players, 0)
    for card in rules.cards:
        copies: i64 = 0
        for place in rules.places:
            copies += cards.count(place, card)
        count._add_to_deck(card, copies)
        if copies > count.most_copies:
            count.most_copies = copies
    return count
