"""Every move of Roast. Their order is the adapters' action numbers."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.move import Move
from fireside.core.play.moves import Moves
from fireside.core.play.places import NO_CARD, NOBODY, Card, card_vector
from fireside.games.roast.components.lists import CardLists
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import LETTERS, NO_LETTER, NO_STICK
from fireside.games.roast.effects.effect import Target
from fireside.games.roast.effects.special import Special

# Verbs. END is also the index of its one move.
END: Final = 0
SMORE: Final = 1
FEED_STICK: Final = 2
FEED_FOOD: Final = 3
USE: Final = 4
ROAST: Final = 5
SWAP: Final = 6

_NO_TARGET: Final = Target()
_NOT_SPECIAL: Final = Special({})


class RoastMove(Move):
    def __init__(self, index: i64, text: str, verb: i64, cards: vec[Card], target: Target) -> None:
        super().__init__(index, text)
        self.verb = verb
        # What it takes from the hand.
        self.cards: Final = cards
        self.target: Final = target
        self.special = _NOT_SPECIAL


class RoastMoves(Moves[RoastMove]):
    def __init__(self, rules: RoastRules) -> None:
        super().__init__()
        nothing = rules.cards[:0]
        self._add("end", END, nothing)
        self.smores: Final = [
            self._add(f"smore {LETTERS[own]}", SMORE, rules.foods, Target(own))
            for own in rules.letters
        ]
        self.stick_feeds = [
            self._add(f"feed {LETTERS[own]}", FEED_STICK, nothing, Target(own))
            for own in rules.letters
        ]
        self.food_feeds = [
            self._add(f"feed {rules.keys[meal[0]]}", FEED_FOOD, meal) for meal in rules.meals
        ]
        self.feeds = self.food_feeds + self.stick_feeds
        # By card.
        self.specials: Final = [Special(effects) for effects in rules.effects]
        self.uses: Final = [self._add_uses(rules, card) for card in rules.cards]
        # A bit for each card that has any.
        self.usable: i64 = sum([1 << card for card, uses in enumerate(self.uses) if uses])
        # A roast's index is this plus the number of its load, and a swap's likewise.
        self.first_roast = self._add_lists(rules, "roast", ROAST, rules.loads)
        self.swaps: Final = CardLists(
            rules.kinds, [int(card) for card in rules.holdable], rules.swap_limit
        )
        self.first_swap = self._add_lists(rules, "swap", SWAP, self.swaps)

    def _add(
        self, text: str, verb: i64, cards: vec[Card], target: Target = _NO_TARGET
    ) -> RoastMove:
        return self.add(RoastMove(len(self.all), text, verb, cards, target))

    def _add_uses(self, rules: RoastRules, card: Card) -> list[RoastMove]:
        uses = []
        for target in self.specials[card].targets(rules):
            text = f"use {rules.keys[card]}"
            text += "" if target.own == NO_LETTER else f" {LETTERS[target.own]}"
            text += "" if target.seat == NOBODY else f" {target.seat}"
            text += "" if target.stick == NO_STICK else rules.letter_of(target.stick)
            text += "" if target.food == NO_CARD else f" {rules.keys[target.food]}"
            use = self._add(text, USE, card_vector([int(card)]), target)
            use.special = self.specials[card]
            uses.append(use)
        return uses

    def _add_lists(self, rules: RoastRules, word: str, verb: i64, lists: CardLists) -> i64:
        first: i64 = len(self.all)
        for cards in lists.cards:
            self._add(" ".join([word, *[rules.keys[card] for card in cards]]), verb, cards)
        return first
