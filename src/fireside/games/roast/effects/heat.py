"""Raise any stick that has had a turn on the fire. Past the top level it burns at once."""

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
from fireside.games.roast.effects.effect import NOT_READY, StickEffect, Target, Traits, UseObstacle

HEATED: Final = LevelEvent(14, "heat")


class Heat(StickEffect):
    key: ClassVar[str] = "heat"
    event: ClassVar[EventKind | None] = HEATED
    traits: ClassVar[Traits] = Traits(
        reveals=False, benefits_user=False, adds_to_hand=False, can_save_stick=False
    )
    picture: ClassVar[str] = "heat"
    hold_weight: ClassVar[float] = 1.5

    @override
    def obstacle(self, camp: Campfire, target: Target) -> UseObstacle | None:
        return None if camp.is_ready(target.stick) else NOT_READY

    @override
    def level_after(self, level: i64) -> i64:
        return level + self.amount

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        camp.bring_to(target.stick, self.level_after(camp.levels[target.stick]), HEATED)

    @override
    def text(self, rules: RoastRules, stick: str) -> str:
        return f"Raise {stick} by {counted(self.amount, 'level')}. It may burn!"

    @override
    def narrate(self, event: Event, voice: Voice, cards: str, stick: str) -> Sentence:
        return voice.says(f"That raised {stick} to level {event.details['level']}.")
