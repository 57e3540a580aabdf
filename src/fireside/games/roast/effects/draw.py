"""Draw cards, as at the start of a turn: events that turn up have their way."""

from __future__ import annotations

from typing import ClassVar

from typing_extensions import override

from fireside.core.presentation.narration import counted
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.drawing import draw
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import Effect, Target, Valuation


class Draw(Effect):
    key: ClassVar[str] = "draw"
    reveals: ClassVar[bool] = True
    hold_weight: ClassVar[float] = 0.5
    use_weight: ClassVar[float] = 1.0

    @override
    def apply(self, camp: Campfire, target: Target) -> None:
        draw(camp, self.amount)

    @override
    def text(self, rules: RoastRules, stick: str) -> str:
        return f"Draw {counted(self.amount, 'card')}."

    @override
    def gain(
        self, camp: Campfire, target: Target, values: Valuation, spite: float, weight: float
    ) -> float:
        return weight * values.fresh_card * float(self.amount)
