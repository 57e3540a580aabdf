"""Filling in the sentence of an obstacle. The state here holds only what the mover can see."""

from collections.abc import Callable

from fireside.core.i18n import listed
from fireside.core.play.places import hand
from fireside.core.presentation.narration import counted
from fireside.games.roof.components.board import MARKET
from fireside.games.roof.components.cells import CELL_NAMES, ring_of
from fireside.games.roof.components.symbols import SYMBOL_NAMES, SYMBOLS, how_many, shortfall
from fireside.games.roof.play.legal import hole_in
from fireside.games.roof.play.moves import RoofMove
from fireside.games.roof.play.turn import RoofState


def refusal(state: RoofState, index: int) -> str:
    obstacle = state.obstacle(index)
    assert obstacle is not None
    return obstacle.worded(_BLANKS, state, state.moves.all[index])


def _shortfall(state: RoofState, line: RoofMove) -> str:
    lacking = shortfall(state.house.tiles_on(line.cells), state.tally(hand(state.turn)))
    return listed(f"{n} {SYMBOL_NAMES[s]}" for s in SYMBOLS if (n := how_many(lacking, s)))


def _market_total(state: RoofState, draw: RoofMove) -> int:
    return state.rules.market_limit - state.allowance + state.rules.value[draw.card]


_BLANKS: dict[str, Callable[[RoofState, RoofMove], object]] = {
    "card": lambda state, move: state.rules.keys[move.card],
    "start": lambda _, move: CELL_NAMES[move.start],
    "end": lambda _, move: CELL_NAMES[move.end],
    "hole": lambda state, line: CELL_NAMES[hole_in(state, line)],
    "shortfall": _shortfall,
    "market_total": _market_total,
    "source": lambda state, _: "market" if state.source == MARKET else "deck",
    "carried": lambda state, _: CELL_NAMES[state.carried],
    "open_ring": lambda state, _: ring_of(state.house.open_ring()[0]),
    "draws_left": lambda state, _: counted(state.draws_left, "card"),
    "discards_left": lambda state, _: state.discards_left,
    "hand_limit": lambda state, _: counted(state.rules.hand_limit, "card"),
    "market_limit": lambda state, _: state.rules.market_limit,
    "shortest_line": lambda state, _: state.rules.shortest_line,
}
