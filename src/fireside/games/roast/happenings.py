"""Roast's events and endings."""

from typing import Any, Final

from fireside.core.box import Ending
from fireside.core.events import EventKind
from fireside.games.roast.rules import STICK_LETTERS, RoastRules

DREW: Final = 0
DRAW_SHORT: Final = 1
DREW_FIRE: Final = 2
DREW_BEARS: Final = 3
CLEARED: Final = 4
FED_CARD: Final = 5
FED_STICK: Final = 6
ROASTED: Final = 7
MADE_SMORE: Final = 8
SWAPPED: Final = 9
ROSE: Final = 10
BURNED: Final = 11
USED: Final = 12
STOLE: Final = 13
HEATED: Final = 14
COOLED: Final = 15
KNOCKED: Final = 16
TRADED: Final = 17
SCROUNGED: Final = 18
GAINED_ACTIONS: Final = 19
GUARDED: Final = 20
UNGUARDED: Final = 21

FIRE_OUT: Final = 0
IDLE: Final = 1

ENDINGS: Final = (
    Ending("fire", "The fire has burned out."),
    Ending("idle", "Nobody has drawn a card for too many rounds."),
)


def _stick(rules: RoastRules, stick: int, _: int, __: int) -> dict[str, Any]:
    """Sticks are numbered across the whole table."""
    return {"owner": stick // rules.sticks, "stick": STICK_LETTERS[stick % rules.sticks]}


def _level(rules: RoastRules, stick: int, level: int, _: int) -> dict[str, Any]:
    return _stick(rules, stick, 0, 0) | {"level": level}


def _smore(rules: RoastRules, stick: int, level: int, mallows: int) -> dict[str, Any]:
    return _level(rules, stick, level, 0) | {"mallows": mallows, "points": mallows * level}


def _trade(rules: RoastRules, stick: int, own: int, _: int) -> dict[str, Any]:
    return _stick(rules, stick, 0, 0) | {"own_stick": STICK_LETTERS[own]}


def _fire(rules: RoastRules, fires: int, _: int, __: int) -> dict[str, Any]:
    return {"fires": fires, "fires_to_end": rules.fires_to_end}


def _steal(rules: RoastRules, victim: int, _: int, __: int) -> dict[str, Any]:
    return {"victim": victim}


def _actions(rules: RoastRules, gained: int, _: int, __: int) -> dict[str, Any]:
    return {"gained": gained}


EVENTS: Final = {
    DREW: EventKind("draw"),
    DRAW_SHORT: EventKind("draw_short"),
    DREW_FIRE: EventKind("fire", _fire),
    DREW_BEARS: EventKind("bears"),
    CLEARED: EventKind("clear_events"),
    FED_CARD: EventKind("feed"),
    FED_STICK: EventKind("feed_stick", _level),
    ROASTED: EventKind("roast", _stick),
    MADE_SMORE: EventKind("smore", _smore),
    SWAPPED: EventKind("swap"),
    ROSE: EventKind("rise", _level),
    BURNED: EventKind("burn", _level),
    USED: EventKind("use"),
    STOLE: EventKind("steal", _steal),
    HEATED: EventKind("heat", _level),
    COOLED: EventKind("cool", _level),
    KNOCKED: EventKind("knock", _stick),
    TRADED: EventKind("trade", _trade),
    SCROUNGED: EventKind("scrounge"),
    GAINED_ACTIONS: EventKind("actions", _actions),
    GUARDED: EventKind("guard"),
    UNGUARDED: EventKind("unguard"),
}
