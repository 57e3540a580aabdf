"""The dealer of last resort, which keeps only what a running count of each hand can prove."""

from __future__ import annotations

from librt.vecs import append, extend, vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards, no_cards
from fireside.core.play.log import UNSEEN
from fireside.core.play.places import DECK, NO_CARD, Card, Place
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import copied, filled
from fireside.core.secrets.dealer import NEVER, Dealer
from fireside.core.secrets.meter import Meter


class Gist(Dealer):
    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(rules, meter)
        # The most copies of each card that can be in the deck.
        self.pool = filled(rules.kinds, 0)
        # For each hidden place: its size, the cards it surely has, and the most defences it can.
        self.sizes = filled(len(rules.places), 0)
        self.sure = no_cards(rules)
        self.most_defences = filled(len(rules.places), 0)
        self.promises: list[tuple[Place, Card, Card]] = []

    @override
    def add_pool(self, copies: vec[i64]) -> None:
        self.pool = copied(copies)

    @override
    def take_from_pool(self, card: Card) -> None:
        self.pool[card] -= 1

    @override
    def arrive(self, place: Place, entry: i64, card: Card) -> None:
        self.sizes[place] += 1
        self.most_defences[place] += 1 if card == UNSEEN else self.is_defence[card]
        if card != UNSEEN:
            self.sure.add(place, card, 1)

    @override
    def depart(self, place: Place, entry: i64, low: Card, high: Card) -> None:
        if entry == NEVER:
            self.promises.append((place, low, high))
            return
        self.sizes[place] -= 1
        self.most_defences[place] -= self.is_defence[low]
        if self.sure.count(place, low):
            self.sure.add(place, low, -1)
        # If more than this were ever in the deck, some have been drawn.
        self.pool[low] = min(self.pool[low], self.hidden[low])

    @override
    def pass_unseen(self, source: Place, target: Place, entry: i64) -> None:
        self.sizes[source] -= 1
        self.sizes[target] += 1
        self.most_defences[target] += min(1, self.most_defences[source])
        if self.sure.sizes[source]:
            for card in self.sure.kinds_at(source):
                self.sure.add(source, card, -1)

    @override
    def lacked_defence(self, place: Place, entry: i64) -> None:
        self.most_defences[place] = 0

    @override
    def deal(self, cards: Cards, chance: Chance) -> None:
        self.meter.spend(5 * len(self.sure.counts))
        left, room, defences = copied(self.hidden), copied(self.sizes), copied(self.most_defences)
        for place in self.rules.places:
            for card in self.sure.sorted_at(place):
                cards.add(place, card, 1)
                left[card] -= 1
                room[place] -= 1
                defences[place] -= self.is_defence[card]
        pile = self._pile(left, chance)
        spare = self.sure.copy()
        for place, low, high in self.promises:
            shown = [card for card in spare.kinds_at(place) if low <= card <= high]
            if shown:
                spare.add(place, shown[0], -1)
            else:
                cards.add(place, self._take(pile, low, high, True), 1)
                room[place] -= 1
        # The spaces that take no defence are filled first, while there is a choice.
        for or_defence in (False, True):
            for space in _spaces(room, defences, or_defence, chance):
                cards.add(Place(space), self._take(pile, 0, self.holdable, or_defence), 1)
        for number in pile:
            if number != NO_CARD:
                cards.add(DECK, Card(number), 1)
        for card in self.rules.cards[self.holdable :]:
            cards.add(DECK, card, left[card])

    def _pile(self, left: vec[i64], chance: Chance) -> vec[i64]:
        """The cards to be dealt, with those that cannot be in the deck on top."""
        held, loose = vec[i64](), vec[i64]()
        for card in range(self.holdable):
            held = extend(held, filled(max(0, left[card] - self.pool[card]), card))
            loose = extend(loose, filled(min(left[card], self.pool[card]), card))
        chance.shuffle(held, 0, len(held))
        chance.shuffle(loose, 0, len(loose))
        self.meter.spend(3 * (len(held) + len(loose)))
        return extend(held, loose)

    def _take(self, pile: vec[i64], low: i64, high: i64, or_defence: bool) -> Card:
        index: i64 = 0
        while not (low <= pile[index] <= high and (or_defence or not self.is_defence[pile[index]])):
            index += 1
        self.meter.spend(1 + index // 4)
        card, pile[index] = pile[index], NO_CARD
        return Card(card)


def _spaces(room: vec[i64], defences: vec[i64], or_defence: bool, chance: Chance) -> vec[i64]:
    """A place for each unknown card that may be a defence, or for each that may not."""
    spaces = vec[i64]()
    for place, size in enumerate(room):
        open_to_any = min(size, defences[place])
        for _ in range(open_to_any if or_defence else size - open_to_any):
            spaces = append(spaces, place)
    chance.shuffle(spaces, 0, len(spaces))
    return spaces
