"""Making whole states that agree with all that one seat has seen.

Game AI calls this determinization. A search plays its moves out in many such samples, since it
may not look at the true state.
"""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards, no_cards
from fireside.core.play.log import SHOWN, SLIPPED, UNSEEN, Log, card_of, kind_of, target_of
from fireside.core.play.places import DISCARDS, FACE_UP, NOBODY, Seat, hand, is_kept
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.secrets.count_dealer import CountDealer
from fireside.core.secrets.history import History
from fireside.core.secrets.history_dealer import HistoryDealer
from fireside.core.secrets.meter import UNLIMITED, TooMuchWork, WorkMeter

# The most work that may go into following the history, for one sample. `WorkMeter` has the unit.
MOST_WORK: Final = 1_000_000
# A game of a preset's usual length stays under this.
ORDINARY_WORK: Final = 200_000


class Sampler:
    """Makes as many samples as are wanted, from one seat's blinded state and log.

    `HistoryDealer` gives a sample a whole possible past. Under extreme rules that can take too
    much work, and from then on `CountDealer` deals instead. It always succeeds, but gives no past.
    """

    def __init__(self, rules: Rules, state: State, log: Log, seat: Seat) -> None:
        self.rules = rules
        self.state = state
        self.log = log
        self.seat = seat
        self.meter = WorkMeter()
        self.most_work: i64 = MOST_WORK
        # Each sample's work past `ORDINARY_WORK`, summed. A search takes it out of its budget.
        self.extra_work: i64 = 0
        # Each is made when it is first needed, since it has to read the whole log.
        self._visible: Cards | None = None
        self._by_history: HistoryDealer | None = None
        self._by_count: CountDealer | None = None

    def visible_cards(self) -> Cards:
        """The cards on the table and in the seat's own hand, and the kept ones that it has seen."""
        if self._visible is None:
            self._visible = _visible_cards(self.rules, self.state.cards, self.log, self.seat)
        return self._visible

    def sample(self, chance: Chance, deadline: float = math.inf) -> State:
        """A state, with no log, that could be the true one. Past the deadline, `TimeoutError`."""
        state, before = self.state.copy(), self.meter.spent
        state.cards.become(self._deal(chance, deadline))
        self.extra_work += max(0, self.meter.spent - before - ORDINARY_WORK)
        state.chance = chance.split()
        state.shuffle_secrets()
        return state

    def sampled_log(self) -> Log | None:
        """The past of the latest sample, if it has one."""
        return None if self._by_history is None else self._by_history.past(self.log)

    def _deal(self, chance: Chance, deadline: float) -> Cards:
        if self._by_count is None:
            self.meter.allow(self.most_work, deadline)
            try:
                return self._deal_by_history(chance)
            except TooMuchWork:
                self._by_history = None
                self._by_count = CountDealer(self.rules, self.state, self.log, self.seat)
        self.meter.allow(UNLIMITED, deadline)
        cards = self.visible_cards().copy()
        self._by_count.deal(cards, chance, self.meter)
        return cards

    def _deal_by_history(self, chance: Chance) -> Cards:
        if self._by_history is None:
            history = History(self.rules, self.seat, self.meter)
            history.read(self.state, self.log)
            self._by_history = HistoryDealer(history)
        cards = self.visible_cards().copy()
        self._by_history.deal(cards, chance)
        return cards


def _visible_cards(rules: Rules, blinded: Cards, log: Log, seat: Seat) -> Cards:
    visible = no_cards(rules)
    for place in [FACE_UP, DISCARDS] + ([] if seat == NOBODY else [hand(seat)]):
        for card in blinded.kinds_at(place):
            visible.add(place, card, blinded.count(place, card))
    # A blinded kept pile mixes real cards with placeholders, and only the log tells them apart.
    for entry in log.entries:
        is_card = kind_of(entry) in (SHOWN, SLIPPED)
        if is_card and is_kept(target_of(entry)) and card_of(entry) != UNSEEN:
            visible.add(target_of(entry), card_of(entry), 1)
    return visible
