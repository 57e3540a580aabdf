"""Roof for the planner: a plan runs until a card is to be drawn or a tile is uncovered."""

from __future__ import annotations

from typing import cast

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.places import hand, kept
from fireside.core.play.state import State
from fireside.games.roof.components.board import EARNING, MAY_CHAIN, NO_LINE, TRIMMING
from fireside.games.roof.play.moves import CARRY, DRAW_DECK, DRAW_MARKET
from fireside.games.roof.play.rehearsal import UNKNOWN, rehearsal_of
from fireside.games.roof.play.turn import RoofState
from fireside.hooks.turn_model import Transition, TurnModel


class RoofTurnModel(TurnModel):
    @override
    def step(self, state: State, move: i64) -> Transition:
        board = rehearsal_of(cast(RoofState, state))
        made, seat = board.moves.all[move], board.turn
        board.apply(move)
        is_draw = made.verb in (DRAW_DECK, DRAW_MARKET)
        uncovers = made.verb == CARRY and board.house.tiles[made.start] == UNKNOWN
        # Once its tile is carried, it no longer matters which line was played.
        line = NO_LINE if board.phase in (MAY_CHAIN, TRIMMING) else board.line
        key: list[int] = [move if is_draw else -1, board.phase, line, int(board.carried)]
        key += list(board.cards.counts_at(hand(seat)))
        key += list(board.cards.counts_at(kept(seat)))
        key += [int(tile) for tile in board.house.tiles]
        is_over = board.phase == TRIMMING and not board.over_hand_limit()
        is_last = is_draw or uncovers or is_over or board.phase == EARNING
        return Transition(board, tuple(key), is_last, False)
