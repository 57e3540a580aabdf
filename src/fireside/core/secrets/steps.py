"""The past of the hidden places as a flat list of steps, for `Routing` to find ways through."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.log import UNSEEN, Log
from fireside.core.play.places import DECK, Card, Place, Seat
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.play.vectors import filled
from fireside.core.secrets.dealer import NEVER, Dealer
from fireside.core.secrets.meter import Meter

# What a step can be. At the first two, a card leaves its place.
PLAYED: Final = 0
STOLEN: Final = 1
DRAWN: Final = 2
SEEN_ARRIVING: Final = 3
NO_DEFENCE: Final = 4
# A pool ends, so each card that a place still holds from it needs a face.
POOL_ENDS: Final = 5
CANCELLED: Final = 6


class Steps(Dealer):
    """The present is written as one more pool, an empty one, during which all is played."""

    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(rules, meter)
        # By step. A card is from `low` to `high`, but a theft's `low` is the thief's hand.
        self.what = vec[i64]()
        self.place = vec[i64]()
        self.low = vec[i64]()
        self.high = vec[i64]()
        self.entry = vec[i64]()
        self.pool = vec[i64]()
        # By pool: its first step.
        self.starts = vec[i64]()
        # Pool by pool, each card's copies: not seen leaving it, and in hidden hands as it began.
        self.supply = vec[i64]()
        self.carried = vec[i64]()
        # How many cards can stay through each step, and then how many can use it.
        self.room = vec[i64]()
        self._sizes = filled(len(rules.places), 0)
        # For each hand, the steps at which a card was seen arriving since it was last robbed.
        self._seen: list[list[int]] = [[] for _ in rules.places]
        self._promises: list[tuple[Place, Card, Card]] = []

    def _add(self, what: i64, place: i64, entry: i64, low: i64 = 0, high: i64 = 0) -> None:
        self.meter.spend(12)
        self.what = append(self.what, what)
        self.place = append(self.place, place)
        self.low = append(self.low, low)
        self.high = append(self.high, high)
        self.entry = append(self.entry, entry)
        self.pool = append(self.pool, len(self.starts) - 1)

    @override
    def add_pool(self, copies: vec[i64]) -> None:
        for place, size in enumerate(self._sizes):
            if size:
                self._add(POOL_ENDS, place, NEVER)
        self.starts = append(self.starts, len(self.what))
        self.supply = extend(self.supply, copies)
        self.carried = extend(self.carried, self.hidden)

    @override
    def take_from_pool(self, card: Card) -> None:
        self.supply[len(self.supply) - self.kinds + card] -= 1

    @override
    def arrive(self, place: Place, entry: i64, card: Card) -> None:
        self._sizes[place] += 1
        if card != UNSEEN:
            self._seen[place].append(len(self.what))
        self._add(DRAWN if card == UNSEEN else SEEN_ARRIVING, place, entry, card)

    @override
    def depart(self, place: Place, entry: i64, low: Card, high: Card) -> None:
        if entry == NEVER:
            self._promises.append((place, low, high))
            return
        self._sizes[place] -= 1
        seen = self._seen[place]
        self.meter.spend(len(seen))
        # Copies are alike, so one that is known to be there may as well be the one that left.
        for index in range(len(seen) - 1, -1, -1):
            if self.low[seen[index]] == low:
                self.what[seen.pop(index)] = CANCELLED
                return
        self._add(PLAYED, place, entry, low, high)

    @override
    def pass_unseen(self, source: Place, target: Place, entry: i64) -> None:
        self._sizes[source] -= 1
        self._sizes[target] += 1
        self._seen[source].clear()
        self._add(STOLEN, source, entry, target)

    @override
    def lacked_defence(self, place: Place, entry: i64) -> None:
        self._add(NO_DEFENCE, place, entry)

    @override
    def read(self, state: State, log: Log, seat: Seat) -> None:
        super().read(state, log, seat)
        self.add_pool(filled(self.kinds, 0))
        # The deck comes last, so that a search backwards tries it first.
        self._add(POOL_ENDS, DECK, NEVER)
        self.pool[len(self.pool) - 1] -= 1
        for place, low, high in self._promises:
            self._add(PLAYED, place, NEVER, low, high)
        rest: i64 = len(self.what)
        for place in self.rules.places:
            if self._sizes[place] or place == DECK:
                self._add(PLAYED, place, NEVER, 0, self.holdable - 1)
        self._measure_room(rest)

    def _measure_room(self, rest: i64) -> None:
        """From step `rest` on, each plays all that its place has left."""
        self.room = filled(2 * len(self.what), 1)
        sizes = filled(len(self._sizes), 0)
        sizes[DECK] = sum(list(self.hidden[: self.holdable])) - sum(list(self._sizes))
        for step, what in enumerate(self.what):
            place = self.place[step]
            if step >= rest:
                self.room[2 * step + 1] = sizes[place]
            if what in (PLAYED, STOLEN):
                sizes[place] -= self.room[2 * step + 1]
            if what == STOLEN:
                sizes[self.low[step]] += 1
            elif what in (DRAWN, SEEN_ARRIVING):
                sizes[place] += 1
            self.room[2 * step] = sizes[place]
