"""Where every card lies."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.log import DECK, SHARED_PLACES
from fireside.core.rules import Rules
from fireside.core.vectors import filled


@mypyc_attr(acyclic=True)
class Cards:
    """The copies of each card in each place. Only the deck has an order."""

    def __init__(self, kinds: i64, counts: vec[i64], sizes: vec[i64], deck: vec[i64]) -> None:
        self.kinds = kinds
        self.counts = counts
        self.sizes = sizes
        # Bottom card first. Only the first `sizes[DECK]` are still there.
        self.deck = deck

    def count(self, place: i64, card: i64) -> i64:
        return self.counts[place * self.kinds + card]

    def add(self, place: i64, card: i64, copies: i64) -> None:
        self.counts[place * self.kinds + card] += copies
        self.sizes[place] += copies

    def top(self) -> i64:
        return self.deck[self.sizes[DECK] - 1]

    def nth(self, place: i64, position: i64) -> i64:
        """The card at this position, were the place's cards sorted."""
        card: i64 = 0
        while position >= self.count(place, card):
            position -= self.count(place, card)
            card += 1
        return card

    def sorted_at(self, place: i64) -> vec[i64]:
        result = filled(self.sizes[place], 0)
        size: i64 = 0
        for card in range(self.kinds):
            for _ in range(self.count(place, card)):
                result[size] = card
                size += 1
        return result

    def gather(self, place: i64) -> None:
        """Put all of a place's cards back with the deck, which then needs a new order."""
        for card in range(self.kinds):
            copies = self.count(place, card)
            if copies:
                self.add(place, card, -copies)
                self.add(DECK, card, copies)

    def copy(self) -> Cards:
        # A deck's order is replaced whole and never edited, so copies can share it.
        return Cards(self.kinds, self.counts[:], self.sizes[:], self.deck)


def all_in_deck(rules: Rules, copies: vec[i64]) -> Cards:
    """A table with nothing on it but a deck, of so many copies of each card, in no order yet."""
    places = SHARED_PLACES + 2 * rules.players
    cards = Cards(rules.kinds, filled(places * rules.kinds, 0), filled(places, 0), vec[i64]())
    for card in range(rules.kinds):
        cards.add(DECK, card, copies[card])
    return cards
