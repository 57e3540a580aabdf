"""What an effect is. A subclass is the one home of its rule, its words and its worth to a bot.

Bots, hints and the workshop never ask which effect they have. They read its `traits`, its `hint`
and its methods, usually through the card's `Special`.
"""

from __future__ import annotations

from abc import abstractmethod
from typing import ClassVar, Final

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import tr_noop
from fireside.core.play.event_kinds import EventKind
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import NO_CARD, NOBODY, Card, Seat
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import NO_LETTER, NO_STICK, Letter, Stick

# The stages of checking a use, in order. A refused use is told the earliest stage that it fails.
AT_THE_USER: Final = 0
AT_THE_FOOD: Final = 1
AT_THE_SEAT: Final = 2
AT_THE_GUARD: Final = 3
AT_THE_HAND: Final = 4
AT_THE_STICK: Final = 5
AT_THE_LEVEL: Final = 6
AT_THE_USERS_STICK: Final = 7

# What an effect's sentence on a card must call its target. A card's effects share one, so the first
# to pick it says "any stick" or "a rival", and the rest refer back.
ANY_STICK: Final = 0
A_RIVAL: Final = 1
THAT_RIVAL: Final = 2
THAT_STICK: Final = 3


class UseObstacle(Obstacle):
    """Why a card cannot be used on a target. Sentences may name the {special} and the {food}."""

    def __init__(self, stage: i64, sentence: str, everywhere: str | None = None) -> None:
        super().__init__(sentence)
        self.stage = stage
        # What to say when the card has no legal target at all, and this stopped its nearest miss.
        self.everywhere = Obstacle(everywhere or sentence)


NOT_READY: Final = UseObstacle(
    AT_THE_LEVEL,
    # Translators: {special}, here and elsewhere, is the name of a special mallow.
    tr_noop("{special} needs a stick that has had a turn on the fire"),
)


def labelled_stick(event: Event, voice: Voice) -> str:
    """For a voice with labels: "your stick b"."""
    owner = event.details["owner"]
    whose = "your" if voice.is_you(owner) else f"{voice.name(owner)}’s"
    return f"{whose} stick {event.details['stick']}"


class Target:
    """What a move picks. A card's effects share one."""

    def __init__(
        self,
        own: Letter = NO_LETTER,
        seat: Seat = NOBODY,
        stick: Stick = NO_STICK,
        food: Card = NO_CARD,
    ) -> None:
        # `own` is a stick that the mover gives away. `stick` is one of `seat`'s, which may be the
        # mover's. `food` is the chocolate or the gram.
        self.own = own
        self.seat = seat
        self.stick = stick
        self.food = food


class Valuation:
    """What things are worth to a bot, in points. Effects price themselves by it."""

    def __init__(self) -> None:
        # How many of the bot's sticks should be scored this turn, and the extra worth of each.
        self.due: i64 = 0
        self.rush = 0.0
        # The weight of a change to a stick of its own.
        self.own_stick = 0.0
        # An unseen card from the deck.
        self.fresh_card = 0.0
        # The `use_KEY` weights, by `Effect.number`.
        self.use_weights = vec[float]()

    @abstractmethod
    def worth_with(self, camp: Campfire, stick: Stick, mallows: i64, level: i64) -> float:
        """A stick, were it cut down to so many mallows and brought to that level."""

    def stick_worth(self, camp: Campfire, stick: Stick) -> float:
        return self.worth_with(camp, stick, camp.mallows_on(stick), camp.levels[stick])

    @abstractmethod
    def food_worth(self, held: i64, can_score: bool) -> float:
        """One more chocolate or gram, to a hand that holds so many of it."""


class Traits:
    """What bots, undo and the workshop must know of an effect. None has a default, on purpose."""

    def __init__(
        self, *, reveals: bool, benefits_user: bool, adds_to_hand: bool, can_save_stick: bool
    ) -> None:
        # It shows the user something that was hidden, so it cannot be undone or tried on a copy.
        self.reveals = reveals
        # It gives the user something even when the card is aimed at a rival. Actions do not count
        # here: see `Effect.actions_gained`.
        self.benefits_user = benefits_user
        # It can put cards into the user's hand.
        self.adds_to_hand = adds_to_hand
        # It can rescue one of the user's sticks from burning, other than by fetching food.
        self.can_save_stick = can_save_stick


