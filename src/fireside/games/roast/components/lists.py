"""Roasts and swaps name a few cards each. This numbers every such list."""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.places import Card, card_vector
from fireside.core.play.vectors import Numbers, filled, vector

# The list with no cards in it.
EMPTY: Final = -1
_NOT_LISTED: Final = -1


class CardLists:
    """Every choice of one to `longest` of some kinds of card: the shortest first, each in order."""

    def __init__(self, kinds: i64, listed: list[int], longest: int) -> None:
        self.longest: i64 = longest
        chosen = [
            cards
            for size in range(1, longest + 1)
            for cards in combinations_with_replacement(listed, size)
        ]
        numbers = {cards: number for number, cards in enumerate(chosen)}
        self.cards = [card_vector(list(cards)) for cards in chosen]
        self.sizes = vector([len(cards) for cards in chosen])
        self.without_last = filled(len(chosen), EMPTY)
        # Lists that differ only in their last card are neighbours. So that card's rank, added to
        # a base that the rest of the list decides, is the list's number.
        self._rank = filled(kinds, _NOT_LISTED)
        self._base = filled(len(chosen), 0)
        for rank, card in enumerate(listed):
            self._rank[card] = rank
        for number, cards in enumerate(chosen):
            if len(cards) > 1:
                self.without_last[number] = numbers[cards[:-1]]
                self._base[numbers[cards[:-1]]] = number - self._rank[cards[-1]]

    def number_of(self, copies: vec[i64]) -> i64:
        """The list that has so many copies of each card."""
        number: i64 = EMPTY
        base: i64 = 0
        for card, wanted in enumerate(copies):
            while wanted:
                number = base + self._rank[card]
                base = self._base[number]
                wanted -= 1
        return number

    def add_within(self, held: vec[Card], first_move: i64, moves: Numbers) -> None:
        """Add the move for each list that can be made from these sorted cards."""
        if self.longest == 0:
            return
        # The kinds that are held, and the copies of each.
        ranks, copies, rank_of = filled(len(held), 0), filled(len(held), 0), self._rank
        kinds: i64 = 0
        previous: i64 = _NOT_LISTED
        for card in held:
            rank = rank_of[card]
            if rank != _NOT_LISTED:
                kinds += i64(rank != previous)
                ranks[kinds - 1] = previous = rank
                copies[kinds - 1] += 1
        self._add_from(ranks, copies, 0, kinds, first_move, 0, self.longest, moves)

    def _add_from(
        self,
        ranks: vec[i64],
        copies: vec[i64],
        start: i64,
        stop: i64,
        first: i64,
        base: i64,
        most: i64,
        to: Numbers,
    ) -> None:
        """Add each way to lengthen a list by up to `most` cards, of the kinds from `start` on."""
        bases = self._base
        for kind in range(start, stop):
            number = base + ranks[kind]
            to.add(first + number)
            rest = kind + i64(copies[kind] == 1)
            if most == 2:
                to.add_each(first + bases[number], ranks, rest, stop)
            elif most > 2:
                copies[kind] -= 1
                self._add_from(ranks, copies, rest, stop, first, bases[number], most - 1, to)
                copies[kind] += 1
