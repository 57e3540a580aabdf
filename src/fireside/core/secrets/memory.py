"""What an attentive player remembers of the hidden cards, and states that agree with it."""

from __future__ import annotations

from collections.abc import Callable

from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import no_cards
from fireside.core.play.log import (
    RESHUFFLE,
    SHOWN,
    SLIPPED,
    UNDEFENDED,
    UNSEEN,
    Log,
    card_of,
    kind_of,
    seat_of,
    source_of,
    target_of,
    with_card,
)
from fireside.core.play.places import (
    DECK,
    DISCARDS,
    NO_PLACE,
    NOBODY,
    Card,
    Place,
    Seat,
    hand,
    is_hand,
)
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.play.vectors import copied, filled
from fireside.core.secrets.matching import Matching
from fireside.core.secrets.trail import NEVER, NO_POOL, Arrival, Departure


class Memory:
    """Reads a seat's log once, then imagines as many states as are wanted.

    The first pool holds every card in play, and each later one what went into a reshuffle.
    `afresh` gives a memory of the present alone, for when the past is too hard to follow.
    """

    def __init__(
        self, rules: Rules, state: State, log: Log, seat: Seat, afresh: Callable[[], Memory]
    ) -> None:
        self.rules = rules
        self.state = state
        self.log = log
        self.afresh = afresh
        self.own = hand(seat) if seat != NOBODY else NO_PLACE
        self.matching = Matching(rules)
        # The cards whose place is certain, were the deck and the unseen cards taken away.
        self.certain = no_cards(rules)
        in_play = filled(rules.kinds, 0)
        for place in rules.places:
            for card in rules.cards:
                in_play[card] += state.cards.count(place, card)
        self.matching.add_pool(in_play)
        for index, entry in enumerate(log.entries):
            self._read(index, entry)
        if state.to_act != seat:
            for low, high in state.promised():
                self.matching.depart(Departure(hand(state.to_act), NEVER, low, high))

    def _hidden(self, place: Place) -> bool:
        return place != self.own and is_hand(place)

    def _read(self, index: i64, entry: i64) -> None:
        kind = kind_of(entry)
        if kind == RESHUFFLE:
            pool = self.certain.counts_at(DISCARDS)
            for card in self.rules.cards:
                self.certain.add(DISCARDS, card, -pool[card])
            self.matching.add_pool(pool)
        elif kind == UNDEFENDED:
            self.matching.lacked_defence(hand(seat_of(entry)), index)
        elif kind in (SHOWN, SLIPPED):
            if card_of(entry) == UNSEEN:
                self._read_unseen(index, source_of(entry), target_of(entry))
            else:
                self._read_seen(index, card_of(entry), source_of(entry), target_of(entry))

    def _read_unseen(self, index: i64, source: Place, target: Place) -> None:
        matching = self.matching
        if source == DECK:
            matching.arrive(Arrival(target, index, matching.pools - 1, UNSEEN))
        else:
            matching.pass_unseen(source, Arrival(target, index, NO_POOL, UNSEEN))

    def _read_seen(self, index: i64, card: Card, source: Place, target: Place) -> None:
        matching = self.matching
        if source == DECK:
            matching.take_from_pool(card)
        elif self._hidden(source):
            matching.depart(Departure(source, index, card, card))
        else:
            self.certain.add(source, card, -1)
        if self._hidden(target):
            matching.arrive(Arrival(target, index, NO_POOL, card))
        else:
            self.certain.add(target, card, 1)

    def imagine(self, chance: Chance) -> State:
        """A state, with no log, that could be the true one."""
        cards = self.certain.copy()
        if not self.matching.deal(cards, chance):
            fresh = self.afresh()
            self.log, self.matching, self.certain = fresh.log, fresh.matching, fresh.certain
            return self.imagine(chance)
        state = self.state.copy()
        state.cards = cards
        state.chance = chance.split()
        state.shuffle_secrets()
        return state

    def imagined_log(self) -> Log:
        """The past of the state last imagined."""
        entries = copied(self.log.entries)
        for arrival in self.matching.arrivals:
            entries[arrival.entry] = with_card(entries[arrival.entry], arrival.dealt)
        return Log(entries, self.log.moves)
