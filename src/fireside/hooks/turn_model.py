"""What a game supplies so that a turn can be planned: its moves, tried with nothing turned up."""

from __future__ import annotations

from typing import TypeAlias

from mypy_extensions import i64, mypyc_attr

from fireside.core.play.state import State

TransitionKey: TypeAlias = tuple[int, ...]


class Transition:
    """Where one move of a plan leads."""

    def __init__(self, state: State, key: TransitionKey, is_last: bool, is_gamble: bool) -> None:
        self.state = state
        # Equal for two steps of one turn that come to the same thing, if no gamble fails.
        self.key = key
        # The turn is over, or what to do next depends on something that the move turns up.
        self.is_last = is_last
        # A hidden card may stop the move. `state` supposes that none does.
        self.is_gamble = is_gamble


@mypyc_attr(allow_interpreted_subclasses=True)
class TurnModel:
    """A game overrides `step`. If it does not, every plan is a single move."""

    def step(self, state: State, move: i64) -> Transition:
        """Must leave `state` as it is, and read nothing that the seat to act cannot see."""
        return Transition(state, (move,), True, False)
