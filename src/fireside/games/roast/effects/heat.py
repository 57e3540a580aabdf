"""Raise any stick that has had a turn on the fire. Past the top level it burns at once."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import paragraph, tr, trc, trn
from fireside.core.play.event_kinds import EventKind
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.events import LevelEvent
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import (
    A_RIVAL,
    ANY_STICK,
    NOT_READY,
    StickEffect,
    Target,
    Traits,
    UseObstacle,
    labelled_stick,
)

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
    def label(self) -> str:
        # Translators: Raises a stick's level.
        return trc("effect", "Heat")

    @override
    def text(self, rules: RoastRules, aim: int) -> str:
        # Translators: "It" is a stick of mallows.
        return paragraph([self._raising(aim), tr("It may burn!")])

    def _raising(self, aim: int) -> str:
        if aim == ANY_STICK:
            return trn(
                "Raise any stick by {count} level.",
                "Raise any stick by {count} levels.",
                self.amount,
            )
        if aim == A_RIVAL:
            return trn(
                "Raise a rival's stick by {count} level.",
                "Raise a rival's stick by {count} levels.",
                self.amount,
            )
        # Translators: The sentence before this one picked a rival.
        return trn(
            "Raise one of their sticks by {count} level.",
            "Raise one of their sticks by {count} levels.",
            self.amount,
        )

    @override
    def narrate(self, event: Event, voice: Voice, cards: str) -> Sentence:
        owner, level = event.details["owner"], event.details["level"]
        if voice.labels:
            return voice.says(f"That raised {labelled_stick(event, voice)} to level {level}.")
        return voice.about(
            owner,
            # Translators: "That" is the card that was just used.
            tr("That raised your stick to level {level}.", level=level),
            tr("That raised {name}’s stick to level {level}.", name=voice.name(owner), level=level),
        )
