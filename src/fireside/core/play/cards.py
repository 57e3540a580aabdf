"""Where every card lies."""

from __future__ import annotations

from typing import Final

from librt.vecs import pop, vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.play.places import DECK, Card, Place
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import Numbers, filled


@mypyc_attr(acyclic=True)
class Cards:
    """The copies of each card in each place. Only the deck has an order."""

    def __init__(self, kinds: i64, counts: vec[i64], sizes: vec[i64], deck: vec[Card]) -> None:
        self.kinds = kinds
        self.counts: Final = counts
        self.sizes: Final = sizes
        # Bottom card first. Only the first `sizes[DECK]` are still there.
        self.deck = deck

    def count(self, place: Place, card: Card) -> i64:
        return self.counts[place * self.kinds + card]

    def counts_at(self, place: Place) -> vec[i64]:
        return self.counts[place * self.kinds : (place + 1) * self.kinds]

    def total(self, place: Place, worth: vec[i64]) -> i64:
        """What a place's cards add up to, given the worth of each kind."""
        slot = place * self.kinds
        total: i64 = 0
        for each in worth:
            total += self.counts[slot] * each
            slot += 1
        return total

    def top(self) -> Card:
        return self.deck[self.sizes[DECK] - 1]

    def sorted_at(self, place: Place) -> vec[Card]:
        counts, start, size = self.counts, place * self.kinds, self.sizes[place]
        # Count the kinds that end at each position, and add those up. Neither loop has a branch
        # to mispredict, which is most of the cost of the obvious way.
        found = filled(size + 1, 0)
        position: i64 = 0
        for slot in range(start, start + self.kinds):
            position += counts[slot]
            found[position] += 1
        for position in range(1, size):
            found[position] += found[position - 1]
        return pop(found)[0]  # type: ignore[return-value]

    def kinds_at(self, place: Place) -> vec[Card]:
        """As `sorted_at`, with one copy of each."""
        counts, start = self.counts, place * self.kinds
        found = filled(self.sizes[place] + 1, 0)
        size: i64 = 0
        for card in range(self.kinds):
            found[size] = card
            size += i64(counts[start + card] > 0)
        return found[:size]  # type: ignore[return-value]

    def bits_at(self, place: Place) -> i64:
        """A bit for each kind that a place holds, in a game of 62 kinds at most."""
        start = place * self.kinds
        bits: i64 = 0
        for bit in range(self.kinds):
            bits |= i64(self.counts[start + bit] > 0) << bit
        return bits

    def add_moves(self, place: Place, first: i64, stop: i64, first_move: i64, to: Numbers) -> None:
        """Add `first_move` plus each kind that a place holds, from `first` up to `stop`."""
        items, size, start = to.make_room(stop - first), to.size, place * self.kinds
        for card in range(first, stop):
            # Always write it, and count it only if it is held. That is quicker than a branch which
            # the processor cannot predict.
            items[size] = first_move + card
            size += i64(self.counts[start + card] > 0)
        to.size = size

    def keys_at(self, place: Place, rules: Rules) -> list[str]:
        return [rules.keys[card] for card in self.sorted_at(place)]

    def add(self, place: Place, card: Card, copies: i64) -> None:
        self.counts[place * self.kinds + card] += copies
        self.sizes[place] += copies

    def move(self, card: Card, source: Place, target: Place) -> None:
        self.counts[source * self.kinds + card] -= 1
        self.counts[target * self.kinds + card] += 1
        self.sizes[source] -= 1
        self.sizes[target] += 1

    def gather(self, place: Place) -> None:
        """Put all of a place's cards back with the deck, which then needs a new order."""
        counts, start, deck = self.counts, place * self.kinds, DECK * self.kinds
        for card in range(self.kinds):
            if counts[start + card]:
                counts[deck + card] += counts[start + card]
                counts[start + card] = 0
        self.sizes[DECK] += self.sizes[place]
        self.sizes[place] = 0

    def become(self, other: Cards) -> None:
        for slot in range(len(other.counts)):
            self.counts[slot] = other.counts[slot]
        for place in range(len(other.sizes)):
            self.sizes[place] = other.sizes[place]
        self.deck = other.deck

    def copy(self) -> Cards:
        # A deck's order is replaced whole and never edited, so copies can share it.
        return Cards(self.kinds, self.counts[:], self.sizes[:], self.deck)


def no_cards(rules: Rules) -> Cards:
    places: i64 = len(rules.places)
    return Cards(rules.kinds, filled(places * rules.kinds, 0), filled(places, 0), rules.cards[:0])


def all_in_deck(rules: Rules, copies: vec[i64]) -> Cards:
    """So many copies of each card, all in a deck that has no order yet."""
    cards = no_cards(rules)
    for card in rules.cards:
        cards.add(DECK, card, copies[card])
    return cards
