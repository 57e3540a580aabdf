"""A rival loses actions on their next turn, but never the last one."""

from __future__ import annotations

from typing import Any, ClassVar, Final

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import tr_noop, trc, trn, trn_noop
from fireside.core.play.event_kinds import Details, EventKind
from fireside.core.play.log import Packed
from fireside.core.play.moves import Moves
from fireside.core.play.places import Seat
from fireside.core.play.rules import Rules
from fireside.core.play.state import State
from fireside.core.presentation.events import Event
from fireside.core.presentation.narration import Sentence, Voice
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import (
    A_RIVAL,
    AT_THE_HAND,
    Effect,
    HintFact,
    Target,
    Traits,
    UseObstacle,
    Valuation,
)


class StallEvent(EventKind):
    def tell(self, state: State, victim: Seat, lost: i64) -> None:
        self.write(state, victim, lost)

    @override
    def details(self, rules: Rules, moves: Moves[Any], packed: Packed) -> Details:
        return {"victim": packed[0], "lost": packed[1]}


STALLED: Final = StallEvent(22, "stall")
DOWN_TO_ONE: Final = UseObstacle(
    AT_THE_HAND,
    tr_noop("that player has only one action next turn"),
    tr_noop("every rival is guarded, or has only one action next turn"),
)


class Stall(Effect):
    key: ClassVar[str] = "stall"
    picks_seat: ClassVar[bool] = True
    rivals_only: ClassVar[bool] = True
    event: ClassVar[EventKind | None] = STALLED
    traits: ClassVar[Traits] = Traits(
        reveals=False, benefits_user=False, adds_to_hand=False, can_save_stick=False
    )
    hint: ClassVar[HintFact | None] = HintFact(
        "stalls",
        trn_noop("This costs a rival {count} action.", "This costs a rival {count} actions."),
        0.5,
        proof="rivals",
    )
    picture: ClassVar[str] = "stall"
    hold_weight: ClassVar[float] = 1.5
    use_weight: ClassVar[float] = 1.5

    def _lost(self, camp: Campfire, target: Target) -> i64:
        return min(self.amount, camp.next_actions(target.seat) - 1)

    @override
    def obstacle(self, camp: Campfire, target: Target) -> UseObstacle | None:
        return None if self._lost(camp, target) else DOWN_TO_ONE

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        lost = self._lost(camp, target)
        STALLED.tell(camp, target.seat, lost)
        camp.stall(target.seat, lost)

    @override
    def actions_taken(self) -> i64:
        return self.amount

    @override
    def label(self) -> str:
        # Translators: Costs a rival actions.
        return trc("effect", "Stall")

    @override
    def text(self, rules: RoastRules, aim: int) -> str:
        if aim == A_RIVAL:
            return trn(
                "A rival loses {count} action next turn.",
                "A rival loses {count} actions next turn.",
                self.amount,
            )
        # Translators: The sentence before this one picked a rival.
        return trn(
            "They lose {count} action next turn.",
            "They lose {count} actions next turn.",
            self.amount,
        )

    @override
    def narrate(self, event: Event, voice: Voice, cards: str) -> Sentence:
        victim, lost = event.details["victim"], event.details["lost"]
        return voice.about(
            victim,
            trn("That will cost you {count} action.", "That will cost you {count} actions.", lost),
            trn(
                "That will cost {name} {count} action.",
                "That will cost {name} {count} actions.",
                lost,
                name=voice.name(victim),
            ),
        )

    @override
    def hint_value(self, before: Campfire, after: Campfire, target: Target) -> i64:
        return self._lost(before, target)

    @override
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        # An action counts for most to a player with sticks to score.
        busy = 1.0
        for stick in camp.rules.sticks_of[target.seat]:
            busy += 1.0 if camp.rules.burns(camp.levels[stick] + 2) else 0.0
        return weight * spite * busy * float(self._lost(camp, target))
