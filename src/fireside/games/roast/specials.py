"""Roast's special mallows: when one may be used, and what it does."""

from typing import Final

from mypy_extensions import i64

from fireside.core.log import DISCARDS, FACE_UP, NOBODY, hand
from fireside.games.roast import happenings as event
from fireside.games.roast.campfire import Campfire
from fireside.games.roast.rules import NONE, Effects, RoastMove

# What stands in the way of a use.
NOTHING: Final = 0
ALREADY_GUARDED: Final = 1
NOT_IN_DISCARDS: Final = 2
NOT_A_RIVAL: Final = 3
RIVAL_GUARDED: Final = 4
EMPTY_HAND: Final = 5
EMPTY_STICK: Final = 6
JUST_PUT_ON: Final = 7
TOO_COOL: Final = 8
OWN_STICK_NOT_READY: Final = 9


def obstacle(table: Campfire, move: RoastMove) -> i64:
    """Why the player whose turn it is could not make this use, supposing they held the card."""
    effects, user = table.rules.effects[move.special], table.turn
    if effects.guard and table.guarded(user):
        return ALREADY_GUARDED
    if effects.scrounge and table.cards.count(DISCARDS, move.food) == 0:
        return NOT_IN_DISCARDS
    if move.seat == NOBODY:
        return NOTHING
    if move.seat == user:
        if effects.rivals_only:
            return NOT_A_RIVAL
    elif table.guarded(move.seat):
        return RIVAL_GUARDED
    if effects.steal and table.cards.sizes[hand(move.seat)] == 0:
        return EMPTY_HAND
    if move.stick == NONE:
        return NOTHING
    stick = table.stick(move.seat, move.stick)
    if table.loads[stick] == NONE:
        return EMPTY_STICK
    if effects.cool and table.levels[stick] < 2:
        return TOO_COOL
    if (effects.heat or effects.trade) and table.levels[stick] < 1:
        return JUST_PUT_ON
    if effects.trade and table.levels[table.stick(user, move.own)] < 1:
        return OWN_STICK_NOT_READY
    return NOTHING


def use(table: Campfire, move: RoastMove) -> i64:
    """Use a special mallow, and return the actions that it gains."""
    effects, user = table.rules.effects[move.special], table.turn
    table.tell(event.USED, user)
    table.show(move.special, hand(user), DISCARDS)
    if effects.steal:
        _steal(table, move.seat, effects.steal)
    if effects.targets_stick:
        _meddle(table, effects, table.stick(move.seat, move.stick), move.own)
    if effects.scrounge:
        table.tell(event.SCROUNGED, user)
        for _ in range(min(effects.scrounge, table.cards.count(DISCARDS, move.food))):
            table.show(move.food, DISCARDS, hand(user))
    if effects.actions:
        table.tell(event.GAINED_ACTIONS, user, effects.actions)
    if effects.guard:
        table.tell(event.GUARDED, user)
        table.guards |= 1 << user
    return effects.actions


def _steal(table: Campfire, victim: i64, amount: i64) -> None:
    cards = table.cards
    table.tell(event.STOLE, table.turn, victim)
    for _ in range(min(amount, cards.sizes[hand(victim)])):
        card = cards.nth(hand(victim), table.chance.below(cards.sizes[hand(victim)]))
        table.slip(card, hand(victim), hand(table.turn))


def _meddle(table: Campfire, effects: Effects, stick: i64, own: i64) -> None:
    """Effects on a stick stop once nothing is left on it."""
    if effects.heat:
        table.heat(stick, effects.heat, event.HEATED)
    if effects.cool:
        table.levels[stick] = max(1, table.levels[stick] - effects.cool)
        table.tell(event.COOLED, table.turn, stick, table.levels[stick])
    if effects.knock and table.loads[stick] != NONE:
        table.tell(event.KNOCKED, table.turn, stick)
        for _ in range(min(effects.knock, table.mallows(stick))):
            load = table.rules.plays[table.loads[stick]]
            table.show(load.cards[len(load.cards) - 1], FACE_UP, DISCARDS)
            table.loads[stick] = load.shorter
        if table.loads[stick] == NONE:
            table.levels[stick] = 0
    if effects.trade and table.loads[stick] != NONE:
        table.tell(event.TRADED, table.turn, stick, own)
        mine, loads, levels = table.stick(table.turn, own), table.loads, table.levels
        loads[mine], loads[stick] = loads[stick], loads[mine]
        levels[mine], levels[stick] = levels[stick], levels[mine]
