"""What the page needs, beyond the view, to offer Roof's moves without knowing a rule."""

from fireside.core.i18n import tr
from fireside.core.play.places import NO_CARD
from fireside.games.roof.components.board import CARRYING, MARKET, MAY_CHAIN, MAY_PLAY, NO_LINE
from fireside.games.roof.components.cells import (
    CELL_NAMES,
    CELLS,
    EAST,
    STACKS,
    WEST,
    Cell,
    in_house,
    inward,
    neighbour,
    track_of,
)
from fireside.games.roof.components.symbols import NO_TILE
from fireside.games.roof.play.moves import CARRY, DRAW_DECK, LINE, RoofMove
from fireside.games.roof.play.turn import RoofState
from fireside.games.roof.presentation import chains, payments
from fireside.games.roof.presentation.refusals import refusal
from fireside.games.roof.presentation.shapes import LineGuide, RoofGuide, RoofMoveDetails


def guide(state: RoofState) -> RoofGuide:
    """Reasons and suggested cards for the seat to act."""
    moves, legal = state.moves, state.legal()
    draws = [DRAW_DECK, *(moves.first_draw + card for card in state.cards.kinds_at(MARKET))]
    refusals = {
        moves.all[draw].text: _unlabelled(state, draw) for draw in draws if draw not in legal
    }
    lines: list[LineGuide] = []
    carries: dict[str, list[str]] = {}
    chaining: list[str] = []
    if state.phase in (MAY_PLAY, MAY_CHAIN):
        playable = [moves.all[index] for index in legal if moves.all[index].verb == LINE]
        refusals |= _idle_tiles(state, playable)
        held, discards = payments.by_symbol(state), state.rules.line_discards
        for line in playable:
            payment = payments.for_line(state, held, state.house.tiles_on(line.cells), discards)
            chain = not payment["keep"] and chains.follows_line(state, line)
            lines.append(
                {"move": line.text, "cells": _cells(line), "sets_up_chain": chain, **payment}
            )
        lines.sort(key=lambda line: (-line["points"], -len(line["keep"])))
    elif state.phase == CARRYING:
        refusals |= _idle_stacks(state, moves.all[legal[0]].end)
        for stack, space in (_cells(moves.all[index]) for index in legal):
            carries.setdefault(stack, []).append(space)
        chaining = [moves.all[n].text for n in legal if chains.follows_carry(state, moves.all[n])]
    return {
        "refusals": refusals,
        "lines": lines,
        "owed": payments.owed(state),
        "carries": carries,
        "chain_carries": chaining,
    }


def move_details(state: RoofState, moves: list[RoofMove]) -> dict[str, RoofMoveDetails]:
    """The line in play is always included, since everyone's view names it."""
    in_play = [] if state.line == NO_LINE else [state.moves.all[state.line]]
    return {move.text: _details(state, move) for move in moves + in_play}


def _details(state: RoofState, move: RoofMove) -> RoofMoveDetails:
    details: RoofMoveDetails = {"verb": move.text.split()[0]}
    if move.card != NO_CARD:
        details["card"] = state.rules.keys[move.card]
    if move.verb in (LINE, CARRY):
        details["cells"] = _cells(move)
    return details


def _cells(move: RoofMove) -> list[str]:
    cells = list(move.cells) if move.verb == LINE else [move.start, move.end]
    return [CELL_NAMES[cell] for cell in cells]


def _idle_tiles(state: RoofState, playable: list[RoofMove]) -> dict[str, str]:
    """For each tile in no playable line, what is wrong with the shortest line to it."""
    covered = {cell for line in playable for cell in line.cells}
    reasons: dict[Cell, str] = {}
    for cell, tile in zip(CELLS, state.house.tiles, strict=True):
        if tile == NO_TILE or cell in covered:
            continue
        inner = cell if in_house(cell) else neighbour(cell, inward(cell))
        if state.phase == MAY_PLAY and inner in reasons and not in_house(inner):
            reasons[cell] = tr("a line to this tile is stopped by one nearer the House")
        else:
            reasons[cell] = _unlabelled(state, state.moves.line(cell, _other_end(state, cell)))
    return {CELL_NAMES[cell]: reason for cell, reason in reasons.items()}


def _other_end(state: RoofState, cell: Cell) -> Cell:
    """The other end of the shortest line that could include this cell."""
    if state.phase == MAY_CHAIN:
        if cell == state.carried:
            return neighbour(cell, inward(cell))
        if cell in track_of(state.carried).cells:
            return state.carried
    if in_house(cell):
        return neighbour(cell, EAST if in_house(neighbour(cell, EAST)) else WEST)
    heading = inward(cell)
    while not in_house(cell):
        cell = neighbour(cell, heading)
    return cell


def _idle_stacks(state: RoofState, free_space: Cell) -> dict[str, str]:
    carries = {stack: state.moves.carry(stack, free_space) for stack in STACKS}
    return {
        CELL_NAMES[stack]: _unlabelled(state, carry)
        for stack, carry in carries.items()
        if state.house.height(stack) and state.obstacle(carry)
    }


def _unlabelled(state: RoofState, index: int) -> str:
    return refusal(state, index, labels=False)
