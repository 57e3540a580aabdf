"""What an effect is. A subclass is the one home of its rule, its words and its worth to a bot."""

from __future__ import annotations

from abc import abstractmethod
from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.event_kinds import EventKind
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import NO_CARD, NOBODY, Card, Seat
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import NO_LETTER, NO_STICK, Letter, Stick

# How far a use gets before something stops it.
AT_THE_USER: Final = 0
AT_THE_FOOD: Final = 1
AT_THE_SEAT: Final = 2
AT_THE_GUARD: Final = 3
AT_THE_HAND: Final = 4
AT_THE_STICK: Final = 5
AT_THE_LEVEL: Final = 6
AT_THE_USERS_STICK: Final = 7


class UseObstacle(Obstacle):
    """An obstacle to a use. Its sentences may name the {special} and the {food}."""

    def __init__(self, stage: i64, sentence: str, everywhere: str | None = None) -> None:
        super().__init__(sentence)
        self.stage = stage
        # What to say of a card that has no target, when this is the nearest that any use came.
        self.everywhere = Obstacle(everywhere or sentence)


NOT_READY: Final = UseObstacle(
    AT_THE_LEVEL, "{special} needs a stick that has had a turn on the fire"
)


class Target:
    """What a move picks. A card's effects share one."""

    def __init__(
        self,
        own: Letter = NO_LETTER,
        seat: Seat = NOBODY,
        stick: Stick = NO_STICK,
        food: Card = NO_CARD,
    ) -> None:
        # One of the mover's sticks; any seat, and one of that seat's sticks; a chocolate or a gram.
        self.own = own
        self.seat = seat
        self.stick = stick
        self.food = food


class Valuation:
    """What things are worth to a bot, in points. Effects price themselves by it."""

    def __init__(self) -> None:
        # Its sticks that are to be scored this turn, and the urgency of each.
        self.due: i64 = 0
        self.rush = 0.0
        # The weight of a change to a stick of its own.
        self.own_stick = 0.0
        # An unseen card from the deck.
        self.fresh_card = 0.0
        # By the number of an effect.
        self.use_weights = vec[float]()

    @abstractmethod
    def worth_with(self, camp: Campfire, stick: Stick, mallows: i64, level: i64) -> float:
        """A stick, were it cut down to so many mallows and brought to that level."""

    def stick_worth(self, camp: Campfire, stick: Stick) -> float:
        return self.worth_with(camp, stick, camp.mallows_on(stick), camp.levels[stick])

    @abstractmethod
    def food_worth(self, held: i64, can_score: bool) -> float:
        """One more chocolate or gram, to a hand that holds so many of it."""


class Effect:
    # Its key in a rules file, which gives it an amount or, for a switch, true.
    key: ClassVar[str]
    is_switch: ClassVar[bool] = False
    # What a use must pick.
    picks_own_stick: ClassVar[bool] = False
    picks_seat: ClassVar[bool] = False
    picks_food: ClassVar[bool] = False
    rivals_only: ClassVar[bool] = False
    # Whether it shows the user something that was hidden.
    reveals: ClassVar[bool] = False
    # What it announces, unless the game's own events say it all.
    event: ClassVar[EventKind | None] = None
    # Medium's weights: `hold_KEY` for each unit of it in hand, and `use_KEY` for `gain`.
    hold_weight: ClassVar[float]
    use_weight: ClassVar[float] = 1.0

    def __init__(self, amount: i64 = 1, number: i64 = 0) -> None:
        self.amount = amount
        # Its place among all effects.
        self.number = number
        # The name of its weight in hand, when the search judges a state.
        self.term_name = f"outlook_held_{self.key}"

    # --- Its rule ---

    def clash(self, keys: list[str]) -> str | None:
        """Why it cannot share a card with effects that have these keys."""
        return None

    def obstacle(self, camp: Campfire, target: Target) -> UseObstacle | None:
        """`Special` sees to it that the target is within reach."""
        return None

    @abstractmethod
    def apply(self, camp: Campfire, target: Target) -> None: ...

    def actions_gained(self) -> i64:
        return 0

    # --- Its words ---

    @abstractmethod
    def text(self, rules: RoastRules, stick: str) -> str:
        """The sentence on the card. `stick` is what to call the one that is picked."""

    def narrate(self, event: Event, voice: Voice, cards: str, stick: str) -> Sentence | None:
        """Its event as a sentence, given the event's cards and stick in words."""
        return None

    # --- Its worth ---

    @abstractmethod
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        """What a use is worth. `spite` is the weight of a loss to the seat that is picked."""


class PassiveEffect(Effect):
    """One that works without being used."""

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        pass

    @override
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        return 0.0


class StickEffect(Effect):
    """One that changes the stick that is picked. A card's are weighed and explained together."""

    picks_seat: ClassVar[bool] = True

    @override
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        """Nothing besides the change to the stick, which `Special` weighs."""
        return 0.0

    def level_after(self, level: i64) -> i64:
        return level

    def mallows_after(self, mallows: i64) -> i64:
        return mallows

    def matters(self, mallows_left: i64) -> bool:
        """The last of a card's stick effects that matters speaks for them all."""
        return True

    def windfall(self, camp: Campfire, target: Target, values: Valuation, worth: float) -> float:
        """What the user gains, given what the rival's stick would then be worth as their own."""
        return 0.0

    def rivals_worth(
        self, camp: Campfire, target: Target, values: Valuation, worth: float
    ) -> float:
        """What the rival is left with, given what their stick is then worth."""
        return worth
