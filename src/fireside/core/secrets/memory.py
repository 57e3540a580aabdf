"""What an attentive player remembers of the hidden cards, and states that agree with it."""

from __future__ import annotations

import math
from typing import Final

from mypy_extensions import i64

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import Log
from fireside.core.play.places import Seat
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.secrets.dealer import Dealer
from fireside.core.secrets.gist import Gist
from fireside.core.secrets.matching import Matching
from fireside.core.secrets.meter import ENDLESS, Meter, TooTangled
from fireside.core.secrets.routing import Routing

# The work that each dealer may do for one world. The last needs only one pass over the log.
MATCHING_WORK: Final = 1_000_000
ROUTING_WORK: Final = 4_000_000
# No world of a preset's game has been seen to take more.
ORDINARY_WORK: Final = 200_000


class Memory:
    """Imagines as many states as are wanted, with the first of three dealers that can.

    `Matching` is for ordinary games, whose seeded samples depend on it. `Routing` follows a long
    or tangled past. `Gist` always succeeds, but imagines no past.
    """

    def __init__(self, rules: Rules, state: State, log: Log, seat: Seat) -> None:
        self.rules = rules
        self.state = state
        self.log = log
        self.seat = seat
        self.meter = Meter()
        self.most_work = [MATCHING_WORK, ROUTING_WORK, ENDLESS]
        # How many of the dealers have run out of it. They are not asked again.
        self.given_up: i64 = 0
        # All that worlds have taken beyond ordinary work.
        self.strain: i64 = 0
        self.dealer: Dealer | None = None

    @property
    def certain(self) -> Cards:
        """The cards whose place the seat has seen."""
        if self.dealer is not None:
            return self.dealer.certain
        gist = Gist(self.rules, Meter())
        gist.read(self.state, self.log, self.seat)
        return gist.certain

    def imagine(self, chance: Chance, deadline: float = math.inf) -> State:
        """A state, with no log, that could be the true one. Past the deadline, `TimeoutError`."""
        state, before = self.state.copy(), self.meter.spent
        state.cards.become(self._deal(chance, deadline))
        self.strain += max(0, self.meter.spent - before - ORDINARY_WORK)
        state.chance = chance.split()
        state.shuffle_secrets()
        return state

    def imagined_log(self) -> Log | None:
        """The past of the state last imagined, if it has one."""
        return None if self.dealer is None else self.dealer.past(self.log)

    def _deal(self, chance: Chance, deadline: float) -> Cards:
        self.meter.allow(self.most_work[self.given_up], deadline)
        try:
            dealer = self.dealer = self.dealer or self._next_dealer()
            cards = dealer.certain.copy()
            dealer.deal(cards, chance)
        except TooTangled:
            self.dealer = None
            self.given_up += 1
            return self._deal(chance, deadline)
        return cards

    def _next_dealer(self) -> Dealer:
        dealer: Dealer
        if self.given_up == 0:
            dealer = Matching(self.rules, self.meter)
        elif self.given_up == 1:
            dealer = Routing(self.rules, self.meter)
        else:
            dealer = Gist(self.rules, self.meter)
        dealer.read(self.state, self.log, self.seat)
        return dealer
