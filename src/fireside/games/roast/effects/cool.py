"""Lower a stick, but not below level 1. It must be above that level to begin with."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.event_kinds import EventKind
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice, counted
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.events import LevelEvent
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import RAW
from fireside.games.roast.effects.effect import (
    AT_THE_LEVEL,
    StickEffect,
    Target,
    Traits,
    UseObstacle,
)

COOLED: Final = LevelEvent(15, "cool")
TOO_COOL: Final = UseObstacle(AT_THE_LEVEL, f"{{special}} needs a stick at level {RAW + 1} or more")


class Cool(StickEffect):
    key: ClassVar[str] = "cool"
    event: ClassVar[EventKind | None] = COOLED
    traits: ClassVar[Traits] = Traits(
        reveals=False, benefits_user=False, adds_to_hand=False, can_save_stick=True
    )
    picture: ClassVar[str] = "cool"
    hold_weight: ClassVar[float] = 1.0

    @override
    def clash(self, keys: list[str]) -> str | None:
        return "one card cannot both heat and cool a stick" if "heat" in keys else None

    @override
    def obstacle(self, camp: Campfire, target: Target) -> UseObstacle | None:
        return None if camp.levels[target.stick] > RAW else TOO_COOL

    @override
    def level_after(self, level: i64) -> i64:
        return max(RAW, level - self.amount)

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        camp.bring_to(target.stick, self.level_after(camp.levels[target.stick]), COOLED)

    @override
    def text(self, rules: RoastRules, stick: str) -> str:
        return f"Lower {stick} by {counted(self.amount, 'level')}, but not below {RAW}."

    @override
    def narrate(self, event: Event, voice: Voice, cards: str, stick: str) -> Sentence:
        return voice.says(f"That lowered {stick} to level {event.details['level']}.")
