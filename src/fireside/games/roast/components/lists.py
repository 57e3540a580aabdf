"""Roasts and swaps name a few cards each. This numbers every such list."""

from __future__ import annotations

from itertools import combinations_with_replacement
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.play.cards import Cards
from fireside.core.play.places import Place, card_vector
from fireside.core.play.vectors import NO_NUMBERS, Numbers, filled, vector

# The list with no cards in it.
EMPTY: Final = -1
_NOT_LISTED: Final = -1
# Hands of up to this many cards have recipes, since one i64 holds all their ranks.
_USUAL_HAND: Final = 10
_RANK_BITS: Final = 6
_RANK_MASK: Final = 63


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
        self.cards: Final = [card_vector(list(cards)) for cards in chosen]
        self.sizes = vector([len(cards) for cards in chosen])
        self.without_last = filled(len(chosen), EMPTY)
        self._listed: Final = card_vector(listed)
        # Lists that differ only in their last card are neighbours. So that card's rank, added to
        # a base that the rest of the list decides, is the list's number. EMPTY's base comes first.
        self._rank = filled(kinds, _NOT_LISTED)
        self._base: Final = filled(1 + len(chosen), 0)
        for rank, card in enumerate(listed):
            self._rank[card] = rank
        for number, cards in enumerate(chosen):
            if len(cards) > 1:
                self.without_last[number] = numbers[cards[:-1]]
                self._base[1 + numbers[cards[:-1]]] = number - self._rank[cards[-1]]
        # By a hand's shape, each made when it is first needed.
        self._recipes: Final = vec[vec[i64]]([NO_NUMBERS] * (2 << _USUAL_HAND))

    def number_of(self, copies: vec[i64]) -> i64:
        """The list that has so many copies of each card."""
        number: i64 = EMPTY
        for card, wanted in enumerate(copies):
            while wanted:
                number = self._base[1 + number] + self._rank[card]
                wanted -= 1
        return number

    def add_within(self, cards: Cards, place: Place, first_move: i64, moves: Numbers) -> None:
        """Add the move for each list that can be made from a hand, in dictionary order.

        Loops within loops are slow when their lengths are a toss-up. But hands of one *shape*,
        such as a pair and then two single cards, make their lists by one flat *recipe*.
        """
        if cards.sizes[place] > _USUAL_HAND or self.longest == 0:
            self._add_longer(EMPTY, cards.counts_at(place), 0, self.longest, first_move, moves)
            return
        # After a leading 1, the shape has a bit for each card, set for the last of its kind.
        shape: i64 = 1
        # The ranks of the kinds that are held, the last one lowest.
        ranks: i64 = 0
        start = place * cards.kinds
        for rank in range(len(self._listed)):
            copies = cards.counts[start + self._listed[rank]]
            is_held = i64(copies > 0)
            shape = shape << copies | is_held
            ranks = ranks << _RANK_BITS * is_held | rank * is_held
        if shape == 1:
            return
        recipe = self._recipes[shape]
        if len(recipe) == 0:
            recipe = self._recipes[shape] = self._recipe_for(cards.counts_at(place))
        items, start = moves.make_room(len(recipe) + 1), moves.size
        size = start
        # Just past the new moves lies the empty list's, for the lists of one card to go on from.
        items[start + len(recipe)] = first_move + EMPTY
        for step in recipe:
            shorter = items[start + (step >> _RANK_BITS)] - first_move
            rank = ranks >> (step & _RANK_MASK) & _RANK_MASK
            items[size] = first_move + self._base[1 + shorter] + rank
            size += 1
        moves.size = size

    def _add_longer(
        self, number: i64, spare: vec[i64], start: i64, more: i64, first_move: i64, moves: Numbers
    ) -> None:
        """Add each way to lengthen a list by up to `more` spare cards, of rank `start` or over."""
        for rank in range(start, len(self._listed) if more else 0):
            card = self._listed[rank]
            if spare[card]:
                longer = self._base[1 + number] + rank
                moves.add(first_move + longer)
                spare[card] -= 1
                self._add_longer(longer, spare, rank, more - 1, first_move, moves)
                spare[card] += 1

    def _recipe_for(self, held: vec[i64]) -> vec[i64]:
        """For each list: which earlier one it goes on from, and where its last card's rank is."""
        found = Numbers()
        self._add_longer(EMPTY, held, 0, self.longest, 0, found)
        numbers = [*found.to_vec(), EMPTY]
        steps = {number: step for step, number in enumerate(numbers)}
        kinds = [card for card in self._listed if held[card]][::-1]
        recipe = filled(found.size, 0)
        for step in range(found.size):
            cards = self.cards[numbers[step]]
            shorter = steps[self.without_last[numbers[step]]]
            recipe[step] = shorter << _RANK_BITS | _RANK_BITS * kinds.index(cards[len(cards) - 1])
        return recipe
