"""The JSON that screens draw Roast from."""

from typing import Literal, NotRequired, TypedDict


class StickView(TypedDict):
    cards: list[str]
    level: int
    points: int
    about_to_burn: bool


class RoastView(TypedDict):
    sticks: list[list[StickView | None]]
    scores: list[int]
    guarded: list[int]
    fires: int
    phase: Literal["act", "feed", "over"]
    actions_left: int
    bears: int
    fires_to_end: int
    # On a Long night, no fire card comes until the deck is down to this many.
    fire_depth: int | None
    # By seat, the actions that will be lost next turn, while any will.
    stalled: NotRequired[list[int]]
    # With `finish_round`, the seat that ends each round. The last round is the one after that in
    # which the fire goes out.
    last_seat: NotRequired[int]
    in_last_round: NotRequired[bool]


class CardLegend(TypedDict):
    name: str
    kind: Literal["mallow", "special", "food", "event"]
    text: str
    effects: dict[str, int | bool]
    copies: int
    picture: NotRequired[str]
    flavour: NotRequired[str]


class SettingsLegend(TypedDict):
    hand_size: int
    actions: int
    sticks: int
    stick_capacity: int
    swap_limit: int
    burn_level: int
    long_night: bool
    idle_rounds: int
    fires_to_end: dict[str, int]
    packs: dict[str, int]
    # Classic rules leave these out unless they are changed.
    preset: NotRequired[str]
    title: NotRequired[str]
    bears_demand: NotRequired[dict[str, int]]
    finish_round: NotRequired[bool]


class RoastLegend(TypedDict):
    cards: dict[str, CardLegend]
    settings: SettingsLegend
    # By mallows, and then by level.
    smore_points: list[list[int]]


class SpecialGuide(TypedDict):
    """Why a card cannot be used, or else how. A pick is "seat 1", "stick 1b" or "card gram"."""

    refusal: str | None
    # Each legal use, with its picks in order.
    uses: NotRequired[dict[str, list[str]]]
    # For each step, why other picks are refused.
    refusals: NotRequired[list[dict[str, str]]]


class RoastMoveDetails(TypedDict):
    """A move as data. It is the same whichever seat makes it."""

    verb: str
    # The cards that are roasted, swapped or used.
    cards: list[str]
    # The letter of the player's own stick, if the move names one. That pick comes first.
    own_stick: NotRequired[str]
    picks: NotRequired[list[str]]


class RoastGuide(TypedDict):
    refusals: dict[str, str]
    specials: dict[str, SpecialGuide]
    # By move, the letters of the sticks that it would waste.
    burns: dict[str, list[str]]
    # The actions that would end the turn, and so could not be undone, though they reveal nothing.
    last_actions: list[str]
    # Each legal roast, with its cards.
    roasts: dict[str, list[str]]
