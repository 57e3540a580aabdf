"""Roof's part of the observation tensor."""

from fireside.core.log import DECK, pile
from fireside.core.planes import Plane, cards_at, one_hot
from fireside.games.roof.board import CELLS, STACKS, STEPS, SYMBOL_COUNT, cell_at
from fireside.games.roof.house import TALLEST
from fireside.games.roof.play import MARKET, NONE, PHASES, RoofTable
from fireside.games.roof.tally import how_many


def planes(table: RoofTable, seats: list[int]) -> dict[str, Plane]:
    """The tiles, the market and the turn so far. `seats` starts with the observer."""
    rules, house = table.rules, table.house
    copies = max(rules.copies)
    return {
        "tiles": Plane([one_hot(tile, SYMBOL_COUNT) for tile in house.tiles]),
        "heights": Plane([house.height(stack) for stack in range(STACKS)], TALLEST // STACKS),
        "market": Plane(cards_at(table, MARKET), copies),
        # Nobody may look through a kept pile, but everyone saw each card go into it.
        "kept": Plane([cards_at(table, pile(seat)) for seat in seats], copies),
        "phase": Plane(one_hot(table.phase, len(PHASES))),
        "draws_left": Plane([table.draws_left], max(rules.draws, rules.chain_draws)),
        "allowance": Plane([table.allowance], rules.market_limit),
        "source": Plane([table.source == DECK, table.source == MARKET]),
        "line": Plane(_line(table)),
        "owed": Plane([how_many(table.owed, symbol) for symbol in range(SYMBOL_COUNT)], STEPS),
        "discards_left": Plane([table.discards_left], rules.line_discards),
        "carried": Plane(one_hot(table.carried, CELLS)),
        "last_turn": Plane([table.last_turn]),
        "idle_turns": Plane([table.idle_turns], rules.idle_limit),
    }


def _line(table: RoofTable) -> list[int]:
    """The cells of this turn's latest line."""
    cells = [0] * CELLS
    if table.line != NONE:
        line = table.rules.plays[table.line]
        for step in range(line.low, line.high + 1):
            cells[cell_at(line.track, step)] = 1
    return cells
