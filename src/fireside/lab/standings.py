"""Plays a tournament, and holds the results."""

from typing import Any

from fireside.lab.estimates import CONFIDENCE, Estimate
from fireside.lab.interrupts import CtrlC
from fireside.lab.ladder import Contest
from fireside.lab.measures import bot_labels
from fireside.lab.pairings import Pairings, Played, Record
from fireside.lab.ratings import Ratings, Wins
from fireside.lab.simulation import JSON_VERSION, Progress
from fireside.lab.workers import hire, play

# Rated 0 whenever it plays, so that tournaments can be set side by side.
YARDSTICK = "medium"


class Standings:
    """A tournament's results. A bot is known by its place in the contest's list."""

    def __init__(self, contest: Contest) -> None:
        self.contest = contest
        self.interrupted = False
        self.names = bot_labels(contest.bots)
        levels = [bot.strip().lower() for bot in contest.bots]
        self.anchor = levels.index(YARDSTICK) if YARDSTICK in levels else 0
        places = range(len(levels))
        # By the lone bot, and the one in every other seat.
        self.records = {(a, b): Record() for a in places for b in places if a != b}
        self._seconds, self._decisions = [0.0] * len(levels), [0] * len(levels)
        self._wins = Wins(len(levels), contest.players, contest.pairs)
        self._ratings: Ratings | None = None

    def add(self, deal: list[Played]) -> None:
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
    progress: Progress = lambda games: None,
) -> Standings:
    """Play every bot against every other. Ctrl-C keeps the deals that all of them finished."""
    contest.check()
    pairings = Pairings(contest.matches(), threaded=scheduler is not None)
    standings = Standings(contest)
    deal: list[Played] = []
    with CtrlC() as ctrl_c, hire(workers, scheduler, pairings.deals) as hired:
        for [played] in ctrl_c.between(play(hired, [pairings])):
            deal.append(played)
            if len(deal) == len(pairings.matches):
                standings.add(deal)
                deal = []
            progress(contest.players)
    standings.interrupted = ctrl_c.pressed
    return standings
