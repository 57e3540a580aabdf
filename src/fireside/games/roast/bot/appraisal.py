"""What Roast's cards and sticks are worth to the seat that must move."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.play.places import NO_CARD, Card, Place, Seat, card_vector, hand
from fireside.games.roast.bot.odds import chance_of_last_turn, turns_to_go
from fireside.games.roast.components.campfire import Campfire
from fireside.games.roast.components.rules import RoastRules
from fireside.games.roast.components.sticks import Stick, smore_points
from fireside.games.roast.effects.effect import Valuation
from fireside.games.roast.effects.special import HOLD_WEIGHTS, USE_WEIGHTS
from fireside.games.roast.play.moves import RoastMoves
from fireside.hooks.strategy import Weights


class Appraisal(Valuation):
    """Worth is in points. The weights are explained in `weights.toml`."""

    def __init__(self, rules: RoastRules, moves: RoastMoves, weights: Weights) -> None:
        super().__init__()
        self.rules = rules
        self.rush = weights["rush"]
        self.own_stick = weights["own_stick"]
        self.use_weights = vec[float]([weights[name] for name in USE_WEIGHTS])
        self.round_draws = weights["turn_draws"] * float(rules.players)
        self.growth = weights["growth"]
        self.food_due = weights["food_due"]
        self.food_soon = weights["food_soon"]
        self.food_first = weights["food_first"]
        self.food_second = weights["food_second"]
        self.mallow_due = weights["mallow_due"]
        self.mallow_soon = weights["mallow_soon"]
        self.mallow_spare = weights["mallow_spare"]
        self.second_special = weights["second_special"]
        # By card: what its effects are worth for later.
        self.held_worth = vec[float]([0.0] * rules.kinds)
        hold_weights = [weights[name] for name in HOLD_WEIGHTS]
        for card in rules.holdable:
            for effect in moves.specials[card].effects:
                self.held_worth[card] += hold_weights[effect.number] * float(effect.amount)
        # The cards that are best roasted, for their bonus, from the largest down.
        by_bonus = sorted([(-rules.bonus[card], int(card)) for card in rules.holdable])
        self.toppings = card_vector([card for bonus, card in by_bonus if bonus])

        # The chance that this seat gets no further turn, and how many it may expect.
        self.risk = 0.0
        self.rounds = 0.0
        # Counts of its sticks that are not `due`: those to be scored by next turn, and empty ones.
        self.soon: i64 = 0
        self.empty: i64 = 0
        self.mallows: i64 = 0
        # `held` is its hand in card order. `cards` and `worths` have the same `size` cards, from
        # the one that it would miss least.
        self.size: i64 = 0
        self.held = self.cards = rules.cards[:0]
        self.worths = vec[float]()

    def read(self, camp: Campfire, seat: Seat) -> None:
        self.risk = chance_of_last_turn(camp, seat, self.round_draws)
        self.rounds = turns_to_go(camp, seat, self.round_draws)
        self.due = self.soon = self.empty = 0
        for stick in self.rules.sticks_of[seat]:
            level = camp.levels[stick]
            if not camp.is_loaded(stick):
                self.empty += 1
            elif camp.is_about_to_burn(stick) or (level and self.risk * float(level + 1) > 1.0):
                self.due += 1
            elif level + 2 >= self.rules.burn_level:
                self.soon += 1
        self._rank_hand(camp, hand(seat))

    def _rank_hand(self, camp: Campfire, place: Place) -> None:
        rules = self.rules
        self.held = camp.cards.sorted_at(place)
        if len(self.held) > len(self.cards):
            self.cards = card_vector([0] * (2 * len(self.held)))
            self.worths = vec[float]([0.0] * len(self.cards))
        self.size = self.mallows = 0
        # Plain mallows take the places on sticks first, and specials fill any that are left.
        for _ in range(camp.cards.count(place, rules.mallow_card)):
            self._insert(rules.mallow_card, self._mallow_worth())
        previous = NO_CARD
        copy: i64 = 0
        for card in self.held:
            copy, previous = copy + 1 if card == previous else 0, card
            if card == rules.mallow_card:
                continue
            if rules.is_food(card):
                self._insert(card, self.food_worth(copy, True))
            else:
                worth = self.held_worth[card] * (self.second_special if copy else 1.0)
                self._insert(card, max(worth, self._mallow_worth()))

    def _mallow_worth(self) -> float:
        self.mallows += 1
        if self.mallows <= self.rules.stick_capacity * (self.empty + self.due):
            return self.mallow_due
        if self.mallows <= self.rules.stick_capacity * (self.empty + self.due + self.soon):
            return self.mallow_soon
        return self.mallow_spare

    @override
    def food_worth(self, held: i64, can_score: bool) -> float:
        if held < self.due:
            return self.food_due if can_score else self.food_first
        if held < self.due + self.soon:
            return self.food_soon
        return self.food_first if held == 0 else self.food_second if held == 1 else 0.0

    def _insert(self, card: Card, worth: float) -> None:
        position = self.size
        while position and self.worths[position - 1] > worth:
            self.cards[position] = self.cards[position - 1]
            self.worths[position] = self.worths[position - 1]
            position -= 1
        self.cards[position], self.worths[position] = card, worth
        self.size += 1

    def levels_to_come(self, level: i64) -> float:
        return min(float(self.rules.burn_level - level), self.rounds)

    @override
    def worth_with(self, camp: Campfire, stick: Stick, mallows: i64, level: i64) -> float:
        """The points that a stick has, and a share of those that it has time to gain."""
        a_level = float(smore_points(mallows, 1))
        worth = a_level * (float(level) + self.growth * self.levels_to_come(level))
        if camp.bonus_on(stick):
            for card in camp.cards_on(stick)[:mallows]:
                worth += float(self.rules.bonus[card])
        return worth
