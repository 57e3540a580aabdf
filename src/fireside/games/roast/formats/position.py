"""Roast's positions: the whole state as JSON data."""

from itertools import chain

from pydantic import Field

from fireside.core import positions
from fireside.core.box import Json
from fireside.core.chance import Chance, seeded
from fireside.core.errors import PositionError, quoted
from fireside.core.input.validation import Strict, Word, validate
from fireside.core.play.log import Log, new_log
from fireside.core.play.places import FACE_UP, NOBODY
from fireside.core.play.rules import MAX_CARDS
from fireside.core.positions import CardList, Count
from fireside.games.roast.components.events import ENDINGS
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import Stick
from fireside.games.roast.play.moves import RoastMoves
from fireside.games.roast.play.turn import RoastState

# Saved games that start from a position hold it, and classic ones have never had these.
_ONLY_IF_GIVEN = {"stalled", "first", "in_last_round"}


class _Stick(Strict):
    cards: CardList
    level: int


class _Pending(Strict):
    actions_left: Count
    bears: int = Field(ge=0, le=MAX_CARDS)
    feeder: int | None
    drew: bool
    fire_depth: Count
    ending: Word | None


class _Position(positions.Position):
    sticks: list[list[_Stick | None]]
    scores: list[Count]
    fires: Count
    guarded: list[int] = Field(default_factory=list)
    stalled: list[Count] | None = None
    first: int = 0
    in_last_round: bool = False
    pending: _Pending | None = None


def check_position(rules: RoastRules, moves: RoastMoves, data: Json) -> Json:
    given = validate(_Position, data, PositionError)
    given.check_seats(sticks=given.sticks, scores=given.scores)
    for seat in given.guarded:
        given.check_seat("guarded", seat)
    given.check_seat("first", given.first)
    if given.in_last_round and not (rules.finish_round and given.fires >= rules.fires_to_end):
        raise PositionError("'in_last_round' needs 'finish_round', and the fire to be out")
    if given.stalled is not None:
        given.check_seats(stalled=given.stalled)
        if max(given.stalled) >= rules.actions:
            raise PositionError("'stalled' must leave every player an action")
    position = given.model_dump(exclude=_ONLY_IF_GIVEN - given.model_fields_set)
    positions.check_cards(rules, _cards(position))
    for name in chain(*given.hands, _roasting(position)):
        if not rules.is_holdable(rules.card_called[name]):
            raise PositionError(f"{name!r} is an event, and lies only in the deck or the discards")
    for seat, sticks in enumerate(given.sticks):
        if len(sticks) != rules.sticks_each:
            raise PositionError(
                f"seat {seat} must have {rules.sticks_each} sticks, not {len(sticks)}"
            )
        for stick in filter(None, sticks):
            _check_stick(rules, stick, f"a stick of seat {seat}")
    if given.pending is not None:
        _check_pending(rules, moves, given, given.pending)
    return position


def _check_stick(rules: RoastRules, stick: _Stick, which: str) -> None:
    if not 1 <= len(stick.cards) <= rules.stick_capacity:
        raise PositionError(
            f"{which} must hold 1 to {rules.stick_capacity} mallows, not {len(stick.cards)} "
            "(an empty stick is null)"
        )
    for name in stick.cards:
        if not rules.is_mallow(rules.card_called[name]):
            raise PositionError(f"{which} holds {name!r}, which is not a mallow")
    if not 0 <= stick.level <= rules.burn_level:
        raise PositionError(
            f"{which} must have a level from 0 to {rules.burn_level}, not {quoted(stick.level)}"
        )


def _check_pending(
    rules: RoastRules, moves: RoastMoves, given: _Position, pending: _Pending
) -> None:
    positions.ending_called(pending.ending, ENDINGS)
    if pending.feeder is not None:
        given.check_seat("pending.feeder", pending.feeder)
    state = read_position(rules, moves, given.model_dump(), seeded(""), new_log())
    if pending.ending is None and (
        (pending.feeder is None) != (pending.bears == 0)
        or not (state.must_feed_bears(state.to_act) if pending.bears else pending.actions_left)
        or state.must_stop()
    ):
        raise PositionError("'pending' does not describe a moment of a turn at this table")


def _roasting(position: Json) -> list[str]:
    return [name for stick in chain(*position["sticks"]) if stick for name in stick["cards"]]


def _cards(position: Json) -> list[str]:
    shared = (position["deck"], position["discards"], _roasting(position))
    return list(chain(*shared, *position["hands"]))


def read_position(
    rules: RoastRules, moves: RoastMoves, position: Json, chance: Chance, log: Log
) -> RoastState:
    state = RoastState(rules, moves, positions.cards_in_play(rules, _cards(position)), chance)
    state.log = log
    state.set_out_sticks()
    positions.read_shared(rules, state, position)
    positions.lay_out(rules, state, _roasting(position), NOBODY, FACE_UP)
    for number, stick in enumerate(chain(*position["sticks"])):
        if stick:
            roast = moves.by_text[f"roast {' '.join(sorted(stick['cards']))}"]
            state.loads[number] = roast.index - moves.first_roast
            state.levels[number] = stick["level"]
    for seat, points in enumerate(position["scores"]):
        state.points[seat] = points
    for guarded in position["guarded"]:
        state.guard(guarded)
    for seat, lost in enumerate(position.get("stalled") or ()):
        state.stall(rules.seats[seat], lost)
    state.first = position.get("first", 0)
    state.in_last_round = position.get("in_last_round", False)
    state.fires_drawn = position["fires"]
    state.sink_fire_cards()
    if position.get("pending"):
        _resume(state, position["pending"])
    else:
        # If this turn opens the last round, that round has yet to begin.
        state.in_last_round = state.in_last_round and state.turn != state.first
        state.go_on(state.turn)
    return state


def _resume(state: RoastState, pending: Json) -> None:
    state.actions_left = pending["actions_left"]
    state.bears_waiting = pending["bears"]
    state.drew = pending["drew"]
    state.fire_depth = pending["fire_depth"]
    if ending := positions.ending_called(pending["ending"], ENDINGS):
        state.finish(ending)
    else:
        state.give_turn(state.turn)
        state.to_act = state.turn if pending["feeder"] is None else pending["feeder"]


def write_position(state: RoastState) -> Json:
    rules = state.rules
    return {
        "sticks": [[_stick(state, stick) for stick in sticks] for sticks in rules.sticks_of],
        "scores": list(state.points),
        "guarded": [seat for seat in rules.seats if state.is_guarded(seat)],
        **({"stalled": stalled(state)} if state.stalls else {}),
        **({"first": state.first} if rules.finish_round else {}),
        **({"in_last_round": True} if state.in_last_round else {}),
        "fires": state.fires_drawn,
        # Always there: without it, loading would begin the turn again.
        "pending": {
            "actions_left": state.actions_left,
            "bears": state.bears_waiting,
            "feeder": state.to_act if state.bears_waiting else None,
            "drew": state.drew,
            "fire_depth": state.fire_depth,
            "ending": positions.ending_reason(state),
        },
    }


def stalled(state: RoastState) -> list[int]:
    return [state.actions_lost(seat) for seat in state.rules.seats]


def _stick(state: RoastState, stick: Stick) -> Json | None:
    keys = [state.rules.keys[card] for card in state.cards_on(stick)]
    return {"cards": keys, "level": state.levels[stick]} if keys else None
