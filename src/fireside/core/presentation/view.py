"""The part of a view that every game shares. A game adds its own fields to it."""

from typing import TypedDict

from fireside.core.i18n import tr
from fireside.core.move import Move
from fireside.core.play.places import DECK, DISCARDS, NOBODY, Seat, hand
from fireside.core.play.rules import Rules
from fireside.core.play.state import State


class EndingView(TypedDict):
    reason: str
    text: str


class PublicView(TypedDict):
    game: str
    players: int
    turn: int
    to_act: int | None
    over: bool
    ending: EndingView | None
    winners: list[int]
    idle_turns: int
    deck_size: int
    discards: list[str]
    hand_sizes: list[int]


class OwnView(TypedDict):
    """What differs from seat to seat. A spectator has no seat and no hand."""

    seat: int | None
    hand: list[str] | None
    legal_moves: list[str]


class View(PublicView, OwnView):
    pass


def public_view(game: str, rules: Rules, state: State) -> PublicView:
    ending, cards = state.ending, state.cards
    return {
        "game": game,
        "players": state.players,
        "turn": int(state.turn),
        "to_act": int(state.to_act) if ending is None else None,
        "over": ending is not None,
        "ending": None if ending is None else {"reason": ending.reason, "text": tr(ending.text)},
        "winners": state.winners(),
        "idle_turns": state.idle_turns,
        "deck_size": cards.sizes[DECK],
        "discards": cards.keys_at(DISCARDS, rules),
        "hand_sizes": [cards.sizes[hand(seat)] for seat in rules.seats],
    }


def own_view(rules: Rules, state: State, seat: Seat, legal: list[Move]) -> OwnView:
    return {
        "seat": None if seat == NOBODY else int(seat),
        "hand": None if seat == NOBODY else state.cards.keys_at(hand(seat), rules),
        "legal_moves": [move.text for move in legal],
    }
