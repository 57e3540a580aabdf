"""Roof's part of the observation tensor."""

from fireside.core.play.places import DECK, Seat, kept
from fireside.games.roof.components.board import MARKET, NO_LINE, PHASE_NAMES
from fireside.games.roof.components.cells import CELL_COUNT, STACK_COUNT, STACKS, TRACK_LENGTH
from fireside.games.roof.components.house import TALLEST
from fireside.games.roof.components.symbols import SYMBOL_COUNT, SYMBOLS, how_many
from fireside.games.roof.play.turn import RoofState
from fireside.parts.planes import Plane, one_hot


def planes(state: RoofState, seats: list[Seat]) -> dict[str, Plane]:
    """The tiles, the market and the turn so far. `seats` starts with the observer."""
    rules, house, cards = state.rules, state.house, state.cards
    copies = max(rules.copies)
    return {
        "tiles": Plane([one_hot(tile, SYMBOL_COUNT) for tile in house.tiles]),
        "heights": Plane([house.height(stack) for stack in STACKS], TALLEST // STACK_COUNT),
        "market": Plane(list(cards.counts_at(MARKET)), copies),
        # Nobody may look through kept cards, but everyone saw each one being kept.
        "kept": Plane([list(cards.counts_at(kept(seat))) for seat in seats], copies),
        "phase": Plane(one_hot(state.phase, len(PHASE_NAMES))),
        "draws_left": Plane([state.draws_left], max(rules.draws, rules.chain_draws)),
        "allowance": Plane([state.allowance], rules.market_limit),
        "source": Plane([state.source == DECK, state.source == MARKET]),
        "line": Plane(_line(state)),
        "owed": Plane([how_many(state.owed, symbol) for symbol in SYMBOLS], TRACK_LENGTH),
        "discards_left": Plane([state.discards_left], rules.line_discards),
        "carried": Plane(one_hot(state.carried, CELL_COUNT)),
        "last_turn": Plane([state.last_turn]),
        "idle_turns": Plane([state.idle_turns], rules.idle_limit),
    }


def _line(state: RoofState) -> list[int]:
    """The cells of this turn's latest line."""
    cells = [0] * CELL_COUNT
    if state.line != NO_LINE:
        for cell in state.moves.all[state.line].cells:
            cells[cell] = 1
    return cells
