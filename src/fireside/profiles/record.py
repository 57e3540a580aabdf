"""A person's record: which of their games count, and what those add up to."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

from fireside.profiles.belongings import Belonging, Locker
from fireside.profiles.caller import Caller
from fireside.profiles.entries import (
    Begun,
    Entry,
    Finished,
    Folded,
    PuzzleTry,
    Run,
    StopResult,
    Sum,
)
from fireside.profiles.rating import rating_of, tried_and_solved
from fireside.profiles.shapes import (
    BestAtStop,
    DeckTotals,
    PuzzleStanding,
    RecordedGame,
    RecordSummary,
    Scoreboard,
    Streak,
)

SCOREBOARDS = 30
# Enough games to show wins in a row at a level, and enough days to include any time zone's today.
_LAST_FEW = 3

Kind = TypeVar("Kind", bound=Entry)


async def stored_record(locker: Locker, caller: Caller) -> dict[str, list[Belonging]]:
    """A record's stored rows, by kind. `Record.of` parses them, which is the slow part."""
    kinds = (Finished.kind, Begun.kind, Folded.kind, Run.kind, PuzzleTry.kind, StopResult.kind)
    return {kind: await locker.belongings(caller.holders, kind) for kind in kinds}


async def entries_of(locker: Locker, caller: Caller, kind: type[Kind]) -> list[Kind]:
    """Just one kind of entry, where the rest of the record is not needed."""
    return _parsed(kind, await locker.belongings(caller.holders, kind.kind))


def _parsed(kind: type[Kind], stored: Iterable[Belonging]) -> list[Kind]:
    in_order = sorted(stored, key=lambda each: each.key)
    return [kind.model_validate_json(each.data) for each in in_order]


@dataclass(frozen=True)
class Record:
    # The earliest first, whether they count or not.
    games: list[Finished]
    begun: list[Begun]
    folded: list[Folded]
    runs: list[Run]
    puzzles: list[PuzzleTry]
    trail: list[StopResult]

    @classmethod
    def of(cls, stored: Mapping[str, Sequence[Belonging]]) -> "Record":
        def read(kind: type[Kind]) -> list[Kind]:
            return _parsed(kind, stored.get(kind.kind, ()))

        games = sorted(read(Finished), key=lambda game: game.ended)
        return cls(games, read(Begun), read(Folded), read(Run), read(PuzzleTry), read(StopResult))

    def first_try(self, deal: str, seat: int) -> Finished | None:
        return next((game for game in self.games if game.uses_up(deal, seat)), None)

    def begun_at(self, deal: str) -> list[str]:
        return [each.table for each in self.begun if each.deal == deal]

    def summary(self) -> RecordSummary:
        counted = self._counted()
        sums = [each for fold in self.folded for each in fold.sums]
        days = [
            Run(game=game.game, first=game.day, last=game.day)
            for game in counted
            if game.day and game.on_its_day
        ]
        return {
            "totals": _totals([*sums, *_sums(self._unfolded(counted))]),
            "streaks": _streaks([*self.runs, *days]),
            "games": list(_latest(counted)),
            "begun": [
                {"table": each.table, "game": each.game, "day": each.day}
                for each in self._unfinished(counted)
            ],
            "puzzles": [
                puzzle_standing(game, self.puzzles)
                for game in sorted({each.game for each in self.puzzles})
            ],
            "trail": best_at_stops(self.trail),
        }

    def _counted(self) -> list[Finished]:
        """A deal counts once.

        But a daily deal or a challenge is a contest for one seat. So having played the same cards
        from another seat, or on from somebody's replay, does not use up the first try.
        """
        counted = []
        earlier: dict[str, list[Finished]] = defaultdict(list)
        for game in self.games:
            before = earlier[game.deal]
            if game.fixed and game.seats and "resumed" not in game.marks:
                is_repeat = any(each.uses_up(game.deal, game.seats[0]) for each in before)
            else:
                is_repeat = bool(before)
            if not is_repeat:
                counted.append(game)
                before.append(game)
        return counted

    def _unfolded(self, games: Iterable[Finished]) -> Iterator[Finished]:
        """The games that cannot already be in the sums from version 1."""
        through = {fold.by: fold.through for fold in self.folded}
        last_ended = max((fold.ended for fold in self.folded), default=-1)
        for game in games:
            if game.by is not None:
                if game.n > through.get(game.by, -1):
                    yield game
            # With no number, only its time can tell. Version 1 dropped the fraction of a second.
            elif int(game.ended) > last_ended:
                yield game

    def _unfinished(self, counted: Iterable[Finished]) -> Iterator[Begun]:
        by_deal = defaultdict(list)
        for game in counted:
            by_deal[game.deal].append(game)
        for begun in self.begun:
            if not any(game.uses_up(begun.deal, begun.seat) for game in by_deal[begun.deal]):
                yield begun


