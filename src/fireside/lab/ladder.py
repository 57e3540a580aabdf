"""Does skill pay? Each level of bot plays a table of the level below it."""

from dataclasses import replace
from itertools import pairwise

from fireside.bots import LEVELS
from fireside.core.errors import InputError, quoted
from fireside.lab.match import Match
from fireside.parts.measures import Measure

DEFAULT_GAMES = 200
# A large table needs more games than that to have enough deals.
DEFAULT_DEALS = 40
# How many levels each ladder has. The top level searches, which takes seconds a game.
_HEIGHTS = {"off": 0, "quick": len(LEVELS) - 1, "full": len(LEVELS)}


def rungs(match: Match, ladder: str = "quick", games: int | None = None) -> list[Match]:
    """Matches under the same rules, with the stronger bot first in each."""
    height = _HEIGHTS.get(ladder.strip().lower())
    if height is None:
        raise InputError(f"the ladder is off, quick or full, not {quoted(ladder)}")
    if games is None:
        games = min(match.games, max(DEFAULT_GAMES, DEFAULT_DEALS * match.players))
    return [
        replace(match, bots=(stronger, *[weaker] * (match.players - 1)), games=games, paired=True)
        for weaker, stronger in pairwise(LEVELS[:height])
    ]


def rung_measure(rung: Match) -> Measure:
    """The stronger bot's win rate."""
    rivals = f"{rung.players - 1} × " if rung.players > 2 else ""
    return Measure("bot.0.win_rate", f"{rung.bots[0]} against {rivals}{rung.bots[1]}", share=True)
