"""Roast for the planner: a plan runs until the actions are spent, or a card is drawn or stolen.

Feeding the bears is a plan by itself.
"""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.places import hand
from fireside.core.play.state import State
from fireside.games.roast.play.moves import SWAP
from fireside.games.roast.play.turn import RoastState
from fireside.hooks.turn_model import Transition, TurnModel


class RoastTurnModel(TurnModel):
    @override
    def step(self, state: State, move: i64) -> Transition:
        before = cast(RoastState, state)
        made = before.moves.all[move]
        camp, seat = before.rehearsed(made), before.to_act
        turns_up = made.verb == SWAP or made.special.turns_up_cards
        # What turns up is left out of the state, so the move itself must tell such steps apart.
        key: list[int] = [move if turns_up else -1, camp.actions_left, camp.points[seat]]
        key += [camp.guards, camp.stalls]
        key += list(camp.cards.counts_at(hand(seat)))
        levels = camp.rules.burn_level + 1
        for sticks in camp.rules.sticks_of:
            # It makes no difference which of a seat's sticks is which.
            key += sorted([int(camp.loads[each] * levels + camp.levels[each]) for each in sticks])
        is_last = turns_up or before.bears_waiting > 0 or camp.actions_left == 0
        return Transition(
            camp, tuple(key), is_last, made.special.may_be_blocked(before, made.target)
        )