def puzzle_standing(game: str, tries: Iterable[PuzzleTry]) -> PuzzleStanding:
    own = [each for each in tries if each.game == game]
    tried, solved = tried_and_solved(own)
    return {"game": game, "rating": rating_of(own), "tried": len(tried), "solved": len(solved)}


def best_at_stops(results: Iterable[StopResult]) -> list[BestAtStop]:
    best: dict[tuple[str, str], BestAtStop] = {}
    for each in sorted(results, key=lambda each: (each.game, each.stop)):
        blank: BestAtStop = {"game": each.game, "stop": each.stop, "won": False, "stars": []}
        so_far = best.setdefault((each.game, each.stop), blank)
        so_far["won"] |= each.won
        so_far["stars"] = sorted({*so_far["stars"], *each.stars})
    return list(best.values())


def _sums(games: Iterable[Finished]) -> Iterator[Sum]:
    for game in games:
        if game.score is not None:
            yield Sum(
                game=game.game,
                preset=game.preset,
                played=1,
                won=int(game.won),
                helped=int(game.won and bool(game.marks)),
                best=game.score,
                marks=game.marks,
            )


def _totals(sums: Iterable[Sum]) -> list[DeckTotals]:
    decks: dict[tuple[str, str | None], DeckTotals] = {}
    # Of two equal scores, the one with less help is the best.
    for each in sorted(sums, key=lambda each: (-each.best, len(each.marks))):
        total = decks.setdefault(
            (each.game, each.preset),
            DeckTotals(
                game=each.game,
                preset=each.preset,
                played=0,
                won=0,
                helped=0,
                best=each.best,
                marks=each.marks,
            ),
        )
        total["played"] += each.played
        total["won"] += each.won
        total["helped"] += each.helped
    return list(decks.values())


def _streaks(runs: Iterable[Run]) -> list[Streak]:
    """Runs that touch or overlap are joined."""
    streaks: dict[str, Streak] = {}
    for run in sorted(runs, key=lambda run: run.first):
        streak = streaks.setdefault(run.game, Streak(game=run.game, last="", days=0, longest=0))
        if not streak["last"] or _days_between(streak["last"], run.first) > 1:
            streak["last"], streak["days"] = run.first, 1
        if run.last > streak["last"]:
            streak["days"] += _days_between(streak["last"], run.last)
            streak["last"] = run.last
        streak["longest"] = max(streak["longest"], streak["days"])
    return list(streaks.values())


def _days_between(first: str, last: str) -> int:
    return (date.fromisoformat(last) - date.fromisoformat(first)).days


def _latest(games: Sequence[Finished]) -> Iterator[RecordedGame]:
    dailies = defaultdict(list)
    for game in sorted((game for game in games if game.day), key=lambda game: game.day or ""):
        dailies[game.game].append(game.table)
    last_dailies = {table for tables in dailies.values() for table in tables[-_LAST_FEW:]}
    at_level: Counter[tuple[str, str | None]] = Counter()
    for place, game in enumerate(reversed(games)):
        at_level[game.game, game.level] += 1
        is_latest = place < SCOREBOARDS
        if is_latest or game.table in last_dailies or at_level[game.game, game.level] <= _LAST_FEW:
            yield {
                "table": game.table,
                "deal": game.deal,
                "game": game.game,
                "day": game.day,
                "ended": game.ended,
                "score": game.score,
                "won": game.won,
                "marks": game.marks,
                "level": game.level,
                "board": _board(game) if is_latest and game.players else None,
            }


def _board(game: Finished) -> Scoreboard:
    return {
        "players": [{"name": p.name, "score": p.score, "won": p.won} for p in game.players],
        "yours": game.seats,
    }
