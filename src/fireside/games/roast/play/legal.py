"""When each of Roast's moves may be made."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.i18n import tr_noop
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import NO_CARD, Card, hand
from fireside.core.play.vectors import Numbers, lowest_bit
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.sticks import NO_STICK
from fireside.games.roast.play.moves import (
    END,
    FEED_FOOD,
    FEED_STICK,
    ROAST,
    SMORE,
    USE,
    RoastMove,
    RoastMoves,
)

BEARS_WAITING: Final = Obstacle(tr_noop("the bears must be fed first"))
NO_BEARS: Final = Obstacle(tr_noop("no bears are waiting to be fed"))
# Translators: {missing} is a list such as "one Gram card and Mallow ×2".
NOT_HELD: Final = Obstacle(tr_noop("you are short of {missing}"))
OWN_STICK_EMPTY: Final = Obstacle("your stick {letter} is empty", tr_noop("that stick is empty"))
TOO_SOON: Final = Obstacle(tr_noop("those mallows need a turn on the fire first"))
NO_FIXINGS: Final = Obstacle(
    tr_noop(
        "a s'more needs one {chocolate} card and one {gram} card, and you are short of {missing}"
    )
)
NO_EMPTY_STICK: Final = Obstacle(tr_noop("mallows go only on an empty stick, and you have none"))


def obstacle(camp: Campfire, move: RoastMove) -> Obstacle | None:
    verb = move.verb
    if verb in (FEED_FOOD, FEED_STICK):
        return _feed_obstacle(camp, move) if camp.bears_waiting else NO_BEARS
    if camp.bears_waiting:
        return BEARS_WAITING
    if verb == SMORE:
        return _smore_obstacle(camp, move)
    if verb == ROAST and not _may_roast(camp):
        return NO_EMPTY_STICK
    if not _holds_all(camp, move.cards):
        return NOT_HELD
    return move.special.obstacle(camp, move.target) if verb == USE else None


def _feed_obstacle(camp: Campfire, feed: RoastMove) -> Obstacle | None:
    """The bears take one of their meals, or everything on one stick."""
    if feed.verb == FEED_FOOD:
        return None if _holds_all(camp, feed.cards) else NOT_HELD
    stick = camp.rules.stick(camp.to_act, feed.target.own)
    return None if camp.is_loaded(stick) else OWN_STICK_EMPTY


def _smore_obstacle(camp: Campfire, smore: RoastMove) -> Obstacle | None:
    """A s'more takes a stick that has had a turn on the fire, a chocolate and a gram."""
    stick = camp.rules.stick(camp.turn, smore.target.own)
    if not camp.is_ready(stick):
        return TOO_SOON if camp.is_loaded(stick) else OWN_STICK_EMPTY
    return None if camp.fixings(camp.turn) else NO_FIXINGS


def _may_roast(camp: Campfire) -> bool:
    return camp.empty_stick(camp.turn) != NO_STICK


def _holds_all(camp: Campfire, cards: vec[Card]) -> bool:
    """The cards are in order, so copies lie together."""
    previous = NO_CARD
    copies: i64 = 0
    for card in cards:
        copies = copies + 1 if card == previous else 1
        previous = card
        if copies > camp.cards.count(hand(camp.to_act), card):
            return False
    return True


# --- The same, for all moves at once ---


def add_legal(camp: Campfire, moves: RoastMoves, legal: Numbers) -> None:
    if camp.bears_waiting:
        for feed in moves.feeds:
            if _feed_obstacle(camp, feed) is None:
                legal.add(feed.index)
        return
    if camp.fixings(camp.turn):
        for smore in moves.smores:
            if _smore_obstacle(camp, smore) is None:
                legal.add(smore.index)
    cards, place = camp.cards, hand(camp.turn)
    if _may_roast(camp):
        camp.rules.loads.add_within(cards, place, moves.first_roast, legal)
    usable = cards.bits_at(place) & moves.usable
    while usable:
        _add_uses_of(camp, moves, Card(lowest_bit(usable)), legal)
        usable &= usable - 1
    moves.swaps.add_within(cards, place, moves.first_swap, legal)
    legal.add(END)


def add_uses(camp: Campfire, moves: RoastMoves, held: vec[Card], legal: Numbers) -> None:
    """`held` is the hand, in order."""
    previous = NO_CARD
    for card in held:
        if card != previous:
            previous = card
            _add_uses_of(camp, moves, card, legal)


def _add_uses_of(camp: Campfire, moves: RoastMoves, card: Card, legal: Numbers) -> None:
    special = moves.specials[card]
    for use in moves.uses[card]:
        if special.allows(camp, use.target):
            legal.add(use.index)
