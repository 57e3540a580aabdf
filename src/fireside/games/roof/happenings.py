"""Roof's events and endings."""

from typing import Any, Final

from fireside.core.box import Ending
from fireside.core.events import EventKind
from fireside.games.roof.board import CELL_NAMES, STACKS, SYMBOLS, cell_at
from fireside.games.roof.rules import RoofRules

DREW: Final = 0
DRAW_SKIPPED: Final = 1
REFILLED: Final = 2
PLAYED_LINE: Final = 3
DISCARDED: Final = 4
KEPT: Final = 5
CARRIED: Final = 6
UNCOVERED: Final = 7
LAST_TURN: Final = 8

HOUSE_EMPTY: Final = 0
DECK_SPENT: Final = 1
IDLE: Final = 2

ENDINGS: Final = (
    Ending("house_empty", "Every tile has been carried out of the House."),
    Ending("deck_spent", "Too few discards were left to make a new deck."),
    Ending("idle", "Nobody has played a line for too many rounds."),
)


def _line(rules: RoofRules, index: int, chain: int, stacks: int) -> dict[str, Any]:
    move = rules.plays[index]
    cells = [cell_at(move.track, step) for step in range(move.low, move.high + 1)]
    return {
        "cells": [CELL_NAMES[cell] for cell in cells if cell >= STACKS or stacks >> cell & 1],
        "chain": bool(chain),
    }


def _draw(rules: RoofRules, from_market: int, earned: int, _: int) -> dict[str, Any]:
    return {"source": "market" if from_market else "deck", "earned": bool(earned)}


def _discard(rules: RoofRules, over_limit: int, _: int, __: int) -> dict[str, Any]:
    return {"reason": "hand_limit" if over_limit else "line"}


def _carry(rules: RoofRules, stack: int, space: int, tile: int) -> dict[str, Any]:
    return {"stack": CELL_NAMES[stack], "space": CELL_NAMES[space], "tile": SYMBOLS[tile]}


def _uncover(rules: RoofRules, stack: int, tile: int, _: int) -> dict[str, Any]:
    return {"stack": CELL_NAMES[stack], "tile": SYMBOLS[tile]}


EVENTS: Final = {
    DREW: EventKind("draw", _draw),
    DRAW_SKIPPED: EventKind("draw_skipped"),
    REFILLED: EventKind("refill"),
    PLAYED_LINE: EventKind("line", _line),
    DISCARDED: EventKind("discard", _discard),
    KEPT: EventKind("keep"),
    CARRIED: EventKind("carry", _carry),
    UNCOVERED: EventKind("uncover", _uncover, reveals=True),
    LAST_TURN: EventKind("last_turn"),
}