class HintFact:
    """What a hint can say of an effect's use. `hooks/reasons.py` explains `worth` and `proof`."""

    def __init__(
        self, name: str, words: str | tuple[str, str], worth: float, proof: str = ""
    ) -> None:
        self.name = name
        # A sentence from `tr_noop`, which may name the {card} of food that was picked, or one from
        # `trn_noop`, whose {count} is `Effect.hint_value`.
        self.words = words
        self.worth = worth
        self.proof = proof


class Effect:
    # Its key in a rules file, which gives it an amount or, for a switch, true.
    key: ClassVar[str]
    is_switch: ClassVar[bool] = False
    # What a use must pick. Picking a rival makes it an attack, which a guard or a defence stops.
    picks_own_stick: ClassVar[bool] = False
    picks_seat: ClassVar[bool] = False
    picks_food: ClassVar[bool] = False
    rivals_only: ClassVar[bool] = False
    traits: ClassVar[Traits]
    hint: ClassVar[HintFact | None]
    # The page's drawing for a card that names none: one of `PICTURES` in `formats/settings.py`.
    picture: ClassVar[str] = "special"
    # The event that it logs, if the game's own events do not cover what it does.
    event: ClassVar[EventKind | None] = None
    # The `medium` bot's weights: `hold_KEY`, the points that each unit of the effect is worth in
    # hand, and `use_KEY`, which is passed to `gain`.
    hold_weight: ClassVar[float]
    use_weight: ClassVar[float] = 1.0

    def __init__(self, amount: i64 = 1, number: i64 = 0) -> None:
        self.amount = amount
        # Its index in `special.EFFECTS`.
        self.number = number
        # The name of its weight in hand, when the search judges a state.
        self.term_name = f"outlook_held_{self.key}"

    # --- Its rule ---

    def clash(self, keys: list[str]) -> str | None:
        """Why it cannot share a card with effects that have these keys."""
        return None

    def obstacle(self, camp: Campfire, target: Target) -> UseObstacle | None:
        """Why it cannot be used on a target. `Special` checks for guards and empty sticks."""
        return None

    @abstractmethod
    def apply(self, camp: Campfire, target: Target) -> None: ...

    # --- How much it does, for code that plans ahead without applying it ---

    def actions_gained(self) -> i64:
        return 0

    def cards_drawn(self) -> i64:
        """From the deck."""
        return 0

    def actions_taken(self) -> i64:
        """The most that it can take from a rival's next turn."""
        return 0

    def bonus_points(self) -> i64:
        """What the card adds to a s'more that it is in."""
        return 0

    def is_defence(self) -> bool:
        """Whether the card, held in a hand, cancels an attack."""
        return False

    # --- Its words ---

    @abstractmethod
    def label(self) -> str:
        """Its name in the workshop. People type it in card lists, so it is one short word."""

    @abstractmethod
    def text(self, rules: RoastRules, aim: int) -> str:
        """Its whole sentences on the card. `aim` is `ANY_STICK` or one of the three after it."""

    def narrate(self, event: Event, voice: Voice, cards: str) -> Sentence | None:
        """Its event as a sentence, given the names of the event's cards."""
        return None

    def hint_value(self, before: Campfire, after: Campfire, target: Target) -> i64:
        """The number in its `hint`, for a use that led from one state to the other."""
        return 1

    # --- Its worth ---

    @abstractmethod
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        """What a use is worth to a bot, in points.

        `spite` is what the bot would give for each point that the picked seat loses. `weight` is
        the bot's `use_KEY`.
        """


class PassiveEffect(Effect):
    """One that works without being used."""

    traits: ClassVar[Traits] = Traits(
        reveals=False, benefits_user=False, adds_to_hand=False, can_save_stick=False
    )
    hint: ClassVar[HintFact | None] = None

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        pass

    @override
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        return 0.0


class StickEffect(Effect):
    """One that changes the stick that is picked.

    Bots and hints look at what all of a card's stick effects do to the stick between them, so one
    needs no `gain` or `hint` of its own.
    """

    picks_seat: ClassVar[bool] = True
    hint: ClassVar[HintFact | None] = None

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
        """Whether it still does anything. A bot prices a card by the last of these that does."""
        return True

    def users_gain(self, camp: Campfire, target: Target, values: Valuation, worth: float) -> float:
        """The user's own gain. `worth` is what the rival's stick would be worth to the user."""
        return 0.0

    def rivals_worth(
        self, camp: Campfire, target: Target, values: Valuation, worth: float
    ) -> float:
        """The worth of the stick that the rival ends up with. `worth` is the picked stick's."""
        return worth
