"""Roof's positions: the whole table as JSON data."""

from itertools import chain
from typing import Annotated, Literal

from pydantic import Field

from fireside.core import positions
from fireside.core.box import Json
from fireside.core.chance import Chance, seeded
from fireside.core.errors import PositionError, quoted
from fireside.core.log import DECK, NOBODY, TURN, Log, hand, new_log, pile
from fireside.core.positions import CardList, Count
from fireside.core.validation import Strict, Word, validate
from fireside.games.roof import play
from fireside.games.roof.board import CELL_NAMES, CELL_NUMBERS, CELLS, NO_TILE, STACKS, SYMBOLS
from fireside.games.roof.happenings import IDLE
from fireside.games.roof.house import build_house
from fireside.games.roof.play import EITHER, MARKET, NONE, PHASES, RoofTable
from fireside.games.roof.rules import LINE, RoofRules
from fireside.games.roof.tally import how_many, one

SOURCES = {None: EITHER, "deck": DECK, "market": MARKET}


class _Pending(Strict):
    phase: Word
    draws_left: Annotated[int, Field(ge=0, le=6)]
    allowance: Count
    source: Literal["deck", "market"] | None
    line: Word | None
    owed: Annotated[list[Word], Field(max_length=12)]
    discards_left: Count
    carried: Word | None
    last_turn: bool
    ending: Word | None


class _Position(positions.Position):
    house: dict[str, CardList]
    yard: dict[str, Word]
    market: CardList
    saved: list[CardList]
    pending: _Pending | None = None


def check_position(rules: RoofRules, data: Json) -> Json:
    given = validate(_Position, data, PositionError)
    given.check_seats(saved=given.saved)
    position = given.model_dump()
    if set(given.house) != set(CELL_NAMES[:STACKS]):
        raise PositionError("'house' must have exactly the stacks f6, g6, f7 and g7")
    for space in given.yard:
        if CELL_NUMBERS.get(space, 0) < STACKS:
            raise PositionError(f"{quoted(space)} is not a space in the Yard")
    tiles = chain(*given.house.values(), given.yard.values())
    positions.check_components("tile", tiles, dict.fromkeys(SYMBOLS, rules.tiles_per_symbol))
    in_box = dict(zip(rules.cards, rules.copies, strict=True))
    positions.check_components("card", _cards(position), in_box)
    if given.pending is not None:
        _check_pending(rules, given.pending, position)
    return position


def _check_pending(rules: RoofRules, pending: _Pending, position: Json) -> None:
    positions.check_ending(rules, pending.ending)
    positions.check_components("tile", pending.owed, dict.fromkeys(SYMBOLS, 12))
    line = rules.notation.get(pending.line or "")
    mid_line = pending.phase in ("discard", "keep")
    sound = (
        pending.phase in PHASES
        and (pending.phase == "over") == (pending.ending is not None)
        and (pending.line is None or (line is not None and rules.plays[line.index].verb == LINE))
        and (line is not None or not (mid_line or pending.phase in ("earn", "carry")))
        and (pending.carried in position["yard"] or not pending.carried)
        and (pending.phase != "chain" or bool(pending.carried))
        and (pending.phase in ("draw", "earn")) == (pending.draws_left > 0)
        and mid_line == bool(pending.owed)
        and (pending.phase == "discard") == (pending.discards_left > 0)
        and pending.discards_left <= len(pending.owed)
    )
    if sound:
        table = read_position(rules, position, seeded(""), new_log())
        held = table.tally(hand(table.turn))
        if any(how_many(table.owed, s) > how_many(held, s) for s in range(len(SYMBOLS))):
            raise PositionError("the hand cannot match the line that 'pending' says is in play")
        sound = pending.ending is not None or len(table.legal()) > 0
    if not sound:
        raise PositionError("'pending' does not describe a moment of a turn at this table")


def _cards(position: Json) -> list[str]:
    shared = (position[key] for key in ("deck", "market", "discards"))
    return list(chain(*shared, *position["hands"], *position["saved"]))


def read_position(rules: RoofRules, position: Json, chance: Chance, log: Log) -> RoofTable:
    house = build_house(
        [list(map(SYMBOLS.index, position["house"][name])) for name in CELL_NAMES[:STACKS]],
        {CELL_NUMBERS[name]: SYMBOLS.index(tile) for name, tile in position["yard"].items()},
    )
    table = RoofTable(rules, positions.cards_in_play(rules, _cards(position)), chance, house)
    table.log = log
    positions.read_shared(rules, table, position)
    table.lay_out(positions.numbers(rules, position["market"]), NOBODY, MARKET)
    for seat, names in enumerate(position["saved"]):
        table.lay_out(positions.numbers(rules, names), seat, pile(seat))
    if position.get("pending"):
        _resume(table, position["pending"])
    elif table.idle_turns >= rules.idle_limit:
        table.restock()
        table.finish(IDLE)
    else:
        table.restock()
        table.begin_turn(table.turn)
    return table


def _resume(table: RoofTable, pending: Json) -> None:
    table.phase = PHASES.index(pending["phase"])
    table.draws_left = pending["draws_left"]
    table.allowance = pending["allowance"]
    table.source = SOURCES[pending["source"]]
    table.line = table.rules.notation[pending["line"]].index if pending["line"] else NONE
    table.owed = sum(one(SYMBOLS.index(symbol)) for symbol in pending["owed"])
    table.discards_left = pending["discards_left"]
    table.carried = CELL_NUMBERS[pending["carried"]] if pending["carried"] else NONE
    table.last_turn = pending["last_turn"]
    table.restock()
    if pending["ending"]:
        table.finish(positions.ending_number(table.rules, pending["ending"]))
    else:
        table.tell(TURN, table.turn)


def write_position(table: RoofTable) -> Json:
    rules = table.rules
    position = positions.write_shared(rules, table) | {
        "house": {
            CELL_NAMES[stack]: [SYMBOLS[tile] for tile in table.house.stack(stack)]
            for stack in range(STACKS)
        },
        "yard": yard(table),
        "market": positions.names_at(rules, table, MARKET),
        "saved": [positions.names_at(rules, table, pile(seat)) for seat in range(table.players)],
    }
    if table.phase != play.DRAWING or table.draws_left != rules.draws or table.last_turn:
        position["pending"] = turn_so_far(table) | {"ending": positions.ending_reason(rules, table)}
    return position


def yard(table: RoofTable) -> dict[str, str]:
    tiles = list(table.house.tiles)
    return {
        CELL_NAMES[space]: SYMBOLS[tiles[space]]
        for space in range(STACKS, CELLS)
        if tiles[space] != NO_TILE
    }


def turn_so_far(table: RoofTable) -> Json:
    """Where the turn has got to, all of which is public."""
    return {
        "phase": PHASES[table.phase],
        "draws_left": table.draws_left,
        "allowance": table.allowance,
        "source": next(name for name, place in SOURCES.items() if place == table.source),
        "line": None if table.line == NONE else table.rules.moves[table.line].text,
        "owed": [name for s, name in enumerate(SYMBOLS) for _ in range(how_many(table.owed, s))],
        "discards_left": table.discards_left,
        "carried": None if table.carried == NONE else CELL_NAMES[table.carried],
        "last_turn": table.last_turn,
    }
