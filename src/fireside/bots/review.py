"""A review of one seat's decisions, each judged by what that seat could know then."""

import math
import time
from dataclasses import dataclass
from typing import NamedTuple

from fireside.bots.explaining import PACE, SEED, deadline_in, explain, obvious_move
from fireside.bots.levels import budget, level_for, search_for
from fireside.bots.search import Runner, Search
from fireside.core.game import Game, Observation
from fireside.core.move import Move

MOST_MISTAKES = 5
# A review looks at a hundred decisions or so, and noise should fake a mistake in none.
STANDARD_ERRORS = 3.5
SMALLEST_COST = 1.0
CHECKING_WORLDS = 200
FEWEST_WORLDS = 24
# The shares of a review's time by which each stage must end. Reasons have the rest.
_FIRST_LOOKS, _MISTAKES, _FINE_MOVES, _JUDGING = 0.4, 0.68, 0.74, 0.8
# A race of fewer moves than this could not overrule the rules of thumb.
_SHORTEST_RACE = 1_000
# A second look at a mistake has at least one part in so many of the time that is left.
_SECOND_LOOKS = 5
# So many obvious moves are looked at for a best one.
_MOST_OBVIOUS = 40


@dataclass(frozen=True, slots=True)
class Mistake:
    move_number: int
    played: Move
    better: Move
    reason: str
    cost: float
    """The lead that was given up, in points, give or take `margin` (95%)."""
    margin: float


@dataclass(frozen=True, slots=True)
class BestMove:
    move_number: int
    played: Move
    obvious: Move
    """What a beginner would have played or, if that is `played`, their next thought."""
    reason: str
    gain: float
    """The lead that was gained over `obvious`, in points, give or take `margin` (95%)."""
    margin: float


@dataclass(frozen=True, slots=True)
class Review:
    mistakes: list[Mistake]
    judged: int
    """How many of the seat's `decisions` there was time to judge."""
    decisions: int
    best: BestMove | None = None


class _Gap(NamedTuple):
    """How far one move is above another, after so many had been `made`."""

    made: int
    better: Move
    worse: Move
    points: float = 0.0
    margin: float = math.inf


def review(game: Game, seat: int, *, seconds: float | None = None, effort: float = 1.0) -> Review:
    """A seat's costliest decisions and its best move, leaving out whatever may be noise."""
    stages = _FIRST_LOOKS, _MISTAKES, _FINE_MOVES, _JUDGING
    ends = {share: deadline_in(seconds and share * seconds) for share in stages}
    decisions, judge = _decisions(game, seat), _Judge(game, seat, effort)
    judge.look_at_each(decisions, ends[_FIRST_LOOKS])
    judge.look_again(ends[_MISTAKES], at_mistakes=True)
    judge.look_again(ends[_FINE_MOVES], at_mistakes=False)
    judge.settle_for_the_obvious(ends[_JUDGING])

    lost, won = sorted(judge.lost, key=lambda gap: -gap.points)[:MOST_MISTAKES], judge.won
    each = seconds and (1 - _JUDGING) * seconds / max(1, len(lost) + bool(won))

    def why(gap: _Gap) -> str:
        then = game.rewound(gap.made).observe(seat)
        return explain(then, gap.better, gap.worse, seconds=each, effort=effort, cost=gap.points)

    mistakes = [Mistake(g.made + 1, g.worse, g.better, why(g), g.points, g.margin) for g in lost]
    best = won and BestMove(won.made + 1, won.better, won.worse, why(won), won.points, won.margin)
    return Review(mistakes, len(judge.judged), len(decisions), best)


def _decisions(game: Game, seat: int) -> list[int]:
    """How many moves had been made each time that the seat had a choice."""
    replay, decisions = game.rewound(0), []
    # Checks the seat, even if it never moved.
    replay.observe(seat)
    for move in game.history():
        if replay.to_act == seat and len(replay.legal_moves()) > 1:
            decisions.append(replay.move_count)
        replay.play(move)
    return decisions


