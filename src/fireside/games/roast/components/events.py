"""Roast's events and endings.

Most effects declare an event in their own file, so the highest number here is not the last in use.
"""

from __future__ import annotations

from typing import Any, Final, cast

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.ending import Ending
from fireside.core.i18n import tr_noop
from fireside.core.play.event_kinds import Details, EventKind, PlainEvent
from fireside.core.play.log import Packed
from fireside.core.play.moves import Moves
from fireside.core.play.places import Seat
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import Stick, smore_points


def stick_details(rules: Rules, stick: i64) -> Details:
    roast = cast(RoastRules, rules)
    return {"owner": roast.owner_of(Stick(stick)), "stick": roast.letter_of(Stick(stick))}


class StickEvent(EventKind):
    def tell(self, state: State, stick: Stick) -> None:
        self.write(state, stick)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        return stick_details(rules, packed[0])


class LevelEvent(EventKind):
    def tell(self, state: State, stick: Stick, level: i64) -> None:
        self.write(state, stick, level)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        stick, level, _ = packed
        return stick_details(rules, stick) | {"level": level}


class SmoreEvent(EventKind):
    def tell(self, state: State, stick: Stick, level: i64, mallows: i64, bonus: i64) -> None:
        self.write(state, stick, level, mallows | bonus << 3)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        stick, level, both = packed
        mallows, bonus = both & 7, both >> 3
        made = {"level": level, "mallows": mallows, "points": smore_points(mallows, level, bonus)}
        return stick_details(rules, stick) | made | ({"bonus": bonus} if bonus else {})


class FireEvent(EventKind):
    def tell(self, state: State, fires_drawn: i64) -> None:
        self.write(state, fires_drawn)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        return {"fires": packed[0], "fires_to_end": cast(RoastRules, rules).fires_to_end}


class VictimEvent(EventKind):
    def tell(self, state: State, victim: Seat) -> None:
        self.write(state, victim)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        return {"victim": packed[0]}


DREW: Final = PlainEvent(0, "draw")
DREW_SHORT: Final = PlainEvent(1, "draw_short")
DREW_FIRE: Final = FireEvent(2, "fire")
DREW_BEARS: Final = PlainEvent(3, "bears")
CLEARED: Final = PlainEvent(4, "clear_events")
FED_FOOD: Final = PlainEvent(5, "feed")
FED_STICK: Final = LevelEvent(6, "feed_stick")
ROASTED: Final = StickEvent(7, "roast")
MADE_SMORE: Final = SmoreEvent(8, "smore")
SWAPPED: Final = PlainEvent(9, "swap")
ROSE: Final = LevelEvent(10, "rise")
BURNED: Final = LevelEvent(11, "burn")
USED: Final = PlainEvent(12, "use")
UNGUARDED: Final = PlainEvent(21, "unguard")

EVENTS: Final[list[EventKind]] = [
    *(DREW, DREW_SHORT, DREW_FIRE, DREW_BEARS, CLEARED, FED_FOOD, FED_STICK),
    *(ROASTED, MADE_SMORE, SWAPPED, ROSE, BURNED, USED, UNGUARDED),
]

FIRE_OUT: Final = Ending("fire", tr_noop("The fire has burned out."), 0)
IDLE: Final = Ending("idle", tr_noop("Too many rounds went by with no card drawn."), 1)
ENDINGS: Final = (FIRE_OUT, IDLE)
