"""Roof's positions: the whole state as JSON data."""

from itertools import chain
from typing import Annotated, Literal, TypedDict

from pydantic import Field

from fireside.core import positions
from fireside.core.box import Json
from fireside.core.chance import Chance, seeded
from fireside.core.errors import PositionError, quoted
from fireside.core.input.validation import Strict, Word, validate
from fireside.core.play.log import Log, new_log
from fireside.core.play.places import DECK, NO_PLACE, NOBODY, hand, kept
from fireside.core.positions import CardList, Count
from fireside.games.roof.components.board import DRAWING, MARKET, NO_LINE, PHASE_NAMES
from fireside.games.roof.components.cells import (
    CELL_CALLED,
    CELL_NAMES,
    NOWHERE,
    SPACES,
    STACKS,
    in_house,
)
from fireside.games.roof.components.house import House, build_house
from fireside.games.roof.components.rules import RoofRules
from fireside.games.roof.components.symbols import (
    NO_TILE,
    SYMBOL_NAMES,
    SYMBOLS,
    one,
    shortfall,
    spelled_out,
)
from fireside.games.roof.play.events import ENDINGS, IDLE
from fireside.games.roof.play.moves import LINE, RoofMoves
from fireside.games.roof.play.turn import RoofState

_SOURCES = {None: NO_PLACE, "deck": DECK, "market": MARKET}
_SOURCE_NAMES = {place: name for name, place in _SOURCES.items()}


class TurnSoFar(TypedDict):
    """Where the turn has got to, all of which is public."""

    phase: str
    draws_left: int
    allowance: int
    source: str | None
    line: str | None
    owed: list[str]
    discards_left: int
    carried: str | None
    last_turn: bool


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


def check_position(rules: RoofRules, moves: RoofMoves, data: Json) -> Json:
    given = validate(_Position, data, PositionError)
    given.check_seats(saved=given.saved)
    position = given.model_dump()
    if set(given.house) != {CELL_NAMES[stack] for stack in STACKS}:
        raise PositionError("'house' must have exactly the stacks f6, g6, f7 and g7")
    for space in given.yard:
        if space not in CELL_CALLED or in_house(CELL_CALLED[space]):
            raise PositionError(f"{quoted(space)} is not a space in the Yard")
    tiles = chain(*given.house.values(), given.yard.values())
    positions.check_components("tile", tiles, dict.fromkeys(SYMBOL_NAMES, rules.tiles_per_symbol))
    positions.check_cards(rules, _cards(position))
    if given.pending is not None:
        _check_pending(rules, moves, given.pending, position)
    return position


def _check_pending(rules: RoofRules, moves: RoofMoves, pending: _Pending, position: Json) -> None:
    positions.ending_called(pending.ending, ENDINGS)
    positions.check_components("tile", pending.owed, dict.fromkeys(SYMBOL_NAMES, 12))
    line = moves.by_text.get(pending.line or "")
    mid_line = pending.phase in ("discard", "keep")
    sound = (
        pending.phase in PHASE_NAMES
        and (pending.phase == "over") == (pending.ending is not None)
        and (pending.line is None or (line is not None and line.verb == LINE))
        and (line is not None or not (mid_line or pending.phase in ("earn", "carry")))
        and (pending.carried in position["yard"] or not pending.carried)
        and (pending.phase != "chain" or bool(pending.carried))
        and (pending.phase in ("draw", "earn")) == (pending.draws_left > 0)
        and mid_line == bool(pending.owed)
        and (pending.phase == "discard") == (pending.discards_left > 0)
        and pending.discards_left <= len(pending.owed)
    )
    if sound:
        state = read_position(rules, moves, position, seeded(""), new_log())
        if shortfall(state.owed, state.tally(hand(state.turn))):
            raise PositionError("the hand cannot match the line that 'pending' says is in play")
        sound = pending.ending is not None or len(state.legal()) > 0
    if not sound:
        raise PositionError("'pending' does not describe a moment of a turn at this table")


def _cards(position: Json) -> list[str]:
    shared = (position[key] for key in ("deck", "market", "discards"))
    return list(chain(*shared, *position["hands"], *position["saved"]))


def read_position(
    rules: RoofRules, moves: RoofMoves, position: Json, chance: Chance, log: Log
) -> RoofState:
    house = build_house(
        [list(map(SYMBOL_NAMES.index, position["house"][CELL_NAMES[stack]])) for stack in STACKS],
        {CELL_CALLED[name]: SYMBOL_NAMES.index(tile) for name, tile in position["yard"].items()},
        rules.cross_gaps,
    )
    state = RoofState(rules, moves, positions.cards_in_play(rules, _cards(position)), chance, house)
    state.log = log
    positions.read_shared(rules, state, position)
    positions.lay_out(rules, state, position["market"], NOBODY, MARKET)
    for seat in rules.seats:
        hidden_by = NOBODY if rules.open_piles else seat
        positions.lay_out(rules, state, position["saved"][seat], hidden_by, kept(seat))
    if position.get("pending"):
        _resume(state, position["pending"])
        return state
    state.restock()
    if state.idle_turns >= rules.idle_limit:
        state.finish(IDLE)
    else:
        state.begin_turn(state.turn)
    return state


def _resume(state: RoofState, pending: Json) -> None:
    state.phase = PHASE_NAMES.index(pending["phase"])
    state.draws_left = pending["draws_left"]
    state.allowance = pending["allowance"]
    state.source = _SOURCES[pending["source"]]
    state.line = state.moves.by_text[pending["line"]].index if pending["line"] else NO_LINE
    state.owed = sum(one(SYMBOLS[SYMBOL_NAMES.index(name)]) for name in pending["owed"])
    state.discards_left = pending["discards_left"]
    state.carried = CELL_CALLED[pending["carried"]] if pending["carried"] else NOWHERE
    state.last_turn = pending["last_turn"]
    state.restock()
    if ending := positions.ending_called(pending["ending"], ENDINGS):
        state.finish(ending)
    else:
        state.give_turn(state.turn)


def write_position(state: RoofState) -> Json:
    rules, cards = state.rules, state.cards
    position: Json = {
        "house": {
            CELL_NAMES[stack]: [SYMBOL_NAMES[tile] for tile in state.house.stack(stack)]
            for stack in STACKS
        },
        "yard": yard(state.house),
        "market": cards.keys_at(MARKET, rules),
        # The format's name for the kept cards.
        "saved": [cards.keys_at(kept(seat), rules) for seat in rules.seats],
    }
    if state.phase != DRAWING or state.draws_left != rules.draws or state.last_turn:
        position["pending"] = {**turn_so_far(state), "ending": positions.ending_reason(state)}
    return position


def yard(house: House) -> dict[str, str]:
    tiles = list(house.tiles)
    return {CELL_NAMES[s]: SYMBOL_NAMES[tiles[s]] for s in SPACES if tiles[s] != NO_TILE}


def turn_so_far(state: RoofState) -> TurnSoFar:
    return {
        "phase": PHASE_NAMES[state.phase],
        "draws_left": state.draws_left,
        "allowance": state.allowance,
        "source": _SOURCE_NAMES[state.source],
        "line": None if state.line == NO_LINE else state.moves.all[state.line].text,
        "owed": [SYMBOL_NAMES[symbol] for symbol in spelled_out(state.owed)],
        "discards_left": state.discards_left,
        "carried": None if state.carried == NOWHERE else CELL_NAMES[state.carried],
        "last_turn": state.last_turn,
    }
