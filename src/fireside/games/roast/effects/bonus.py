"""A mallow that adds points to the s'more that it is in. `Campfire.points_at` counts them."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64
from typing_extensions import override

from fireside.core.i18n import trc, trn
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.effects.effect import PassiveEffect


class Bonus(PassiveEffect):
    key: ClassVar[str] = "bonus"
    picture: ClassVar[str] = "bonus"
    hold_weight: ClassVar[float] = 0.8

    @override
    def bonus_points(self) -> i64:
        return self.amount

    @override
    def label(self) -> str:
        # Translators: Adds points to a s'more.
        return trc("effect", "Bonus")

    @override
    def text(self, rules: RoastRules, aim: int) -> str:
        return trn(
            "Roast it: its s'more scores {count} extra point.",
            "Roast it: its s'more scores {count} extra points.",
            self.amount,
        )
