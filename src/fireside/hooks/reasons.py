"""What a game supplies so that hints and reviews can give reasons.

A reason compares two gestures by their *facts*, which are named numbers such as the points that
each scores. Some are certain, and the rest are measured in playouts. The game computes the numbers,
and gives each name a `FactSpec` with its words. `fireside.bots` picks which to say.

A reason speaks of the advised gesture, as "this". It then names the other, and calls it "that":
"This scores 9 points now. The other choice is to end your turn. That would let your stick burn."
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Any, Generic, TypeAlias

from mypy_extensions import i64

from fireside.core.box import S
from fireside.core.i18n import tr, trn
from fireside.core.play.cards import Cards
from fireside.core.play.places import Seat

# The moves that one tap makes, by their numbers. Most gestures are a single move. A plan for the
# turn is written the same way.
Gesture: TypeAlias = tuple[int, ...]
# A fact's name, and the stick, card or number that it is about, or else NOTHING.
Key: TypeAlias = tuple[str, i64]
# A fact that is left out is 0.
Values: TypeAlias = dict[Key, int]
# A whole sentence, from `tr_noop` or `trn_noop`.
Message: TypeAlias = str | tuple[str, str]

NOTHING = -1


class FactKind(Enum):
    """How a fact is known, and so what its words may claim."""

    # Exact, whatever is hidden: "This scores 6 points now."
    CERTAIN = "certain"
    # Exact, and the same for every move: "It is your last turn."
    SETTING = "setting"
    # 0 or 1 in a playout: "You are more likely to make a set." The odds follow, if they are firm.
    CHANCE = "chance"
    # A count in a playout: "You can expect more points next turn." The figure follows, likewise.
    AMOUNT = "amount"
    # Exact, and what the rest of the turn has to do: "Then make a s'more before your stick burns."
    DUTY = "duty"


@dataclass(frozen=True)
class FactContext(Generic[S]):
    """What a fact's words and worth may depend on. Only an exact fact has a `value`."""

    state: S
    # The first move of the gesture that is spoken of, and of the one that it is compared with.
    move: int
    beside: int
    about: int
    value: int = 0


# A bare message is given the fact's value as its {count}. A function may have nothing to say.
Words: TypeAlias = Message | Callable[[FactContext[S]], str]


def worded(message: Message, count: int, **values: object) -> str:
    if isinstance(message, str):
        return tr(message, **values)
    singular, plural = message
    return trn(singular, plural, count, **values)


@dataclass(frozen=True)
class FactSpec(Generic[S]):
    """How one named fact is worded, and when it is worth saying."""

    kind: FactKind
    # What is said when the advised gesture has it. A fact with neither these nor `other_words` is
    # never said, and serves only as another's `proof`.
    words: Words[S] = ""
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
    backs: tuple[str, ...] = ()
    # Facts of other families that this makes obvious, so that a reason never gives both.
    implies: tuple[str, ...] = ()
    # What is said when the other gesture has it: a loss, or less of a gain.
    other_words: Words[S] = ""
    # For what draws a beginner to a move, the words that admit that only the other one has it.
    tempts: Words[S] = ""
    # Whether it is the whole point of a move, so that a reason must open with it.
    leads: bool = False
    # An amount of anything else is said with no figure.
    is_in_points: bool = True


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
    # "The other choice is to end your turn.": tells a gesture from the advised one, given last.
    other_choice: Callable[[S, Gesture, Gesture], str]
    # The gesture that begins with a move, finished as the page suggests. Any other way of
    # finishing it has as many moves, and none of them depends on a card that turns up.
    gesture: Callable[[S, int], Gesture]
    # "Then make a s'more for 12 points.": a later gesture of a plan, in the state that it would be
    # made in. Any further sentences are notes on it. Only a game with a `TurnModel` needs this.
    next_step: Callable[[S, Gesture], list[str]] = lambda state, gesture: []
    # "It works only if nobody blocks it.": what a gesture depends on, if anything.
    condition: Callable[[S, Gesture], str] = lambda state, gesture: ""


AnyReasons: TypeAlias = Reasons[Any]
