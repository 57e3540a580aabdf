"""What the workshop's page sends, as models, and what it is sent."""

from typing import Annotated, Any, Literal, TypedDict

from pydantic import Field

from fireside.core.input.validation import Strict

# These are far past what a deck allows, so that a draft can hold a mistake until it is mended.
MAX_ROWS = 200
MAX_TEXT = 1_000
MAX_EFFECTS = 30
# A test's games, and the moves after which one is taken never to end.
MAX_GAMES = 2_000
MAX_MOVES = 3_000

Text = Annotated[str, Field(max_length=MAX_TEXT)]


class DraftEffect(Strict):
    key: Text
    amount: Text


class DraftCard(Strict):
    # Its key in a rules file. Without one, it gets one from its name.
    key: Text
    name: Text
    count: Text
    extra: Text
    effects: Annotated[list[DraftEffect], Field(max_length=MAX_EFFECTS)]
    picture: Text
    flavour: Text


class Draft(Strict):
    """A deck as it was typed, mistakes included."""

    title: Text
    # By dotted key.
    numbers: Annotated[dict[str, Text], Field(max_length=MAX_ROWS)]
    house_rules: Annotated[dict[str, bool], Field(max_length=MAX_ROWS)]
    cards: Annotated[list[DraftCard], Field(max_length=2 * MAX_ROWS)]


class DraftToCheck(Strict):
    draft: Draft
    players: int


Amount = Annotated[int, Field(ge=0, le=10**6)]


class Progress(Strict):
    """A test so far. The page only hands it back, so nothing is stored between batches."""

    games: Annotated[int, Field(ge=0, le=MAX_GAMES)]
    seconds: Annotated[float, Field(ge=0)]
    # The moves of the game that the last batch left unfinished.
    moves: Annotated[list[Amount], Field(max_length=MAX_MOVES)]
    # For each measure, pairs of an amount and the number of games that had it.
    seen: dict[str, list[Annotated[list[Amount], Field(min_length=2, max_length=2)]]]


class BatchToPlay(Strict):
    rules: dict[str, Any]
    players: int
    progress: Progress | None = None
    # Judge the games so far, and play no more.
    stop: bool = False


class NumberField(TypedDict):
    key: str
    label: str
    least: int
    most: int
    # How many numbers it may list, or None if it takes just one.
    length: int | None


class NumberGroup(TypedDict):
    title: str
    note: str
    fields: list[NumberField]


class EffectChoice(TypedDict):
    key: str
    name: str
    about: str
    # None for one that takes no amount.
    most: int | None


class CardForm(TypedDict):
    # The keys of the cards that every deck has, and their usual names.
    fixed: list[str]
    fixed_names: dict[str, str]
    most_specials: int
    most_copies: int
    longest_flavour: int
    pictures: list[str]
    picture_names: dict[str, str]
    effects: list[EffectChoice]


class DeckStart(TypedDict):
    title: str
    draft: Draft


class DeckForm(TypedDict):
    starts: list[DeckStart]
    longest_name: int
    groups: list[NumberGroup]
    cards: CardForm | None


class Fault(TypedDict):
    # A card's place in the draft, with its field. With no card, "title", a number's key or "".
    card: int | None
    field: str
    message: str


class CheckedDraft(TypedDict):
    # What a table takes, or None while there are faults.
    rules: dict[str, Any] | None
    faults: list[Fault]
    # Why it cannot be dealt to some numbers of players, by that number.
    undealt: dict[str, str]
    # The cards as they would be drawn, with whatever is at fault left out.
    legend: dict[str, Any]
    # Each of the draft's cards' key in the legend.
    keys: list[str]


class NotedDraft(Draft):
    """What a rules file gives if there is something to say of how it was read."""

    notes: list[str]


class CardsRead(TypedDict):
    cards: list[DraftCard]
    # The rows that need mending or checking, and whatever was left out.
    notes: list[str]


class DeckFile(TypedDict):
    name: str
    text: str


class DeckFinding(TypedDict):
    verdict: Literal["broken", "unsure", "fine"]
    title: str
    text: str


class DeckReport(TypedDict):
    summary: str
    findings: list[DeckFinding]
    note: str


class Batch(TypedDict):
    progress: Progress
    # How much of the test is done, from 0 to 1.
    done: float
    # Only the last batch has one.
    report: DeckReport | None
