"""Plays a tournament, and holds the results."""

from dataclasses import dataclass
from itertools import combinations, permutations
from typing import TYPE_CHECKING, Any

from fireside.core.errors import InputError
from fireside.core.start import whole_number
from fireside.lab.experiments import JSON_VERSION
from fireside.lab.experiments.pairings import HeadToHead, PairingDeal, Pairings
from fireside.lab.measures import bot_labels
from fireside.lab.playing.ladder import DEFAULT_GAMES, alone_against
from fireside.lab.playing.match import Match
from fireside.lab.playing.variant import Variant
from fireside.lab.statistics.estimates import CONFIDENCE, Estimate
from fireside.lab.statistics.win_sums import WinSums
from fireside.lab.workers.batches import OnProgress, play_deals, start_workers
from fireside.lab.workers.interrupts import CtrlC

if TYPE_CHECKING:
    from fireside.lab.statistics.ratings import Ratings

MAX_BOTS = 24
# Rated 0 whenever it plays, so that tournaments can be set side by side.
ANCHOR = "medium"


@dataclass(frozen=True, slots=True)
class Contest:
    """A tournament to play: so many games for each bot, alone at a table of each other bot."""

    variant: Variant
    bots: tuple[str, ...]
    games: int = DEFAULT_GAMES
    seed: int = 0
    effort: float = 1.0
    players: int = 2

    def check(self) -> None:
        """Raise InputError now for anything that would stop a pairing's first game."""
        if isinstance(self.bots, str):
            raise InputError("give the bots as a list of names, not as one text")
        if not 2 <= len(self.bots) <= MAX_BOTS:
            raise InputError(f"a tournament is for 2 to {MAX_BOTS} bots, not {len(self.bots):,}")
        self.variant.box.check_players(whole_number("the number of players", self.players))
        for rival in range(1, len(self.bots)):
            self._match(0, rival).check()

    @property
    def pairs(self) -> list[tuple[int, int]]:
        """The places of each lone bot and its rival. At a table for two, both are alone."""
        pick = combinations if self.players == 2 else permutations
        return list(pick(range(len(self.bots)), 2))

    @property
    def deals(self) -> int:
        return -(-self.games // self.players)

    @property
    def total_games(self) -> int:
        return self.deals * self.players * len(self.pairs)

    def matches(self) -> list[Match]:
        return [self._match(*pair) for pair in self.pairs]

    def _match(self, lone: int, rival: int) -> Match:
        bots = alone_against(self.bots[lone], self.bots[rival], self.players)
        return Match(self.variant, bots, self.games, self.seed, self.effort)


class Standings:
    """A tournament's results. A bot is known by its place in the contest's list."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.interrupted = False
        self.names = bot_labels(contest.bots)
        levels = [bot.strip().lower() for bot in contest.bots]
        self.anchor = levels.index(ANCHOR) if ANCHOR in levels else 0
        places = range(len(levels))
        # By the lone bot, and the one in every other seat.
        self.records = {(a, b): HeadToHead() for a in places for b in places if a != b}
        self._seconds, self._decisions = [0.0] * len(levels), [0] * len(levels)
        self._wins = WinSums(len(levels), contest.players, contest.pairs)
        self._ratings: Ratings | None = None

    def add(self, deal: list[PairingDeal]) -> None:
        """One deal, as each pairing played it."""
        for (lone, rival), (win, lead, clocks) in zip(self._wins.pairs, deal, strict=True):
            self.records[lone, rival].add(win, lead)
            if self.contest.players == 2:
                self.records[rival, lone].add((win[1] - win[0], win[1]), (-lead[0], lead[1]))
            for bot, clock in zip((lone, rival), clocks, strict=True):
                self._seconds[bot] += clock.seconds
                self._decisions[bot] += clock.decisions
        self._wins.add([played.win[0] for played in deal], deal[0].win[1])
        self._ratings = None

    @property
    def deals(self) -> int:
        return self._wins.deals

    @property
    def games(self) -> int:
        return self.deals * self.contest.players * len(self._wins.pairs)

    def gap(self, bot: int, other: int, confidence: float = CONFIDENCE) -> Estimate:
        """One bot's rating less another's. An end that no result bounds is infinite."""
        if not self.deals:
            return Estimate(None)
        # Imported late: the workshop loads the lab in a browser, which has no NumPy.
        from fireside.lab.statistics.ratings import Ratings

        self._ratings = self._ratings or Ratings(self._wins)
        return self._ratings.gap(bot, other, confidence)

    def rating(self, bot: int) -> Estimate:
        return self.gap(bot, self.anchor)

    def ranking(self) -> list[int]:
        """The bots, best first. Equals keep their order."""
        return sorted(range(len(self.names)), key=lambda b: -round(self.rating(b).value or 0, 3))

    def seconds_a_decision(self, bot: int) -> float | None:
        return self._seconds[bot] / self._decisions[bot] if self._decisions[bot] else None

    def to_dict(self) -> dict[str, Any]:
        """What `fireside tournament --json` prints."""
        contest = self.contest
        return {
            "version": JSON_VERSION,
            "game": contest.variant.box.name,
            "rules": contest.variant.changes(),
            "players": contest.players,
            "effort": contest.effort,
            "seed": contest.seed,
            "games": self.games,
            "deals": self.deals,
            "interrupted": self.interrupted,
            "anchor": self.names[self.anchor],
            "bots": [
                {
                    "name": name,
                    **self.rating(bot).fields("rating"),
                    "decisions": self._decisions[bot],
                    "seconds_a_decision": self.seconds_a_decision(bot),
                }
                for bot, name in enumerate(self.names)
            ],
            "pairings": [
                {
                    "bot": self.names[lone],
                    "against": self.names[rival],
                    "games": record.games,
                    **record.win_rate().fields("win_rate"),
                    **record.lead().fields("lead"),
                    **self.gap(lone, rival).fields("rating_gap"),
                }
                for (lone, rival), record in self.records.items()
            ],
        }


def tournament(
    contest: Contest,
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: OnProgress = lambda games: None,
) -> Standings:
    """Play every bot against every other. Ctrl-C keeps the deals that all of them finished."""
    contest.check()
    pairings = Pairings(contest.matches(), threaded=scheduler is not None)
    standings = Standings(contest)
    deal: list[PairingDeal] = []
    with CtrlC() as ctrl_c, start_workers(workers, scheduler, pairings.deals) as running:
        for [played] in ctrl_c.between(play_deals(running, [pairings])):
            deal.append(played)
            if len(deal) == len(pairings.matches):
                standings.add(deal)
                deal = []
            progress(contest.players)
    standings.interrupted = ctrl_c.pressed
    return standings
