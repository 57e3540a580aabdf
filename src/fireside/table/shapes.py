"""The shape of what a table's socket carries.

docs/programmers/protocol.md says when, and what it means.
"""

from collections.abc import Mapping
from typing import Literal, NotRequired, TypeAlias, TypedDict

from fireside.core.presentation.narration import Run, SentenceParts
from fireside.core.presentation.news import Occasion, Weight
from fireside.core.presentation.view import View

# Each game gives these shapes of its own.
Legend: TypeAlias = Mapping[str, object]
Guide: TypeAlias = Mapping[str, object]
# By notation, the moves that a message names, as data. The page never reads notation.
MoveDetails: TypeAlias = Mapping[str, Mapping[str, object]]

Status: TypeAlias = Literal["waiting", "playing", "over"]
# Help that a seat had. `resumed` is a game carried on from a file or a replay, and `practice`
# a fixed deal played again.
Mark: TypeAlias = Literal["hints", "undo", "bot", "resumed", "practice"]
RefusalCode: TypeAlias = Literal[
    "invalid",
    "illegal",
    "forbidden",
    "missing",
    "stale",
    "too_large",
    "limit",
    "damaged",
    "unavailable",
]
NoticeCode: TypeAlias = Literal["timeout", "undo", "room"] | RefusalCode
# What may be asked for in a room. `live/permissions.py` says who may ask for each.
Action: TypeAlias = Literal[
    "join",
    "sit",
    "say",
    "react",
    "first",
    "arrange",
    "options",
    "start",
    "rematch",
    "deal",
    "next",
    "close",
    "download",
    "take_over",
]
PersonAction: TypeAlias = Literal[
    "rename",
    "sit_out",
    "free_seat",
    "stand_in",
    "take_back",
    "order",
    "transfer",
    "remove",
    "knock",
    "undo_claim",
    "accept_claim",
]
KnockAction: TypeAlias = Literal["let_in", "turn_away"]


# A game, as one seat sees it.


Mood: TypeAlias = Literal["pleased", "dismayed", "cross"]


class CamperReaction(TypedDict):
    seat: int
    mood: Mood
    text: str | None


class NarratedEvent(TypedDict):
    """Each kind of event adds its own details to these fields."""

    kind: str
    move: int
    seat: int | None
    cards: list[str | None]
    text: str | None
    # `text` without the cards that only this seat saw, in an update's `events`.
    public_text: NotRequired[str | None]
    parts: SentenceParts | None
    # For a recap: `text` as it reads under its player's name, and open for a list of cards.
    brief: NotRequired[str]
    run: NotRequired[Run]
    # Its `News`, if it has a `text`. With no `weight`, it is an ordinary play.
    weight: NotRequired[Weight]
    follows: NotRequired[bool]
    target: NotRequired[int]
    occasion: NotRequired[Occasion]
    # Only in an update's `events`, so that nobody is shown one twice.
    reactions: NotRequired[list[CamperReaction]]


class Position(TypedDict):
    """The part of a position that every game has. Each adds its own fields to these."""

    players: int
    turn: int
    idle_turns: int
    deck: list[str]
    discards: list[str]
    hands: list[list[str]]


# A table.


class HouseRuleInForce(TypedDict):
    key: str
    label: str
    explanation: str
    on: bool


class ChangedSetting(TypedDict):
    key: str
    value: bool | int | float | str | None


class SettingsSummary(TypedDict):
    preset: str
    # What a rules file calls itself, or else the preset's title.
    rules_title: str
    house_rules: list[HouseRuleInForce]
    custom_rules: bool
    changed: list[ChangedSetting]


class SeatDescription(TypedDict):
    name: str | None
    # Null for a bot, and for a person who has chosen none.
    face: str | None
    bot: str | None
    # Null for a person, a stand-in and a plain bot.
    camper: str | None
    person: bool
    connected: bool


class Invite(TypedDict):
    url: str
    local_only: bool
    lasting: bool


class ScoreToBeat(TypedDict):
    name: str
    score: int
    marks: list[Mark]


class FixedDeal(TypedDict):
    seat: int
    day: str | None
    target: ScoreToBeat | None
    practice: bool


class FinalScore(ScoreToBeat):
    won: bool
    bot: str | None
    camper: str | None


class Outcome(TypedDict):
    """How a game came out."""

    game: str
    # The same wherever this deal is played. Null for a game that belongs in no record.
    deal: str | None
    day: str | None
    # Null for a deck that has been changed by more than its house rules.
    preset: str | None
    began: float
    ended: float
    players: list[FinalScore]


class Rival(TypedDict):
    bot: str
    camper: str | None


class StopDescription(TypedDict):
    """A stop on the trail."""

    key: str
    # Counted from 1.
    number: int
    title: str
    twist: str
    # What it teaches.
    tip: str
    rivals: list[Rival]
    # One for each star.
    goals: list[str]
    # The key of the stop after it.
    next: str | None


class StopOutcome(TypedDict):
    # False if a bot made any of the person's moves. It is then not won either.
    counts: bool
    won: bool
    # For each goal, the number that the person reached.
    reached: list[int]
    # The goals that were met, counted from 0. With a win, each is a star.
    met: list[int]


class TableStop(StopDescription):
    outcome: StopOutcome | None


