"""Filling in the sentence of an obstacle. The state here holds only what the mover can see."""

from collections.abc import Callable

from fireside.core.i18n import listed, trn
from fireside.core.play.places import hand
from fireside.core.presentation.narration import some_cards
from fireside.games.roof.components.cells import CELL_NAMES, ring_of
from fireside.games.roof.components.symbols import SYMBOLS, how_many, shortfall, symbol_name
from fireside.games.roof.play.legal import hole_in
from fireside.games.roof.play.moves import RoofMove
from fireside.games.roof.play.turn import RoofState


def refusal(state: RoofState, index: int, labels: bool = True) -> str:
    obstacle = state.obstacle(index)
    assert obstacle is not None
    return obstacle.worded(_BLANKS, state, state.moves.all[index], labels)


def _shortfall(state: RoofState, line: RoofMove) -> str:
    lacking = shortfall(state.house.tiles_on(line.cells), state.tally(hand(state.turn)))
    return listed(f"{symbol_name(s)} ×{n}" for s in SYMBOLS if (n := how_many(lacking, s)))


def _market_total(state: RoofState, draw: RoofMove) -> int:
    return state.rules.market_limit - state.allowance + state.rules.value[draw.card]


_BLANKS: dict[str, Callable[[RoofState, RoofMove], object]] = {
    "card": lambda state, move: state.rules.name_of(move.card),
    "start": lambda _, move: CELL_NAMES[move.start],
    "end": lambda _, move: CELL_NAMES[move.end],
    "hole": lambda state, line: CELL_NAMES[hole_in(state, line)],
    "shortfall": _shortfall,
    "market_total": _market_total,
    "carried": lambda state, _: CELL_NAMES[state.carried],
    "open_ring": lambda state, _: ring_of(state.house.open_ring()[0]),
    "draws_left": lambda state, _: some_cards(state.draws_left),
    "discards_left": lambda state, _: state.discards_left,
    "hand_limit": lambda state, _: state.rules.hand_limit,
    "market_limit": lambda state, _: state.rules.market_limit,
    "shortest_line": lambda state, _: trn(
        "{count} tile", "{count} tiles", state.rules.shortest_line
    ),
}
