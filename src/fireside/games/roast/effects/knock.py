"""Discard mallows from a rival's stick, starting with the last in alphabetical order."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.event_kinds import EventKind
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice, counted
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.events import StickEvent
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import StickEffect, Target, Traits

KNOCKED: Final = StickEvent(16, "knock")


class Knock(StickEffect):
    key: ClassVar[str] = "knock"
    rivals_only: ClassVar[bool] = True
    event: ClassVar[EventKind | None] = KNOCKED
    traits: ClassVar[Traits] = Traits(
        reveals=False, benefits_user=False, adds_to_hand=False, can_save_stick=False
    )
    picture: ClassVar[str] = "knock"
    hold_weight: ClassVar[float] = 2.0

    @override
    def mallows_after(self, mallows: i64) -> i64:
        return max(0, mallows - self.amount)

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        KNOCKED.tell(camp, target.stick)
        left = self.mallows_after(camp.mallows_on(target.stick))
        while camp.mallows_on(target.stick) > left:
            camp.drop_last(target.stick)

    @override
    def text(self, rules: RoastRules, stick: str) -> str:
        return f"Knock {counted(self.amount, 'mallow')} off {stick}."

    @override
    def narrate(self, event: Event, voice: Voice, cards: str, stick: str) -> Sentence:
        return voice.says(f"That knocked {cards} off {stick}.")
