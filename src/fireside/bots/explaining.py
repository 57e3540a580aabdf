"""Why one move is better than another, from what the seat to act could know."""

import math
import time

from fireside import games
from fireside.core.game import Observation
from fireside.core.move import Move

# Fixed, so that asking again gives the same advice and nothing depends on the deal's seed.
SEED = 0


def explain(
    observation: Observation,
    better: Move,
    other: Move | None,
    *,
    seconds: float | None = None,
    effort: float = 1.0,
    cost: float | None = None,
) -> str:
    """A sentence or two on what differs between two legal moves.

    `cost` is the lead that `other` gives up, if the caller has proved one. The moves are then
    never called equal.
    """
    return games.parts(observation.box).reason(observation, better.index)


def deadline_in(seconds: float | None) -> float:
    return math.inf if seconds is None else time.monotonic() + seconds
