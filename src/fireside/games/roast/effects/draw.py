"""Draw cards, as at the start of a turn. Bears and fire cards that turn up take effect."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import tr_noop, trc, trn
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.drawing import draw
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import Effect, HintFact, Target, Traits, Valuation


class Draw(Effect):
    key: ClassVar[str] = "draw"
    traits: ClassVar[Traits] = Traits(
        reveals=True, benefits_user=True, adds_to_hand=True, can_save_stick=False
    )
    hint: ClassVar[HintFact | None] = HintFact(
        "draws", tr_noop("This lets you draw more cards."), 0.3
    )
    picture: ClassVar[str] = "draw"
    hold_weight: ClassVar[float] = 0.5
    use_weight: ClassVar[float] = 1.0

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        draw(camp, self.amount)

    @override
    def cards_drawn(self) -> i64:
        return self.amount

    @override
    def label(self) -> str:
        # Translators: Draws cards from the deck. It must differ from "Steal".
        return trc("effect", "Draw")

    @override
    def text(self, rules: RoastRules, aim: int) -> str:
        return trn("Draw {count} card.", "Draw {count} cards.", self.amount)

    @override
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        return weight * values.fresh_card * float(self.amount)
