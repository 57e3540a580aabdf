"""What Roast's cards and sticks are worth to the seat that must move."""

from librt.vecs import vec
from mypy_extensions import i64

from fireside.core.log import hand
from fireside.core.strategy import Weights
from fireside.core.vectors import filled
from fireside.games.roast.odds import cards_to_go, chance_of_ending
from fireside.games.roast.play import RoastTable
from fireside.games.roast.rules import NONE, RoastRules


class Appraisal:
    """Worth is in points. The weights are explained in `weights.toml`."""

    def __init__(self, rules: RoastRules, weights: Weights) -> None:
        self.rules = rules
        self.round_draws: float = weights["turn_draws"] * float(rules.players)
        self.growth: float = weights["growth"]
        self.food_due: float = weights["food_due"]
        self.food_soon: float = weights["food_soon"]
        self.food_first: float = weights["food_first"]
        self.food_second: float = weights["food_second"]
        self.mallow_due: float = weights["mallow_due"]
        self.mallow_soon: float = weights["mallow_soon"]
        self.mallow_spare: float = weights["mallow_spare"]
        self.second_special: float = weights["second_special"]
        # What each special is worth for later, from its effects.
        self.special = vec[float]([0.0] * rules.kinds)
        for card in range(rules.holdable):
            effects = rules.effects[card]
            self.special[card] = (
                weights["hold_steal"] * float(effects.steal)
                + weights["hold_heat"] * float(effects.heat)
                + weights["hold_cool"] * float(effects.cool)
                + weights["hold_knock"] * float(effects.knock)
                + weights["hold_trade"] * float(effects.trade)
                + weights["hold_scrounge"] * float(effects.scrounge)
                + weights["hold_actions"] * float(effects.actions)
                + weights["hold_guard"] * float(effects.guard)
            )

        # The chance that this seat gets no further turn, and how many it may expect.
        self.risk = 0.0
        self.rounds = 0.0
        # Its sticks: to be scored this turn, to be scored by the next, and empty.
        self.due: i64 = 0
        self.soon: i64 = 0
        self.empty: i64 = 0
        self.mallows: i64 = 0
        # Its hand, from the card that it would miss least.
        self.size: i64 = 0
        self.cards = filled(32, 0)
        self.worths = vec[float]([0.0] * 32)

    def read(self, table: RoastTable, seat: i64) -> None:
        rules = self.rules
        self.risk = chance_of_ending(table, self.round_draws)
        self.rounds = cards_to_go(table) / self.round_draws
        self.due = self.soon = self.empty = 0
        for stick in range(table.stick(seat, 0), table.stick(seat + 1, 0)):
            level = table.levels[stick]
            if table.loads[stick] == NONE:
                self.empty += 1
            elif level == rules.burn_level or (level and self.risk * float(level + 1) > 1.0):
                self.due += 1
            elif level + 2 >= rules.burn_level:
                self.soon += 1
        self._rank_hand(table, hand(seat))

    def _rank_hand(self, table: RoastTable, place: i64) -> None:
        rules, cards = self.rules, table.cards
        if cards.sizes[place] > len(self.cards):
            self.cards = filled(cards.sizes[place], 0)
            self.worths = vec[float]([0.0] * cards.sizes[place])
        self.size = self.mallows = 0
        # Plain mallows come first for a stick, and specials make up the number.
        for _ in range(cards.count(place, rules.mallow)):
            self._insert(rules.mallow, self._mallow_worth())
        for card in range(rules.holdable):
            if card != rules.mallow:
                for copy in range(cards.count(place, card)):
                    if rules.mallow_rank[card] == NONE:
                        self._insert(card, self.food_worth(copy))
                    else:
                        worth = self.special[card] * (self.second_special if copy else 1.0)
                        self._insert(card, max(worth, self._mallow_worth()))

    def _mallow_worth(self) -> float:
        self.mallows += 1
        if self.mallows <= self.rules.stick_capacity * (self.empty + self.due):
            return self.mallow_due
        if self.mallows <= self.rules.stick_capacity * (self.empty + self.due + self.soon):
            return self.mallow_soon
        return self.mallow_spare

    def food_worth(self, already: i64) -> float:
        """A chocolate or a gram, to a hand that holds so many of it."""
        if already < self.due:
            return self.food_due
        if already < self.due + self.soon:
            return self.food_soon
        return self.food_first if already == 0 else self.food_second if already == 1 else 0.0

    def _insert(self, card: i64, worth: float) -> None:
        position = self.size
        while position and self.worths[position - 1] > worth:
            self.cards[position] = self.cards[position - 1]
            self.worths[position] = self.worths[position - 1]
            position -= 1
        self.cards[position], self.worths[position] = card, worth
        self.size += 1

    def stick_worth(self, mallows: i64, level: i64) -> float:
        """The points that a stick has, and a share of those that it has time to gain."""
        to_come = min(float(self.rules.burn_level - level), self.rounds)
        return float(mallows) * (float(level) + self.growth * to_come)
