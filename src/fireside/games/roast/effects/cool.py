"""Lower a stick, but not below level 1. It must be above that level to begin with."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import tr, tr_noop, trc, trn
from fireside.core.play.event_kinds import EventKind
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.events import LevelEvent
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import RAW
from fireside.games.roast.effects.effect import (
    A_RIVAL,
    ANY_STICK,
    AT_THE_LEVEL,
    StickEffect,
    Target,
    Traits,
    UseObstacle,
    labelled_stick,
)

COOLED: Final = LevelEvent(15, "cool")
TOO_COOL: Final = UseObstacle(AT_THE_LEVEL, tr_noop("{special} needs a stick at level 2 or more"))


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
        return tr("one card cannot both heat and cool a stick") if "heat" in keys else None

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
    def label(self) -> str:
        # Translators: Lowers a stick's level.
        return trc("effect", "Cool")

    @override
    def text(self, rules: RoastRules, aim: int) -> str:
        if aim == ANY_STICK:
            return trn(
                "Lower any stick by {count} level, but not below 1.",
                "Lower any stick by {count} levels, but not below 1.",
                self.amount,
            )
        if aim == A_RIVAL:
            return trn(
                "Lower a rival's stick by {count} level, but not below 1.",
                "Lower a rival's stick by {count} levels, but not below 1.",
                self.amount,
            )
        # Translators: The sentence before this one picked a rival.
        return trn(
            "Lower one of their sticks by {count} level, but not below 1.",
            "Lower one of their sticks by {count} levels, but not below 1.",
            self.amount,
        )

    @override
    def narrate(self, event: Event, voice: Voice, cards: str) -> Sentence:
        owner, level = event.details["owner"], event.details["level"]
        if voice.labels:
            return voice.says(f"That lowered {labelled_stick(event, voice)} to level {level}.")
        return voice.about(
            owner,
            # Translators: "That" is the card that was just used.
            tr("That lowered your stick to level {level}.", level=level),
            tr(
                "That lowered {name}’s stick to level {level}.", name=voice.name(owner), level=level
            ),
        )
