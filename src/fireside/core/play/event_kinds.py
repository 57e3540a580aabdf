"""How a game writes its own events into the log, and reads them back."""

from __future__ import annotations

from typing import Any, TypeAlias

from mypy_extensions import i64, mypyc_attr

from fireside.core.play.log import Packed
from fireside.core.play.moves import Moves
from fireside.core.play.rules import Rules
from fireside.core.play.state import State

Details: TypeAlias = dict[str, Any]


@mypyc_attr(allow_interpreted_subclasses=True)
class EventKind:
    """One kind of event. A subclass's `tell` packs its facts into the log, and `details` unpacks.

    Every seat reads those facts, so they must be public. The cards moved after `tell` belong to the
    event. Bots' random choices are seeded from the log, so a released kind must keep its number and
    its packing.
    """

    def __init__(self, number: i64, name: str, *, reveals: bool = False) -> None:
        self.number = number
        self.name = name
        # Whether it shows something hidden, other than a card.
        self.reveals = reveals

    def write(self, state: State, first: i64 = 0, second: i64 = 0, third: i64 = 0) -> None:
        if state.log is not None:
            state.log.add_heading(self.number, state.to_act, first, second, third)

    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        return {}


class PlainEvent(EventKind):
    """One with no facts besides the seat to act, and its cards."""

    def tell(self, state: State) -> None:
        self.write(state)
