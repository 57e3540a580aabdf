"""The state of a game in play: the part that every card game shares."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.chance import Chance
from fireside.core.log import (
    DEAL,
    DECK,
    DISCARDS,
    GAME_OVER,
    NOBODY,
    RESHUFFLE,
    SHARED_PLACES,
    SHOWN,
    SLIPPED,
    Log,
    heading,
    shift,
)
from fireside.core.rules import Rules
from fireside.core.vectors import filled

NOT_OVER: Final = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Cards:
    """Where every card lies. Only the deck has an order."""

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


@mypyc_attr(allow_interpreted_subclasses=True)
class Table:
    """The whole table, secrets included. A game subclasses this with its rules of play.

    Moves are indexes into the rules' list, and `apply` trusts them: `Game` does the checking.
    """

    def __init__(self, players: i64, cards: Cards, chance: Chance) -> None:
        self.players = players
        self.cards = cards
        self.chance = chance
        self.turn: i64 = 0
        self.to_act: i64 = 0
        self.idle_turns: i64 = 0
        # An index into the box's endings.
        self.ending: i64 = NOT_OVER
        # Search plays on tables with no log, so events cost it nothing.
        self.log: Log | None = None

    def legal(self) -> vec[i64]:
        """The moves on offer, in a stable order. Empty only when the game is over."""
        raise NotImplementedError

    def apply(self, index: i64) -> None:
        raise NotImplementedError

    def score(self, seat: i64) -> i64:
        raise NotImplementedError

    def copy(self) -> Table:
        """An independent table with no log."""
        raise NotImplementedError

    def sort_secrets(self) -> None:
        """Put hidden things other than cards into an order that tells nothing."""

    def shuffle_secrets(self) -> None:
        """Give the deck, and any other hidden thing, a random order that a player could expect."""
        self.shuffle_deck()

    def promised(self) -> list[tuple[int, int]]:
        """For each card that the seat to act has proved it holds, the range it must be in."""
        return []

    def copy_turn_to(self, twin: Table) -> None:
        twin.turn = self.turn
        twin.to_act = self.to_act
        twin.idle_turns = self.idle_turns
        twin.ending = self.ending

    def tell(self, kind: i64, seat: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        """Begin an event. Everyone hears its details, so they must be public."""
        if self.log is not None:
            self.log.add(heading(kind, seat, first, second, third))

    def show(self, card: i64, source: i64, target: i64) -> None:
        """Move a card in sight of everyone."""
        self._shift(SHOWN, card, source, target)

    def slip(self, card: i64, source: i64, target: i64) -> None:
        """Move a card face down: only a player whose hand it leaves or enters sees it."""
        self._shift(SLIPPED, card, source, target)

    def _shift(self, kind: i64, card: i64, source: i64, target: i64) -> None:
        cards = self.cards
        cards.add(source, card, -1)
        cards.add(target, card, 1)
        if self.log is not None:
            self.log.add(shift(kind, card, source, target))

    def lay_out(self, cards: list[int], seat: i64, place: i64) -> None:
        """Set up one place: face up if it is shared, face down if it is a seat's."""
        if cards:
            self.tell(DEAL, seat)
        for card in sorted(cards):
            self._shift(SHOWN if seat == NOBODY else SLIPPED, card, DECK, place)

    def shuffle_deck(self) -> None:
        deck = self.cards.sorted_at(DECK)
        self.chance.shuffle(deck, 0, len(deck))
        self.cards.deck = deck

    def reshuffle(self) -> None:
        """Make the discards into a new deck. The old one must be empty."""
        self.tell(RESHUFFLE, NOBODY, self.cards.sizes[DISCARDS])
        self.cards.gather(DISCARDS)
        self.shuffle_deck()

    def next_seat(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.players else 0

    def finish(self, ending: i64) -> None:
        self.ending = ending
        self.to_act = NOBODY
        self.tell(GAME_OVER, NOBODY, ending)

    def winners(self) -> list[int]:
        if self.ending == NOT_OVER:
            return []
        scores = [self.score(seat) for seat in range(self.players)]
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]
