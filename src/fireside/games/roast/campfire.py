"""What lies around Roast's fire: the sticks, the scores and who is guarded."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.cards import Cards
from fireside.core.chance import Chance
from fireside.core.log import DISCARDS, FACE_UP
from fireside.core.table import Table
from fireside.core.vectors import filled
from fireside.games.roast import happenings as event
from fireside.games.roast.rules import NONE, RoastRules


class Campfire(Table):
    """Sticks are numbered across the table, seat by seat."""

    def __init__(self, rules: RoastRules, cards: Cards, chance: Chance) -> None:
        super().__init__(rules.players, cards, chance)
        self.rules = rules
        # A stick's load is the roast move that lists its cards.
        self.loads = vec[i64]()
        self.levels = vec[i64]()
        self.points = vec[i64]()
        self.guards: i64 = 0

    def set_out_sticks(self) -> None:
        self.loads = filled(self.players * self.rules.sticks, NONE)
        self.levels = filled(self.players * self.rules.sticks, 0)
        self.points = filled(self.players, 0)

    def score(self, seat: i64) -> i64:
        return self.points[seat]

    def guarded(self, seat: i64) -> bool:
        return self.guards >> seat & 1 == 1

    def stick(self, seat: i64, letter: i64) -> i64:
        return seat * self.rules.sticks + letter

    def mallows(self, stick: i64) -> i64:
        load = self.loads[stick]
        return 0 if load == NONE else len(self.rules.plays[load].cards)

    def empty_stick(self, seat: i64) -> i64:
        """The seat's first empty stick, or NONE."""
        for stick in range(self.stick(seat, 0), self.stick(seat + 1, 0)):
            if self.loads[stick] == NONE:
                return stick
        return NONE

    def is_roasting(self, seat: i64) -> bool:
        for stick in range(self.stick(seat, 0), self.stick(seat + 1, 0)):
            if self.loads[stick] != NONE:
                return True
        return False

    def clear(self, stick: i64) -> None:
        for card in self.rules.plays[self.loads[stick]].cards:
            self.show(card, FACE_UP, DISCARDS)
        self.loads[stick] = NONE
        self.levels[stick] = 0

    def heat(self, stick: i64, levels: i64, kind: i64) -> None:
        level = self.levels[stick] + levels
        if level > self.rules.burn_level:
            self.tell(event.BURNED, self.turn, stick, self.levels[stick])
            self.clear(stick)
        else:
            self.tell(kind, self.turn, stick, level)
            self.levels[stick] = level
