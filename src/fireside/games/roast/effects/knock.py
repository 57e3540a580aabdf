"""Discard mallows from a rival's stick, starting with the last in alphabetical order."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import tr, trc, trn
from fireside.core.play.event_kinds import EventKind
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.events import StickEvent
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import (
    A_RIVAL,
    THAT_STICK,
    StickEffect,
    Target,
    Traits,
    labelled_stick,
)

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
    def label(self) -> str:
        # Translators: Knocks mallows off a stick.
        return trc("effect", "Knock")

    @override
    def text(self, rules: RoastRules, aim: int) -> str:
        if aim == THAT_STICK:
            return trn(
                "Knock {count} mallow off that stick.",
                "Knock {count} mallows off that stick.",
                self.amount,
            )
        if aim == A_RIVAL:
            return trn(
                "Knock {count} mallow off a rival's stick.",
                "Knock {count} mallows off a rival's stick.",
                self.amount,
            )
        # Translators: The sentence before this one picked a rival.
        return trn(
            "Knock {count} mallow off one of their sticks.",
            "Knock {count} mallows off one of their sticks.",
            self.amount,
        )

    @override
    def narrate(self, event: Event, voice: Voice, cards: str) -> Sentence:
        if voice.labels:
            return voice.says(f"That knocked {cards} off {labelled_stick(event, voice)}.")
        owner = event.details["owner"]
        return voice.about(
            owner,
            tr("That knocked {cards} off your stick.", cards=cards),
            tr("That knocked {cards} off {name}’s stick.", cards=cards, name=voice.name(owner)),
        )
