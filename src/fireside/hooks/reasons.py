"""What a game supplies so that hints and reviews can give reasons.

A reason compares two gestures by their *facts*, which are named numbers such as the points that
each scores. Some are certain, and the rest are measured in playouts. The game computes the numbers,
and gives each name a `FactSpec` with its words. `fireside.bots` picks which to say.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeAlias

from mypy_extensions import i64

from fireside.core.box import S
from fireside.core.play.cards import Cards
from fireside.core.play.places import Seat

# The moves that one tap makes, by their numbers. Most gestures are a single move.
Gesture: TypeAlias = tuple[int, ...]
# A fact's name, and the stick, card or number that it is about, or else NOTHING.
Key: TypeAlias = tuple[str, i64]
# A fact that is left out is 0.
Values: TypeAlias = dict[Key, int]

NOTHING = -1


class FactKind(Enum):
    """How a fact is known, and so what its words must be."""

    # Exact, whatever is hidden. Words: what a move does, as in "scores 6 points now".
    CERTAIN = "certain"
    # Exact, and the same for every move. Words: a sentence.
    SETTING = "setting"
    # 0 or 1 in a playout. Words: what may happen, as in "your stick burns".
    CHANCE = "chance"
    # A count in a playout. Words: what a move does, as in "leads to {} next turn".
    AMOUNT = "amount"
    # Exact. Words: what the rest of the turn has to do, as in "then score your stick".
    DUTY = "duty"
    # 0 or 1 in a playout. Words: a later step of the same turn, as in "make a s'more".
    PLAN = "plan"


@dataclass(frozen=True)
class FactContext(Generic[S]):
    """What a fact's words and worth may depend on. Only an exact fact has a `value`."""

    state: S
    # The first move of the gesture, and of the one that it is compared with.
    move: int
    beside: int
    about: int
    value: int = 0


@dataclass(frozen=True)
class FactSpec(Generic[S]):
    """How one named fact is worded, and when it is worth saying."""

    kind: FactKind
    # A fact with no words is never said, and serves only as another's `proof`.
    words: str | Callable[[FactContext[S]], str]
    # Roughly, the points that one more is worth to the mover. It only ranks differences.
    worth: float | Callable[[FactContext[S]], float] = 0.0
    # Facts that say much the same thing share a family, and a reason uses only one of them. By
    # default a fact is alone in its family.
    family: str = ""
    # For a certain fact, the name of a measured one that shows whether the difference lasts. The
    # other move might only do the same thing a step later. With no proof, a fact can describe a
    # move, but is never given as why it beats another.
    proof: str = ""
    # The families whose importance this fact explains, as "it is your last turn" does for points.
    # For a plan, the families that depend on the plan being carried out.
    backs: tuple[str, ...] = ()
    # Facts of other families that this makes obvious, so that a reason never gives both.
    implies: tuple[str, ...] = ()
    # Whether it draws a beginner to a move. If the other move has it, the reason admits so first.
    tempts: bool = False
    # Whether it is the whole point of a move, so that a reason must open with it.
    leads: bool = False
    # What an amount counts.
    unit: str = "point"


@dataclass(frozen=True)
class Playout(Generic[S]):
    """A gesture and what followed it in one world, until the mover's next turn or the end."""

    seat: Seat
    moves: list[int]
    # Before each move, and after the last.
    states: list[S]
    # Indexes into `states`: where the mover's turn has ended, and where their next one begins. A
    # move made during a rival's turn, such as feeding the bears, counts as a whole turn.
    turn_over: int
    next_turn: int | None


@dataclass(frozen=True)
class Reasons(Generic[S]):
    specs: Mapping[str, FactSpec[S]]
    # A gesture's exact facts, given the blinded state and the cards whose place the seat knows.
    certain: Callable[[S, Gesture, Cards], Values]
    measured: Callable[[Playout[S]], Values]
    # A gesture as a noun, such as "ending your turn", that tells it from the second one given.
    name: Callable[[S, Gesture, Gesture], str]
    # The gesture that begins with a move, finished as the page suggests. Any other way of
    # finishing it has as many moves, and none of them depends on a card that turns up.
    gesture: Callable[[S, int], Gesture]


AnyReasons: TypeAlias = Reasons[Any]
