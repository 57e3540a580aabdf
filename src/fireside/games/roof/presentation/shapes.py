"""The JSON that screens draw The Roof is on Fire from."""

from typing import NotRequired, TypedDict

from fireside.games.roof.formats.position import TurnSoFar


class StackView(TypedDict):
    top: str | None
    height: int


class KeptView(TypedDict):
    cards: list[str]
    card_points: int
    set_points: dict[str, int]


class RoofView(TurnSoFar):
    house: dict[str, StackView]
    yard: dict[str, str]
    open_ring: int
    market: list[str]
    kept_sizes: list[int]
    # These two are None until the game is over, unless the piles are open.
    kept: list[KeptView] | None
    scores: list[int] | None


class CardLegend(TypedDict):
    symbol: str
    value: int
    copies: int


class SettingsLegend(TypedDict):
    card_values: list[int]
    tiles_per_symbol: int
    draws: int
    market_size: int
    market_limit: int
    mixed_draws: bool
    hand_limit: int
    line_discards: int
    chain_draws: int
    cross_gaps: bool
    smallest_deck: int
    idle_rounds: int
    three_bonus: int
    four_bonus: int
    # Left out unless they are set.
    title: NotRequired[str]
    open_piles: NotRequired[bool]


class RoofLegend(TypedDict):
    symbols: list[str]
    cards: dict[str, CardLegend]
    settings: SettingsLegend


class Payment(TypedDict):
    """The cards suggested for a line or for the hand limit, and what those kept are worth."""

    keep: list[str]
    discard: list[str]
    points: int


class LineGuide(Payment):
    move: str
    cells: list[str]
    # Whether it keeps nothing, but one of its carries is sure to allow a chain.
    sets_up_chain: bool


class RoofGuide(TypedDict):
    # By move for draws, and by cell for tiles.
    refusals: dict[str, str]
    # Each playable line, best first.
    lines: list[LineGuide]
    # The cards to give up now, if any must be.
    owed: Payment | None
    # For each House tile that may be carried, the spaces that it may go to.
    carries: dict[str, list[str]]
    # The carries that are sure to allow a chain, as moves.
    chain_carries: list[str]


class RoofMoveDetails(TypedDict):
    verb: str
    # What is kept, discarded or drawn from the market. A draw from the deck has none.
    card: NotRequired[str]
    # A line from end to end, or a carry's stack and then its space.
    cells: NotRequired[list[str]]


class RoofPosition(TypedDict):
    """What the page reads of a position. `saved` is the format's name for the kept cards."""

    saved: list[list[str]]
