"""Who plays whom: on a ladder each level meets the one below, and in a contest all meet all."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise, permutations

from fireside.bots import LEVELS
from fireside.core.errors import InputError, quoted
from fireside.core.start import whole_number
from fireside.hooks.measures import Measure
from fireside.lab.match import Match
from fireside.lab.variant import Variant

MAX_BOTS = 24
DEFAULT_GAMES = 200
# A large table needs more games than that to have enough deals.
DEFAULT_DEALS = 40
# How many levels each ladder has. `hard` searches, which takes seconds a game, and `expert`
# is no different under most of the rules that a designer tries.
_HEIGHTS = {"off": 0, "quick": LEVELS.index("hard"), "full": LEVELS.index("expert")}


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
        bots = _alone(self.bots[lone], self.bots[rival], self.players)
        return Match(self.variant, bots, self.games, self.seed, self.effort)


def _alone(bot: str, rival: str, players: int) -> tuple[str, ...]:
    return (bot, *[rival] * (players - 1))


def rungs(match: Match, ladder: str = "quick", games: int | None = None) -> list[Match]:
    """Matches under the same rules, with the stronger bot first in each."""
    height = _HEIGHTS.get(ladder.strip().lower())
    if height is None:
        raise InputError(f"the ladder is off, quick or full, not {quoted(ladder)}")
    if games is None:
        games = min(match.games, max(DEFAULT_GAMES, DEFAULT_DEALS * match.players))
    return [
        replace(match, bots=_alone(stronger, weaker, match.players), games=games, paired=True)
        for weaker, stronger in pairwise(LEVELS[:height])
    ]


def rung_measure(rung: Match) -> Measure:
    """The stronger bot's win rate."""
    rivals = f"{rung.players - 1} × " if rung.players > 2 else ""
    return Measure("bot.0.win_rate", f"{rung.bots[0]} against {rivals}{rung.bots[1]}", share=True)
