"""Dealing the hidden cards from a card count alone. It is quick, but the deal has no past."""

from __future__ import annotations

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import Log
from fireside.core.play.places import DECK, NO_CARD, Card, Place, Seat, hand, kept
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.play.vectors import filled
from fireside.core.secrets.card_count import new_card_count
from fireside.core.secrets.meter import WorkMeter


class CountDealer:
    def __init__(self, rules: Rules, state: State, log: Log, seat: Seat) -> None:
        self.rules = rules
        self.state = state
        self.holdable: i64 = len(rules.holdable)
        self.count = new_card_count(rules, state.cards, seat)
        self.count.catch_up(log, state.ending is not None)
        self.rivals = [each for each in rules.seats if each != seat]

    def deal(self, cards: Cards, chance: Chance, meter: WorkMeter) -> None:
        """Add the hidden cards to the visible ones. The deck gets its cards, but no order."""
        rules, count = self.rules, self.count
        for rival in self.rivals:
            for card in rules.cards:
                cards.add(hand(rival), card, count.known[rival * rules.kinds + card])
        pile = self._pile(chance)
        meter.spend(5 * len(cards.counts) + 3 * len(pile))
        self._deal_promised(cards, pile, meter)
        # The spaces that take no defence are filled first, while there is still a choice.
        without_defence, others = self._spaces(cards, chance)
        for place in without_defence:
            cards.add(Place(place), self._take(pile, 0, self.holdable, False, meter), 1)
        for place in others:
            cards.add(Place(place), self._take(pile, 0, self.holdable, True, meter), 1)
        for number in pile:
            if number != NO_CARD:
                cards.add(DECK, Card(number), 1)
        for card in rules.cards[self.holdable :]:
            cards.add(DECK, card, count.unseen[card])

    def _pile(self, chance: Chance) -> vec[i64]:
        """The unseen cards, shuffled, with those that must be in a hand on top."""
        count = self.count
        held, loose = vec[i64](), vec[i64]()
        for card in range(self.holdable):
            held = extend(held, filled(count.held[card], card))
            loose = extend(loose, filled(count.unseen[card] - count.held[card], card))
        chance.shuffle(held, 0, len(held))
        chance.shuffle(loose, 0, len(loose))
        return extend(held, loose)

    def _deal_promised(self, cards: Cards, pile: vec[i64], meter: WorkMeter) -> None:
        """Deal a rival to act each card in `State.promised` that no known card accounts for."""
        if self.state.to_act not in self.rivals:
            return
        place, unpromised = hand(self.state.to_act), cards.copy()
        for low, high in self.state.promised():
            known = [card for card in unpromised.kinds_at(place) if low <= card <= high]
            if known:
                unpromised.add(place, known[0], -1)
            else:
                cards.add(place, self._take(pile, low, high, True, meter), 1)

    def _spaces(self, cards: Cards, chance: Chance) -> tuple[vec[i64], vec[i64]]:
        """A place for each card still to be dealt: those that may not be defences, and the rest."""
        sizes = self.state.cards.sizes
        without_defence, others = vec[i64](), vec[i64]()
        for rival in self.rivals:
            place = hand(rival)
            known = sum([cards.count(place, card) for card in self.rules.defences])
            defences = self.count.most_defences(rival) - known
            for space in range(sizes[place] - cards.sizes[place]):
                if space < defences:
                    others = append(others, place)
                else:
                    without_defence = append(without_defence, place)
        chance.shuffle(without_defence, 0, len(without_defence))
        chance.shuffle(others, 0, len(others))
        # Kept piles come last, so that they get no card that must be in a hand.
        for seat in self.rules.seats:
            others = extend(others, filled(sizes[kept(seat)] - cards.sizes[kept(seat)], kept(seat)))
        return without_defence, others

    def _take(
        self, pile: vec[i64], low: i64, high: i64, or_defence: bool, meter: WorkMeter
    ) -> Card:
        """Take the topmost card from `low` to `high`, and leave NO_CARD in its place."""
        for index, card in enumerate(pile):
            if low <= card <= high and (or_defence or not self.rules.is_defence(card)):
                meter.spend(1 + index // 4)
                pile[index] = NO_CARD
                return Card(card)
        raise AssertionError("the true state has such a card, so the count must be wrong")
