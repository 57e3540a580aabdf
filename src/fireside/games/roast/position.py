"""Roast's positions: the whole table as JSON data."""

from itertools import chain

from pydantic import Field

from fireside.core import positions
from fireside.core.box import Json
from fireside.core.chance import Chance, seeded
from fireside.core.errors import PositionError, quoted
from fireside.core.log import DECK, FACE_UP, NOBODY, TURN, Log, new_log
from fireside.core.positions import CardList, Count
from fireside.core.validation import Strict, Word, validate
from fireside.games.roast.happenings import FIRE_OUT, IDLE
from fireside.games.roast.play import RoastTable, bottom_half
from fireside.games.roast.rules import NONE, RoastRules


class _Stick(Strict):
    cards: CardList
    level: int


class _Pending(Strict):
    actions_left: Count
    bears: int = Field(ge=0, le=positions.MAX_CARDS)
    feeder: int | None
    drew: bool
    fire_depth: Count
    ending: Word | None


class _Position(positions.Position):
    sticks: list[list[_Stick | None]]
    scores: list[Count]
    fires: Count
    guarded: list[int] = Field(default_factory=list)
    pending: _Pending | None = None


def check_position(rules: RoastRules, data: Json) -> Json:
    given = validate(_Position, data, PositionError)
    given.check_seats(sticks=given.sticks, scores=given.scores)
    for seat in given.guarded:
        given.check_seat("guarded", seat)
    position = given.model_dump()
    in_box = dict(zip(rules.cards, rules.copies, strict=True))
    positions.check_components("card", _cards(position), in_box)
    for name in chain(*given.hands, _roasting(position)):
        if rules.card_numbers[name] >= rules.holdable:
            raise PositionError(f"{name!r} is an event, and lies only in the deck or the discards")
    for seat, sticks in enumerate(given.sticks):
        if len(sticks) != rules.sticks:
            raise PositionError(f"seat {seat} must have {rules.sticks} sticks, not {len(sticks)}")
        for stick in filter(None, sticks):
            _check_stick(rules, stick, f"a stick of seat {seat}")
    if given.pending is not None:
        _check_pending(rules, given, given.pending)
    return position


def _check_stick(rules: RoastRules, stick: _Stick, which: str) -> None:
    if not 1 <= len(stick.cards) <= rules.stick_capacity:
        raise PositionError(
            f"{which} must hold 1 to {rules.stick_capacity} mallows, not {len(stick.cards)} "
            "(an empty stick is null)"
        )
    for name in stick.cards:
        if rules.mallow_rank[rules.card_numbers[name]] == NONE:
            raise PositionError(f"{which} holds {name!r}, which is not a mallow")
    if not 0 <= stick.level <= rules.burn_level:
        raise PositionError(
            f"{which} must have a level from 0 to {rules.burn_level}, not {quoted(stick.level)}"
        )


def _check_pending(rules: RoastRules, given: _Position, pending: _Pending) -> None:
    positions.check_ending(rules, pending.ending)
    if pending.feeder is not None:
        given.check_seat("pending.feeder", pending.feeder)
    table = read_position(rules, given.model_dump(), seeded(""), new_log())
    if pending.ending is None and (
        (pending.feeder is None) != (pending.bears == 0)
        or not (table.must_feed(table.to_act) if pending.bears else pending.actions_left)
        or given.fires >= rules.fires_to_end
    ):
        raise PositionError("'pending' does not describe a moment of a turn at this table")


def _roasting(position: Json) -> list[str]:
    return [name for stick in chain(*position["sticks"]) if stick for name in stick["cards"]]


def _cards(position: Json) -> list[str]:
    shared = (position["deck"], position["discards"], _roasting(position))
    return list(chain(*shared, *position["hands"]))


def read_position(rules: RoastRules, position: Json, chance: Chance, log: Log) -> RoastTable:
    table = RoastTable(rules, positions.cards_in_play(rules, _cards(position)), chance)
    table.log = log
    table.set_out_sticks()
    positions.read_shared(rules, table, position)
    table.lay_out(positions.numbers(rules, _roasting(position)), NOBODY, FACE_UP)
    for number, stick in enumerate(chain(*position["sticks"])):
        if stick:
            table.loads[number] = rules.notation[f"roast {' '.join(sorted(stick['cards']))}"].index
            table.levels[number] = stick["level"]
    for seat, points in enumerate(position["scores"]):
        table.points[seat] = points
    table.guards = sum(1 << seat for seat in set(position["guarded"]))
    table.fires = position["fires"]
    if rules.long_night:
        table.fire_depth = bottom_half(table.cards.sizes[DECK])
    if position.get("pending"):
        _resume(table, position["pending"])
    elif table.fires >= rules.fires_to_end:
        table.finish(FIRE_OUT)
    elif table.idle_turns >= rules.idle_limit:
        table.finish(IDLE)
    else:
        table.begin_turn(table.turn)
    return table


def _resume(table: RoastTable, pending: Json) -> None:
    table.actions_left = pending["actions_left"]
    table.bears = pending["bears"]
    table.to_act = table.turn if pending["feeder"] is None else pending["feeder"]
    table.drew = pending["drew"]
    table.fire_depth = pending["fire_depth"]
    if pending["ending"]:
        table.finish(positions.ending_number(table.rules, pending["ending"]))
    else:
        table.tell(TURN, table.turn)


def write_position(table: RoastTable) -> Json:
    return positions.write_shared(table.rules, table) | {
        **around_the_fire(table),
        # Always there: without it, loading would begin the turn again.
        "pending": {
            "actions_left": table.actions_left,
            "bears": table.bears,
            "feeder": table.to_act if table.bears else None,
            "drew": table.drew,
            "fire_depth": table.fire_depth,
            "ending": positions.ending_reason(table.rules, table),
        },
    }


def around_the_fire(table: RoastTable) -> Json:
    """The sticks, scores, guards and fires, all of which are public."""
    seats = range(table.players)
    return {
        "sticks": [
            [_stick(table, table.stick(seat, own)) for own in range(table.rules.sticks)]
            for seat in seats
        ],
        "scores": list(table.points),
        "guarded": [seat for seat in seats if table.guarded(seat)],
        "fires": table.fires,
    }


def _stick(table: RoastTable, stick: int) -> Json | None:
    if table.loads[stick] == NONE:
        return None
    names = [table.rules.cards[card] for card in table.rules.plays[table.loads[stick]].cards]
    return {"cards": names, "level": table.levels[stick]}