class TableDescription(SettingsSummary):
    id: str
    code: str
    # Shows the finished game, and leads nobody to the room.
    replay: str
    game: str
    title: str
    status: Status
    seats: list[SeatDescription]
    first: int | None
    first_player_question: str | None
    hints: bool
    clock: int | None
    # The seat to act has kept the others waiting for longer than `patience_seconds`.
    overdue: bool
    spectators: int
    stopped: bool
    damaged: bool
    rematch: str | None
    invite: Invite
    fixed: FixedDeal | None
    stop: TableStop | None
    outcome: Outcome | None


class You(TypedDict):
    seats: list[int]
    seat: int | None
    host: bool


# A room.


class LoanDescription(TypedDict):
    """How a device came by someone's place without proof."""

    # Who vouched for it. Null for the server's owner.
    by: str | None
    at: float
    # Whether the server's owner stands behind it.
    trusted: bool


class PersonDescription(TypedDict):
    id: str
    name: str
    face: str | None
    seat: int | None
    host: bool
    connected: bool
    away: bool
    sits_out: bool
    loan: LoanDescription | None


class KnockDescription(TypedDict):
    id: str
    kind: Literal["claim", "take_over", "return"]
    person: str
    name: str
    seat: int | None
    # Shown at both ends, so that whoever answers can ask which device is really their friend's.
    check: str


class RoomDescription(TypedDict):
    id: str
    code: str
    invite: Invite
    number: int
    closed: bool
    slow: bool
    people: list[PersonDescription]
    queue: list[str]
    next: list[str]
    knocks: list[KnockDescription]
    # Who would be the host, were the host to leave.
    heir: str | None


class PastPlace(TypedDict):
    """A device's person who is no longer in `people`, or whom another device now plays."""

    id: str
    name: str
    loan: LoanDescription | None
    removed: bool


class Member(TypedDict):
    """What a device is to a room."""

    people: list[str]
    owner: bool
    knock: str | None
    lost: list[str]
    removed: bool
    past: list[PastPlace]
    server_owner: bool
    may: list[Action]
    # By the id of a person or a knock.
    may_for: dict[str, list[PersonAction | KnockAction]]


class NewsDescription(TypedDict):
    kind: str
    values: dict[str, str | int]


class ChatLine(TypedDict):
    number: int
    at: float
    person: str | None
    name: str | None
    text: str
    # What `text` was worded from, in a line that the room itself wrote.
    news: NewsDescription | None


class Standing(TypedDict):
    name: str
    face: str | None
    bot: bool
    camper: str | None
    person: str | None
    left: bool
    played: int
    won: int
    # The wins in which a bot made some of their moves.
    won_with_bot: int


class Score(TypedDict):
    name: str
    score: int
    won: bool
    marks: list[Mark]


class PlayedGame(TypedDict):
    id: str
    replay: str
    game: str
    title: str
    ended: float
    scores: list[Score]


class Tally(TypedDict):
    played: int
    played_this_evening: int
    evening: list[Standing]
    all_time: list[Standing]
    games: list[PlayedGame]


# Messages on a socket.


class OrderOption(TypedDict):
    key: str
    label: str
    explanation: str


class YourOrders(TypedDict):
    """What a seat may have done for it when it is called on out of its turn, in a slow game."""

    title: str
    options: list[OrderOption]
    chosen: str
    # The moves that its orders have made, numbered as an event's `move` is.
    played: list[int]


class UpdateBody(TypedDict):
    """The part of an update that is made afresh for each seat."""

    guide: Guide | None
    top_discard: str | None
    can_undo: bool
    clock: int | None
    events: list[NarratedEvent]
    log: NotRequired[list[NarratedEvent]]
    legend: NotRequired[Legend]
    revealed: NotRequired[Position]
    move_details: NotRequired[MoveDetails]
    orders: NotRequired[YourOrders]


class Update(UpdateBody):
    type: Literal["state"]
    step: int
    view: View | None
    table: NotRequired[TableDescription]
    you: NotRequired[You]
    room: NotRequired[RoomDescription]
    member: NotRequired[Member]
    chat: NotRequired[list[ChatLine]]


class Ok(TypedDict):
    """A request's `Answer`, if it has one, adds its fields to these."""

    type: Literal["ok"]
    id: str


class Advice(TypedDict):
    # One whole gesture, and its first move.
    moves: list[str]
    move: str
    reason: str
    # The same, in two: what is said of this gesture, and then of the other.
    reason_parts: list[str]
    # The gesture that the reason compares it with, and its first move.
    other_moves: list[str]
    move_details: MoveDetails
    other: str | None


class Hint(Advice):
    step: int


class Transfer(TypedDict):
    url: str
    qr: str


class Rematch(TypedDict):
    table: str


Answer: TypeAlias = Hint | Transfer | Rematch


class Refusal(TypedDict):
    """Also the body of an HTTP error."""

    code: RefusalCode
    message: str


class RefusedRequest(Refusal):
    type: Literal["refused"]
    id: str | None


class Reaction(TypedDict):
    type: Literal["reaction"]
    seat: int
    name: str


class Notice(TypedDict):
    type: Literal["notice"]
    code: NoticeCode
    message: str


class Pong(TypedDict):
    type: Literal["pong"]
    step: int


Message: TypeAlias = Update | Ok | RefusedRequest | Reaction | Notice | Pong
