"""Which games to play, and the playing of one deal."""

import hashlib
import shlex
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from fireside.bots import Bot
from fireside.bots.levels import MAX_EFFORT
from fireside.core.edition import edition_of
from fireside.core.errors import InputError, quoted
from fireside.core.game import Game, begin
from fireside.core.start import Start, checked_seed, whole_number
from fireside.hooks.measures import Sheet
from fireside.lab.measures import LeadChanges, measure
from fireside.lab.playing.entrants import make_entrant
from fireside.lab.playing.loop import BadMove, Clock, play_moves
from fireside.lab.playing.variant import Variant

MAX_GAMES = 100_000_000

# A spreadsheet keeps only 15 digits of a seed.
_SEEDS = 10**15
# From one deal's seed to the next. It is _SEEDS over the golden ratio, which spreads the seeds
# evenly (a Weyl sequence), so that runs with nearby seeds share no deals.
_STRIDE = 618_033_988_749_893

# The command that repeats a game from its deal's seed, and the --games that it needs.
Rerun: TypeAlias = tuple[str, int]


class BotFailure(InputError):
    """A bot raised an error or played illegally. The message says how to see it again."""


class PlayedGame(NamedTuple):
    """One finished game."""

    number: int
    seed: int
    # For each seat, the place of its bot in the match's list.
    seating: tuple[int, ...]
    scores: list[int]
    ending: str
    moves: "array[int]"
    sheet: Sheet


@dataclass(frozen=True, slots=True)
class Match:
    """So many games between some bots, one to a seat. Every game moves each bot up one seat."""

    variant: Variant
    bots: tuple[str, ...]
    games: int
    seed: int = 0
    effort: float = 1.0
    # Whether a deal is played once for each rotation of the seats, rather than just once.
    paired: bool = True

    def check(self) -> None:
        """Raise InputError now for anything that would stop the first game."""
        if not 1 <= whole_number("the number of games", self.games) <= MAX_GAMES:
            raise InputError(f"play 1 to {MAX_GAMES:,} games, not {quoted(self.games)}")
        if not 0 <= self.effort <= MAX_EFFORT:
            raise InputError(f"the effort must be from 0 to {MAX_EFFORT:,}")
        checked_seed(self.seed)
        counts = self.variant.box.player_counts
        if self.players not in counts:
            raise InputError(
                f"{self.variant.box.title} is for {counts[0]} to {counts[-1]} players: "
                f"name one bot for each seat, not {self.players}"
            )
        self.deal_game(self.seed)
        for name in dict.fromkeys(self.bots):
            make_entrant(name, 0, self.effort)

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def line_up(self) -> str:
        return ", ".join(self.bots) + (f" (effort {self.effort:g})" if self.effort != 1 else "")

    @property
    def games_per_deal(self) -> int:
        return self.players if self.paired else 1

    @property
    def deals(self) -> int:
        return -(-self.games // self.games_per_deal)

    def deal_seed(self, deal: int) -> int:
        """A run that is given any deal's seed starts with that deal."""
        return (self.seed + deal * _STRIDE) % _SEEDS if deal else self.seed

    def deal_game(self, seed: int) -> Game:
        return begin(edition_of(self.variant.box, self.variant.settings, self.players), Start(seed))

    def play_deal(self, deal: int) -> list[PlayedGame]:
        first = deal * self.games_per_deal
        numbers = range(first, min(first + self.games_per_deal, self.games))
        return [self._play(number, self.deal_seed(deal)) for number in numbers]

    def _play(self, number: int, seed: int) -> PlayedGame:
        rotation = number % self.players
        game = self.deal_game(seed)
        lead = LeadChanges()
        for _ in self.play_out(game, seed, rotation, ("simulate", rotation + 1)):
            lead.watch(game.scores())
        lead.watch(game.scores())
        assert game.ending is not None
        moves = array("I", [move.index for move in game.history()])
        seating = self._seating(rotation)
        sheet = measure(game, seating, lead.count)
        return PlayedGame(number, seed, seating, game.scores(), game.ending.reason, moves, sheet)

    def _seating(self, rotation: int) -> tuple[int, ...]:
        return tuple((seat - rotation) % self.players for seat in range(self.players))

    def play_out(
        self, game: Game, seed: int, rotation: int, again: Rerun, clocks: Sequence[Clock] = ()
    ) -> Iterator[None]:
        """Seat the bots and finish a game, yielding as each turn passes. Clocks are by bot."""
        seating = self._seating(rotation)
        # New bots for each game, so that nothing a bot remembers ties it to one worker.
        bots = [self._bot(seed, rotation, place, again) for place in seating]
        turn = game.turn
        try:
            for _ in play_moves(game, bots, clocks and [clocks[place] for place in seating]):
                if game.turn != turn:
                    turn = game.turn
                    yield
        except BadMove as fault:
            seat = game.to_act
            assert seat is not None
            what = f"in seat {seat} at move {game.move_count + 1} {fault}"
            raise self._failure(self.bots[seating[seat]], what, seed, again) from None

    def make_bot(self, place: int, seed: int) -> Bot:
        return make_entrant(self.bots[place], seed, self.effort)

    def _bot(self, seed: int, rotation: int, place: int, again: Rerun) -> Bot:
        # Hashed, so that a bot cannot work out the deck from its own seed.
        digest = hashlib.sha256(f"{seed} {rotation} {place}".encode()).digest()
        try:
            return self.make_bot(place, int.from_bytes(digest[:4]))
        except InputError as fault:
            raise self._failure(self.bots[place], f"did not start: {fault}", seed, again) from None

    def _failure(self, name: str, what: str, seed: int, again: Rerun) -> BotFailure:
        verb, games = again
        command = ["fireside", verb, self.variant.box.name, "--bots", ",".join(self.bots)]
        command += ["--seed", str(seed), "--games", str(games), *self.variant.options]
        if self.effort != 1:
            command += ["--effort", str(self.effort)]
        return BotFailure(
            f"the bot {quoted(name)} {what}\n"
            f"The deal's seed is {seed}. To see it again:\n  {shlex.join(command)}"
        )
