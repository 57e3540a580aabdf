"""Take chocolate, or gram, from the discards."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.event_kinds import EventKind, PlainEvent
from fireside.core.play.places import DISCARDS, hand
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import (
    AT_THE_FOOD,
    Effect,
    HintFact,
    Target,
    Traits,
    UseObstacle,
    Valuation,
)

SCROUNGED: Final = PlainEvent(18, "scrounge")
NONE_DISCARDED: Final = UseObstacle(
    AT_THE_FOOD,
    "there is no {food} in the discards",
    "{special} finds nothing to take in the discards",
)


class Scrounge(Effect):
    key: ClassVar[str] = "scrounge"
    picks_food: ClassVar[bool] = True
    event: ClassVar[EventKind | None] = SCROUNGED
    traits: ClassVar[Traits] = Traits(
        reveals=False, benefits_user=True, adds_to_hand=True, can_save_stick=False
    )
    hint: ClassVar[HintFact | None] = HintFact("finds", "takes {food} from the discards", 0.5)
    picture: ClassVar[str] = "scrounge"
    hold_weight: ClassVar[float] = 2.0

    def _found(self, camp: Campfire, target: Target) -> i64:
        return min(self.amount, camp.cards.count(DISCARDS, target.food))

    @override
    def obstacle(self, camp: Campfire, target: Target) -> UseObstacle | None:
        return None if self._found(camp, target) else NONE_DISCARDED

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        SCROUNGED.tell(camp)
        for _ in range(self._found(camp, target)):
            camp.show(target.food, DISCARDS, hand(camp.turn))

    @override
    def text(self, rules: RoastRules, stick: str) -> str:
        amount, noun = ("one", "card") if self.amount == 1 else (f"up to {self.amount}", "cards")
        chocolate, gram = rules.names[rules.chocolate_card], rules.names[rules.gram_card]
        return f"Take {amount} {chocolate} or {gram} {noun} from the discards."

    @override
    def narrate(self, event: Event, voice: Voice, cards: str, stick: str) -> Sentence:
        return voice.did(event.seat, "took", f"{cards} from the discards")

    @override
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        held, worth = camp.cards.count(hand(camp.turn), target.food), 0.0
        for copy in range(self._found(camp, target)):
            worth += values.food_worth(held + copy, camp.actions_left > 1)
        return weight * worth