class _Judge:
    def __init__(self, game: Game, seat: int, effort: float) -> None:
        self.game, self.seat, self.effort = game, seat, effort
        self.history = game.history()
        self.judged: set[int] = set()
        self.lost: list[_Gap] = []
        self.won: _Gap | None = None
        # Rough gaps that the clock cut short, and decisions where the obvious move was right.
        self.unfinished: list[_Gap] = []
        self.obvious: list[int] = []

    def look_at_each(self, decisions: list[int], deadline: float) -> None:
        # Played through again, since keeping every decision's observation would keep as many logs.
        replay = self.game.rewound(0)
        for done, made in enumerate(decisions):
            if (left := deadline - time.monotonic()) <= 0:
                return
            for move in self.history[replay.move_count : made]:
                replay.play(move)
            # Most decisions are settled quickly, so each may take more than an even share.
            self._look_at(replay.observe(self.seat), min(left, 2 * left / (len(decisions) - done)))

    def look_again(self, deadline: float, *, at_mistakes: bool) -> None:
        """On a slow machine, the time that is left goes to the gaps that looked widest."""
        waiting = [gap for gap in self.unfinished if self._is_mistake(gap) == at_mistakes]
        parts = _SECOND_LOOKS if at_mistakes else 1
        for done, gap in enumerate(sorted(waiting, key=lambda gap: -gap.points)):
            if (left := deadline - time.monotonic()) <= 0:
                return
            ends = deadline_in(left / min(len(waiting) - done, parts))
            # Other worlds than those that picked it out, which flatter it.
            seen = self.game.rewound(gap.made).observe(self.seat)
            self._measure(gap, search_for(seen, SEED + 1), ends)

    def settle_for_the_obvious(self, deadline: float) -> None:
        """An obvious move earns praise only in a game with nothing finer. Late ones gain most."""
        for made in [] if self.won else self.obvious[::-1][:_MOST_OBVIOUS]:
            if time.monotonic() > deadline:
                return
            seen, played = self.game.rewound(made).observe(self.seat), self.history[made]
            other = self.game.edition.moves.all[obvious_move(seen, besides=played.index)]
            self._measure(_Gap(made, played, other), search_for(seen, SEED + 1), deadline)

    def _look_at(self, seen: Observation, seconds: float) -> None:
        made, moves = seen.move_count, self.game.edition.moves.all
        search, deadline, played = search_for(seen, SEED), deadline_in(seconds), self.history[made]
        work = budget(seen, self.effort) // 2
        work = work if PACE * seconds / 2 >= _SHORTEST_RACE else 0
        best = moves[search.best(work, deadline_in(seconds / 2))]
        if best != played:
            self._measure(_Gap(made, best, played), search, deadline)
            return
        self.judged.add(made)
        if (obvious := moves[obvious_move(seen, besides=-1)]) == played:
            self.obvious.append(made)
        else:
            self._measure(_Gap(made, played, obvious), search, deadline)

    def _is_mistake(self, gap: _Gap) -> bool:
        return gap.worse == self.history[gap.made]

    def _measure(self, gap: _Gap, search: Search, deadline: float) -> None:
        # The race flatters its winner, so the gap is measured afresh, and in plain points.
        search.close = math.inf
        ahead, behind = pair = [Runner(gap.better.index, 0.0), Runner(gap.worse.index, 0.0)]
        to_beat = self.won.points if self.won and not self._is_mistake(gap) else SMALLEST_COST
        is_measured = in_time = search.run(pair, FEWEST_WORLDS, deadline)
        if is_measured:
            self.judged.add(gap.made)
            # Only one good move is named, so the others must not take time from the mistakes.
            if not self._is_mistake(gap) and sum(ahead.lead_over(behind)) < to_beat:
                return
            more = round(CHECKING_WORLDS * self.effort) - FEWEST_WORLDS
            in_time = search.run(pair, more, deadline)
        points, error = ahead.lead_over(behind)
        gap = gap._replace(points=points, margin=1.96 * error)
        if is_measured and points >= max(to_beat, STANDARD_ERRORS * error):
            if not self._is_mistake(gap):
                self.won = gap
            elif not self._is_expert_play(gap, deadline):
                self.lost.append(gap)
        elif not in_time:
            self.unfinished.append(gap)

    def _is_expert_play(self, gap: _Gap, deadline: float) -> bool:
        """A gap is measured by `hard`'s playouts, which miss some of what `expert` plays for."""
        seen = self.game.rewound(gap.made).observe(self.seat)
        if level_for(seen, "expert") != "expert":
            return False
        search = search_for(seen, SEED, "expert")
        return search.best(budget(seen, self.effort, "expert"), deadline) == gap.worse.index
