"""A special mallow: its effects taken together, on one target."""

from __future__ import annotations

from typing import Any, Final

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.i18n import paragraph, tr_noop
from fireside.core.play.places import NO_CARD, NOBODY
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.rules import CardEffects, RoastRules
from fireside.games.roast.components.sticks import NO_LETTER, NO_STICK
from fireside.games.roast.effects.actions import Actions
from fireside.games.roast.effects.block import Block, blocks
from fireside.games.roast.effects.bonus import Bonus
from fireside.games.roast.effects.cool import Cool
from fireside.games.roast.effects.draw import Draw
from fireside.games.roast.effects.effect import (
    A_RIVAL,
    ANY_STICK,
    AT_THE_GUARD,
    AT_THE_SEAT,
    AT_THE_STICK,
    THAT_RIVAL,
    THAT_STICK,
    Effect,
    PassiveEffect,
    StickEffect,
    Target,
    UseObstacle,
    Valuation,
)
from fireside.games.roast.effects.guard import Guard
from fireside.games.roast.effects.heat import Heat
from fireside.games.roast.effects.knock import Knock
from fireside.games.roast.effects.scrounge import Scrounge
from fireside.games.roast.effects.stall import Stall
from fireside.games.roast.effects.steal import Steal
from fireside.games.roast.effects.trade import Trade

# In the order that a card's effects are done.
EFFECTS: Final[list[type[Effect]]] = [
    *(Steal, Heat, Cool, Knock, Trade, Stall),
    *(Scrounge, Actions, Guard, Draw, Block, Bonus),
]
# The `medium` bot's weights for them, by name and in the same order.
HOLD_WEIGHTS: Final = {f"hold_{effect.key}": effect.hold_weight for effect in EFFECTS}
USE_WEIGHTS: Final = {f"use_{effect.key}": effect.use_weight for effect in EFFECTS}

NOT_A_RIVAL: Final = UseObstacle(AT_THE_SEAT, tr_noop("{special} works only on a rival"))
RIVAL_GUARDED: Final = UseObstacle(
    AT_THE_GUARD,
    tr_noop("that player is guarded until their next turn"),
    tr_noop("every rival is guarded"),
)
EMPTY_STICK: Final = UseObstacle(
    AT_THE_STICK,
    tr_noop("that stick is empty"),
    tr_noop("no stick that {special} can reach has mallows on it"),
)


def make_rules(settings: dict[str, Any], players: int) -> RoastRules:
    return RoastRules(settings, players, Special)


