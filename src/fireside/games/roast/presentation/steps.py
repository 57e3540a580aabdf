"""Roast's moves in a hint's words: the later steps of its plan, and the other choice."""

from fireside.core.i18n import tr, trn, trn_noop
from fireside.core.play.places import NO_CARD, hand
from fireside.core.presentation.narration import tallied
from fireside.games.roast.bot.due_sticks import is_due
from fireside.games.roast.components.sticks import NO_STICK
from fireside.games.roast.play.moves import (
    END,
    FEED_FOOD,
    FEED_STICK,
    ROAST,
    SMORE,
    SWAP,
    USE,
    RoastMove,
)
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.facts import left_to_do
from fireside.hooks.reasons import (
    NOTHING,
    Gesture,
    worded,
)

_SMORE = trn_noop("Then make a s'more for {count} point.", "Then make a s'more for {count} points.")
MUST_SCORE = trn_noop(
    "Then make a s'more before you lose your {count}-point stick.",
    "Then make a s'more before you lose your {count}-point stick.",
)
MUST_FIND = trn_noop(
    "If you get the food, make a s'more before you lose your {count}-point stick.",
    "If you get the food, make a s'more before you lose your {count}-point stick.",
)


def other_choice(state: RoastState, gesture: Gesture, advised: Gesture) -> str:
    move, ours = state.moves.all[gesture[0]], state.moves.all[advised[0]]
    cards, count = tallied(state.rules.name_of(card) for card in move.cards), len(move.cards)
    is_alike = move.verb == ours.verb
    if move.verb == END:
        # Translators: A hint names the move that it did not advise. What follows is about it.
        return tr("The other choice is to end your turn.")
    if move.verb == SMORE and is_alike:
        return tr("The other choice is to make a s'more from another stick.")
    if move.verb == SMORE:
        return tr("The other choice is to make a s'more now.")
    if move.verb == FEED_STICK and is_alike:
        return tr("The other choice is to give the bears another stick.")
    if move.verb == FEED_STICK:
        return tr("The other choice is to give the bears a stick.")
    if move.verb == FEED_FOOD:
        return tr("The other choice is to give the bears {cards}.", cards=cards)
    if move.verb == ROAST and is_alike:
        return tr("The other choice is to roast {cards}.", cards=cards)
    if move.verb == ROAST:
        return trn(
            "The other choice is to roast {count} mallow.",
            "The other choice is to roast {count} mallows.",
            count,
        )
    if move.verb == SWAP and is_alike:
        return tr("The other choice is to swap {cards}.", cards=cards)
    if move.verb == SWAP:
        return trn(
            "The other choice is to swap {count} card.",
            "The other choice is to swap {count} cards.",
            count,
        )
    if is_alike and move.cards[0] == ours.cards[0]:
        return tr("The other choice is to use {card} in another way.", card=cards)
    return tr("The other choice is to use {card}.", card=cards)


def next_step(state: RoastState, gesture: Gesture) -> list[str]:
    move = state.moves.all[gesture[0]]
    cards = tallied(state.rules.name_of(card) for card in move.cards)
    if move.verb == SMORE:
        stick = state.rules.stick(state.turn, move.target.own)
        said = [worded(MUST_SCORE if is_due(state, stick) else _SMORE, state.points_on(stick))]
    elif move.verb == ROAST:
        # Translators: A later step of a hint's plan, as are the other sentences that begin "Then".
        said = [tr("Then roast {cards}.", cards=cards)]
    elif move.verb == SWAP:
        said = [tr("Then swap {cards}.", cards=cards)]
    elif move.verb == USE:
        said = [_use_next(state, move, cards), unless_blocked(state, gesture)]
    else:
        said = [tr("Then end your turn.")]
    if points := left_to_do(state, move).get(("must_find", NOTHING)):
        said.append(worded(MUST_FIND, points))
    return said


def _use_next(state: RoastState, use: RoastMove, card: str) -> str:
    if use.target.food != NO_CARD:
        food = state.rules.name_of(use.target.food)
        # Translators: {food} is Chocolate or Gram, which {card} takes from the discards.
        return tr("Then use {card} to fetch {food}.", card=card, food=food)
    if use.target.stick == NO_STICK:
        return tr("Then use {card}.", card=card)
    points = state.points_on(use.target.stick)
    if use.special.gives_a_stick:
        return trn(
            "Then use {card} to trade your {own}-point stick for a rival's {count}-point stick.",
            "Then use {card} to trade your {own}-point stick for a rival's {count}-point stick.",
            points,
            card=card,
            own=state.points_on(state.rules.stick(state.turn, use.target.own)),
        )
    if use.target.seat == state.turn:
        return trn(
            "Then use {card} on your {count}-point stick.",
            "Then use {card} on your {count}-point stick.",
            points,
            card=card,
        )
    return trn(
        "Then use {card} on a rival's {count}-point stick.",
        "Then use {card} on a rival's {count}-point stick.",
        points,
        card=card,
    )


def unless_blocked(state: RoastState, gesture: Gesture) -> str:
    move = state.moves.all[gesture[0]]
    may_fail = (
        move.verb == USE
        and move.special.may_be_blocked(state, move.target)
        and state.cards.sizes[hand(move.target.seat)] > 0
    )
    # Translators: "It" is the special card that a hint advises using.
    return tr("It works only if nobody blocks it.") if may_fail else ""
