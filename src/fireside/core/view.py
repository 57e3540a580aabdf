"""The part of a view that every game shares. A game adds its own fields to it."""

from typing import TypedDict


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