class Special(CardEffects):
    """All of one card's effects. A plain card has none, and so nothing to target."""

    def __init__(self, amounts: dict[str, int]) -> None:
        effects = [
            kind(int(amounts[kind.key]), number)
            for number, kind in enumerate(EFFECTS)
            if kind.key in amounts
        ]
        super().__init__(
            bonus=sum([effect.bonus_points() for effect in effects]),
            is_defence=any(effect.is_defence() for effect in effects),
            takes_actions=any(effect.actions_taken() > 0 for effect in effects),
        )
        self.effects = vec[Effect](effects)
        effects = [effect for effect in effects if not isinstance(effect, PassiveEffect)]
        self._when_used: Final = vec[Effect](effects)
        self._on_stick = vec[StickEffect]([e for e in effects if isinstance(e, StickEffect)])
        self._others = vec[Effect]([e for e in effects if not isinstance(e, StickEffect)])
        self._rivals_only = any(effect.rivals_only for effect in self.effects)
        self.actions_gained: i64 = sum([effect.actions_gained() for effect in effects])
        self.cards_drawn: i64 = sum([effect.cards_drawn() for effect in effects])
        # Whether it gives back the action that it costs, and does something else too.
        self.is_free = self.actions_gained > 0 and len(effects) > 1
        # A card has each of the `Traits` that any of its effects has.
        traits = [effect.traits for effect in effects]
        self.turns_up_cards = any(each.reveals for each in traits)
        self.benefits_user = self.actions_gained > 1 or any(each.benefits_user for each in traits)
        self.adds_to_hand = any(each.adds_to_hand for each in traits)
        self.can_save_stick = any(each.can_save_stick for each in traits)
        self.gives_a_stick = any(effect.picks_own_stick for effect in effects)

    # --- Its rule ---

    def targets(self, rules: RoastRules) -> list[Target]:
        """Every target that the card could have, in any state."""
        effects = list(self._when_used)
        owns = rules.letters if self.gives_a_stick else [NO_LETTER]
        seats = list(rules.seats) if any(effect.picks_seat for effect in effects) else [NOBODY]
        foods = list(rules.foods) if any(effect.picks_food for effect in effects) else [NO_CARD]
        return [
            Target(own, seat, stick, food)
            for own in (owns if effects else [])
            for seat in seats
            for stick in (list(rules.sticks_of[seat]) if len(self._on_stick) else [NO_STICK])
            for food in foods
        ]

    def obstacle(self, camp: Campfire, target: Target) -> UseObstacle | None:
        """The first thing that stops a use, supposing that the card is held."""
        first = self._out_of_reach(camp, target)
        for effect in self._when_used:
            miss = effect.obstacle(camp, target)
            if miss is not None and (first is None or miss.stage < first.stage):
                first = miss
        return first

    def allows(self, camp: Campfire, target: Target) -> bool:
        """The same as `obstacle(...) is None`, but it stops at the first that it finds."""
        if self._out_of_reach(camp, target) is not None:
            return False
        for effect in self._when_used:  # noqa: SIM110
            if effect.obstacle(camp, target) is not None:
                return False
        return True

    def _out_of_reach(self, camp: Campfire, target: Target) -> UseObstacle | None:
        if target.seat == camp.turn and self._rivals_only:
            return NOT_A_RIVAL
        if target.seat not in (NOBODY, camp.turn) and camp.is_guarded(target.seat):
            return RIVAL_GUARDED
        if target.stick != NO_STICK and not camp.is_loaded(target.stick):
            return EMPTY_STICK
        return None

    def may_be_blocked(self, camp: Campfire, target: Target) -> bool:
        return len(camp.rules.defences) > 0 and target.seat not in (NOBODY, camp.turn)

    def reveals(self, camp: Campfire, target: Target) -> bool:
        return self.may_be_blocked(camp, target) or self.turns_up_cards

    def apply(self, camp: Campfire, target: Target, turns_up: bool) -> None:
        """Without `turns_up`, leave out whatever would reveal something."""
        blocked = turns_up and self.may_be_blocked(camp, target) and blocks(camp, target.seat)
        for effect in self._when_used:
            # Effects on a stick stop once nothing is left on it.
            spent = isinstance(effect, StickEffect) and not camp.is_loaded(target.stick)
            if spent or (blocked and effect.picks_seat) or (not turns_up and effect.traits.reveals):
                continue
            effect.apply(camp, target)

    def level_after(self, level: i64) -> i64:
        for effect in self._on_stick:
            level = effect.level_after(level)
        return level

    def mallows_after(self, mallows: i64) -> i64:
        for effect in self._on_stick:
            mallows = effect.mallows_after(mallows)
        return mallows

    def _deciding(self, mallows_left: i64) -> StickEffect:
        chosen = self._on_stick[0]
        for effect in self._on_stick:
            if effect.matters(mallows_left):
                chosen = effect
        return chosen

    # --- Its words ---

    def text(self, rules: RoastRules) -> str:
        sentences = []
        aim = A_RIVAL if self._rivals_only else ANY_STICK
        for effect in self.effects:
            sentences.append(effect.text(rules, aim))
            if effect.picks_seat:
                aim = THAT_STICK if isinstance(effect, StickEffect) else THAT_RIVAL
        return paragraph(sentences)

    def picture(self) -> str:
        """Its first effect's. Many cards give an action back, so that one is the last choice."""
        others = [effect for effect in self.effects if not effect.actions_gained()]
        return (others[0] if others else self.effects[0]).picture

    # --- Its worth ---

    def gain(self, camp: Campfire, target: Target, values: Valuation, spite: float) -> float:
        """What a use is worth to a bot. `spite` is the weight of a loss to the seat it picks."""
        gain = self._stick_gain(camp, target, values, spite) if len(self._on_stick) else 0.0
        for effect in self._others:
            gain += effect.gain(camp, target, values, spite, values.use_weights[effect.number])
        return gain

    def _stick_gain(self, camp: Campfire, target: Target, values: Valuation, spite: float) -> float:
        stick = target.stick
        level = self.level_after(camp.levels[stick])
        mallows = self.mallows_after(0 if camp.rules.burns(level) else camp.mallows_on(stick))
        before = values.stick_worth(camp, stick)
        after = as_own = values.worth_with(camp, stick, mallows, level)
        # The user's stick at the top level burns tonight unless it is scored straight away.
        if mallows and camp.rules.burns(level + 1):
            actions_left = camp.actions_left - 1 + self.actions_gained
            as_own = after if actions_left and camp.fixings(camp.turn) else 0.0
        if target.seat == camp.turn:
            doomed = camp.is_about_to_burn(stick) and not camp.fixings(camp.turn)
            return values.own_stick * (as_own - (0.0 if doomed else before))
        effect = self._deciding(mallows)
        harm = spite * (before - effect.rivals_worth(camp, target, values, after))
        weight = values.use_weights[effect.number]
        return weight * (effect.users_gain(camp, target, values, as_own) + harm)
