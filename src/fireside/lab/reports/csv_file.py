"""A CSV row for each game, written as the games finish."""

import csv
from typing import TextIO

from fireside.lab.measures import own_topics
from fireside.lab.playing.match import Match, PlayedGame
from fireside.lab.reports.layout import printable

_COMMON = ("turns", "margin", "lead_changes")


class CsvWriter:
    def __init__(self, file: TextIO, match: Match) -> None:
        self._writer = csv.writer(file, lineterminator="\n")
        self._match = match
        own = own_topics(match.deal_game(0))
        self._keys = [*_COMMON, *(m.key for topic in own for m in topic.measures if m.in_csv)]
        by_seat = [
            f"{column}_{seat}"
            for column in ("bot", "score", "win")
            for seat in range(match.players)
        ]
        headings = ["game", "deal", "seed", "rules", *by_seat, "ending", "moves", *self._keys]
        self._writer.writerow(map(as_text, headings))
        self._rules = as_text(match.variant.label)
        self._bots = [as_text(name) for name in match.bots]

    def write(self, played: PlayedGame) -> None:
        seats, ratios = range(self._match.players), played.sheet.ratios
        self._writer.writerow(
            [
                played.number + 1,
                played.number // self._match.games_per_deal + 1,
                played.seed,
                self._rules,
                *(self._bots[place] for place in played.seating),
                *played.scores,
                *(_quotient(*ratios[f"seat.{seat}.win_rate"]) for seat in seats),
                played.ending,
                len(played.moves),
                *(_quotient(*ratios.get(key, (0, 0))) for key in self._keys),
            ]
        )


def as_text(name: str) -> str:
    """A name that a spreadsheet will show, and not run as a formula."""
    name = printable(name)
    return f"'{name}" if name.lstrip().startswith(tuple("=+-@＝＋－＠")) else name


def _quotient(amount: int, out_of: int) -> int | float | None:
    if not out_of:
        return None
    return amount / out_of if amount % out_of else amount // out_of
