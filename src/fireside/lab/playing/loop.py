"""The loop in which bots play a game, for the lab and the workshop alike."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from fireside.bots import Bot
from fireside.core.errors import IllegalMove, quoted
from fireside.core.game import Game
from fireside.core.saved_game import MAX_MOVES


class BadMove(Exception):
    """What the bot to act did wrong, as the end of a sentence about it."""


@dataclass(slots=True)
class Clock:
    """The time that a bot has spent choosing."""

    now: Callable[[], float]
    seconds: float = 0.0
    decisions: int = 0


def play_moves(game: Game, bots: Sequence[Bot], clocks: Sequence[Clock] = ()) -> Iterator[None]:
    """Play on to the end, yielding after each move. Each seat has a bot, and may have a clock."""
    while (seat := game.to_act) is not None:
        if game.move_count == MAX_MOVES:
            raise BadMove(f"was still playing after {MAX_MOVES:,} moves")
        observation, clock = game.observe(seat), clocks[seat] if clocks else None
        began = clock.now() if clock else 0.0
        try:
            move = bots[seat].choose(observation)
        except (Exception, SystemExit) as error:
            raise BadMove(_raised(error)) from error
        if clock:
            clock.seconds += clock.now() - began
            clock.decisions += 1
        try:
            game.play(move)
        except IllegalMove as refusal:
            raise BadMove(f"played {quoted(str(move))}, which is illegal: {refusal}") from None
        yield


def _raised(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(frame.filename).name}, line {frame.lineno}"
    return f"raised {type(error).__name__}({str(error)[:300]!r}) in {where}"
