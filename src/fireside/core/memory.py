"""What an attentive player remembers of the hidden cards, and tables that agree with it."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.cards import Cards
from fireside.core.chance import Chance
from fireside.core.log import (
    DECK,
    DISCARDS,
    MOVE,
    NOBODY,
    RESHUFFLE,
    SHARED_PLACES,
    SHOWN,
    SLIPPED,
    UNSEEN,
    Log,
    card_of,
    hand,
    is_pile,
    kind_of,
    source_of,
    target_of,
    with_card,
)
from fireside.core.matching import NO_POOL, Arrival, Departure, Matching
from fireside.core.rules import Rules
from fireside.core.table import Table
from fireside.core.vectors import copied, filled


def blind(table: Table, log: Log, seen: Log, seat: i64) -> Table:
    """A copy in which all that `seat` cannot see is sorted, so that it holds no secret."""
    twin = table.copy()
    twin.chance = Chance(0, 0, 0, 0)
    twin.sort_secrets()
    cards = twin.cards
    _gather_unseen(cards, log, seen, seat)
    # Cards that no hand can hold sort last, so they stay in the deck.
    card: i64 = 0
    for place in range(SHARED_PLACES, len(cards.sizes)):
        while cards.sizes[place] < table.cards.sizes[place]:
            while cards.count(DECK, card) == 0:
                card += 1
            cards.add(DECK, card, -1)
            cards.add(place, card, 1)
    cards.deck = cards.sorted_at(DECK)
    return twin


def _gather_unseen(cards: Cards, log: Log, seen: Log, seat: i64) -> None:
    for rival in range((len(cards.sizes) - SHARED_PLACES) // 2):
        if rival != seat:
            cards.gather(hand(rival))
    # Only a position starts with piles that nobody has seen.
    for index, entry in enumerate(seen.entries):
        if kind_of(entry) == MOVE:
            break
        if kind_of(entry) == SLIPPED and card_of(entry) == UNSEEN and is_pile(target_of(entry)):
            card = card_of(log.entries[index])
            cards.add(target_of(entry), card, -1)
            cards.add(DECK, card, 1)


class Memory:
    """Reads a seat's log once, then imagines as many tables as are wanted.

    Each deck that the game has had is a *pool* whose contents the seat knows: the first holds
    every card in play, and each later one what went into a reshuffle.
    """

    def __init__(self, rules: Rules, table: Table, log: Log, seat: i64) -> None:
        self.table = table
        self.log = log
        self.kinds = rules.kinds
        self.own: i64 = hand(seat) if seat != NOBODY else NOBODY
        places: i64 = len(table.cards.sizes)
        self.matching = Matching(rules.kinds, rules.holdable, places)
        # The cards whose place is certain, were the deck and the unseen cards taken away.
        self.certain = Cards(
            rules.kinds, filled(places * rules.kinds, 0), filled(places, 0), vec[i64]()
        )
        in_play = filled(rules.kinds, 0)
        for place in range(places):
            for card in range(rules.kinds):
                in_play[card] += table.cards.count(place, card)
        self.matching.add_pool(in_play)
        for index, entry in enumerate(log.entries):
            self._read(index, entry)
        if table.to_act != seat:
            for low, high in table.promised():
                self.matching.depart(Departure(hand(table.to_act), low, high, False))

    def _hidden(self, place: i64) -> bool:
        return place >= SHARED_PLACES and place != self.own and not is_pile(place)

    def _read(self, index: i64, entry: i64) -> None:
        kind = kind_of(entry)
        if kind == RESHUFFLE:
            pool = filled(self.kinds, 0)
            for card in range(self.kinds):
                pool[card] = self.certain.count(DISCARDS, card)
                self.certain.add(DISCARDS, card, -pool[card])
            self.matching.add_pool(pool)
        elif kind in (SHOWN, SLIPPED):
            if card_of(entry) == UNSEEN:
                self._read_unseen(index, source_of(entry), target_of(entry))
            else:
                self._read_seen(index, card_of(entry), source_of(entry), target_of(entry))

    def _read_unseen(self, index: i64, source: i64, target: i64) -> None:
        matching = self.matching
        if source == DECK:
            matching.arrive(Arrival(target, index, matching.pools - 1, UNSEEN))
        else:
            matching.pass_unseen(source, Arrival(target, index, NO_POOL, UNSEEN))

    def _read_seen(self, index: i64, card: i64, source: i64, target: i64) -> None:
        matching = self.matching
        if source == DECK:
            matching.take_from_pool(card)
        elif self._hidden(source):
            matching.depart(Departure(source, card, card + 1, True))
        else:
            self.certain.add(source, card, -1)
        if self._hidden(target):
            matching.arrive(Arrival(target, index, NO_POOL, card))
        else:
            self.certain.add(target, card, 1)

    def imagine(self, chance: Chance) -> Table:
        """A table, with no log, that could be the true one."""
        cards = self.certain.copy()
        self.matching.deal(cards, chance)
        table = self.table.copy()
        table.cards = cards
        table.chance = chance.split()
        table.shuffle_secrets()
        return table

    def imagined_log(self) -> Log:
        """The past of the table last imagined."""
        entries = copied(self.log.entries)
        for arrival in self.matching.arrivals:
            entries[arrival.entry] = with_card(entries[arrival.entry], arrival.dealt)
        return Log(entries, self.log.moves)
