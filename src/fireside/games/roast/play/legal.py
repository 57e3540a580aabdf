"""When each of Roast's moves may be made."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec

from fireside.core.play.moves import Obstacle
from fireside.core.play.places import NO_CARD, Card, hand
from fireside.core.play.vectors import Numbers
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

BEARS_WAITING: Final = Obstacle("the bears must be fed first")
NO_BEARS: Final = Obstacle("no bears are waiting to be fed")
NOT_HELD: Final = Obstacle("you hold {too_few}")
OWN_STICK_EMPTY: Final = Obstacle("your stick {letter} is empty", "that stick is empty")
TOO_SOON: Final = Obstacle("those mallows need a turn on the fire first")
NO_FIXINGS: Final = Obstacle("a s'more needs {fixings}, and you hold {too_few}")
NO_EMPTY_STICK: Final = Obstacle("you have no empty stick, and a loaded one takes no more")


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
    spare = camp.cards.counts_at(hand(camp.to_act))
    for card in cards:
        if spare[card] == 0:
            return False
        spare[card] -= 1
    return True


# --- The same, for all moves at once ---


def add_legal(camp: Campfire, moves: RoastMoves, legal: Numbers) -> None:
    if camp.bears_waiting:
        for feed in moves.food_feeds + moves.stick_feeds:
            if _feed_obstacle(camp, feed) is None:
                legal.add(feed.index)
        return
    for smore in moves.smores:
        if _smore_obstacle(camp, smore) is None:
            legal.add(smore.index)
    held = camp.cards.sorted_at(hand(camp.turn))
    if _may_roast(camp):
        camp.rules.loads.add_within(held, moves.first_roast, legal)
    add_uses(camp, moves, held, legal)
    moves.swaps.add_within(held, moves.first_swap, legal)
    legal.add(END)


def add_uses(camp: Campfire, moves: RoastMoves, held: vec[Card], legal: Numbers) -> None:
    """`held` is the hand, in order."""
    previous = NO_CARD
    for card in held:
        if card != previous:
            previous = card
            for use in moves.uses[card]:
                if use.special.allows(camp, use.target):
                    legal.add(use.index)
