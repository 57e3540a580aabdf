"""A defence: held in a hand, it cancels the next card that a rival aims at its holder."""

from __future__ import annotations

from typing import ClassVar, Final

from typing_extensions import override

from fireside.core.i18n import tr, trc
from fireside.core.play.event_kinds import EventKind
from fireside.core.play.places import DISCARDS, NO_CARD, Seat, hand
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.events import VictimEvent
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import PassiveEffect

BLOCKED: Final = VictimEvent(23, "block", reveals=True)


def blocks(camp: Campfire, victim: Seat) -> bool:
    """Spend one of the victim's defences, if they have any."""
    card = camp.defend(victim, camp.rules.defences)
    if card != NO_CARD:
        BLOCKED.tell(camp, victim)
        camp.show(card, hand(victim), DISCARDS)
    return card != NO_CARD


class Block(PassiveEffect):
    key: ClassVar[str] = "block"
    is_switch: ClassVar[bool] = True
    event: ClassVar[EventKind | None] = BLOCKED
    picture: ClassVar[str] = "block"
    hold_weight: ClassVar[float] = 2.0

    @override
    def is_defence(self) -> bool:
        return True

    @override
    def label(self) -> str:
        # Translators: Stops one attack.
        return trc("effect", "Block")

    @override
    def text(self, rules: RoastRules, aim: int) -> str:
        return tr("Keep it in your hand: it stops one attack on you.")

    @override
    def narrate(self, event: Event, voice: Voice, cards: str) -> Sentence:
        victim = event.details["victim"]
        return voice.about(
            victim,
            tr("But you stopped it with {card}!", card=cards),
            # Translators: "It" is the attack that the sentence before told of.
            tr("But {name} stopped it with {card}!", name=voice.name(victim), card=cards),
        )
