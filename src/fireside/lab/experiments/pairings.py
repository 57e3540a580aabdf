"""One bot alone at a table of another: a deal played from every seat, and the results so far."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fireside import games
from fireside.hooks.measures import win_shares
from fireside.lab.playing.loop import Clock
from fireside.lab.playing.match import Match
from fireside.lab.statistics.estimates import Estimate, Ratio


class PairingDeal(NamedTuple):
    """How the lone bot did in one deal. Each figure is an amount, and what it was out of."""

    win: tuple[int, int]
    # Over the best rival.
    lead: tuple[int, int]
    # The lone bot's, then its rivals'.
    clocks: tuple[Clock, Clock]


@dataclass(frozen=True, slots=True)
class Pairings:
    """Matches on the same deals, each with its lone bot first.

    To the workers, each match's playing of a deal is a deal of its own, so that they can share it.
    """

    matches: Sequence[Match]
    # Whether other work may share the process, as on a cluster. Then only this thread is timed.
    threaded: bool = False

    @property
    def deals(self) -> int:
        return self.matches[0].deals * len(self.matches)

    @property
    def games_per_deal(self) -> int:
        return self.matches[0].players

    def play_deal(self, deal: int) -> PairingDeal:
        deal, which = divmod(deal, len(self.matches))
        match = self.matches[which]
        seed, players = match.deal_seed(deal), match.players
        # Import the game's hooks now, or the first bot to move would be charged for it.
        games.hooks(match.variant.box)
        now = time.thread_time if self.threaded else time.process_time
        own, rivals = Clock(now), Clock(now)
        clocks = [own, *[rivals] * (players - 1)]
        won = out_of = lead = 0
        for seat in range(players):
            game = match.deal_game(seed)
            for _ in match.play_out(game, seed, seat, ("simulate", seat + 1), clocks):
                pass
            scores, (shares, whole) = game.scores(), win_shares(game)
            won, out_of = won + shares[seat], out_of + whole
            lead += scores.pop(seat) - max(scores)
        return PairingDeal((won, out_of), (lead, players), (own, rivals))


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """One bot's results against one rival."""

    _wins: Ratio = field(default_factory=Ratio)
    _lead: Ratio = field(default_factory=Ratio)

    def add(self, win: tuple[int, int], lead: tuple[int, int]) -> None:
        self._wins.add(*win)
        self._lead.add(*lead)

    @property
    def games(self) -> int:
        return self._lead.out_of

    def win_rate(self) -> Estimate:
        return self._wins.estimate(chance=True)

    def lead(self) -> Estimate:
        return self._lead.estimate(chance=False)
