"""Rules of thumb for Roast: load full sticks, keep the fixings ready, and watch the fire."""

from typing import Final, cast

from mypy_extensions import i64

from fireside.core.log import DISCARDS, NOBODY, hand
from fireside.core.strategy import Strategy, Weights
from fireside.core.table import Table
from fireside.core.vectors import filled
from fireside.games.roast.appraisal import Appraisal
from fireside.games.roast.odds import chance_of_ending
from fireside.games.roast.play import RoastTable
from fireside.games.roast.rules import END, NONE, RoastMove, RoastRules

# Swaps are many and alike, and must not crowd other kinds of move off the shortlist.
AFTERTHOUGHT: Final = 4.0


class RoastStrategy(Strategy):
    """The weights are explained in `weights.toml`."""

    def __init__(self, rules: RoastRules, weights: Weights) -> None:
        super().__init__(weights)
        self.rules = rules
        self.mine = Appraisal(rules, weights)
        self.spite: float = weights["spite"] / float(rules.players - 1)
        self.envy: float = weights["envy"]
        self.peril: float = weights["peril"]
        self.peril_late: float = weights["peril_late"]
        self.fire_fear: float = weights["fire_fear"]
        self.waiting: float = weights["waiting"]
        self.fresh_stick: float = weights["fresh_stick"]
        self.rush: float = weights["rush"]
        self.roast_mallow: float = weights["roast_mallow"]
        self.roast_gap: float = weights["roast_gap"]
        self.roast_gap_early: float = weights["roast_gap_early"]
        self.roast_special: float = weights["roast_special"]
        self.new_card: float = weights["new_card"]
        self.seek_food: float = weights["seek_food"]
        self.seek_mallows: float = weights["seek_mallows"]
        self.hurry: float = weights["hurry"]
        self.swap_risk: float = weights["swap_risk"]
        self.swap_last: float = weights["swap_last"]
        self.use_cost: float = weights["use_cost"]
        self.steal: float = weights["steal"]
        self.own_heat: float = weights["own_heat"]
        self.cool: float = weights["cool"]
        self.knock: float = weights["knock"]
        self.extra_action: float = weights["extra_action"]
        self.guard: float = weights["guard"]
        self._chosen = filled(rules.kinds, 0)

    def weigh(self, table: Table) -> None:
        roast = cast(RoastTable, table)
        self.mine.read(roast, roast.to_act)
        if roast.bears:
            self._weigh_feeds(roast)
            return
        self.consider(END, 0.0)
        if roast.has_fixings(roast.turn):
            self._weigh_smores(roast)
        if self.mine.empty:
            self._weigh_roasts(roast)
        self.moves.size = 0
        roast.add_uses(self.moves)
        for position in range(self.moves.size):
            use = self.rules.plays[self.moves.at(position)]
            cost = self.use_cost * self.mine.special[use.special] * (1.0 - self.mine.risk)
            self.consider(use.index, self._use_gain(roast, use) - cost)
        self._weigh_swaps(roast)

    def _weigh_feeds(self, table: RoastTable) -> None:
        for move in table.legal():
            feed = self.rules.plays[move]
            if feed.food == NONE:
                loss = self._worth(table, table.stick(table.to_act, feed.own)) + self.fresh_stick
            else:
                loss = self.mine.food_worth(table.cards.count(hand(table.to_act), feed.food) - 1)
                loss *= 0.5
            self.consider(move, -loss)

    def _worth(self, table: RoastTable, stick: i64) -> float:
        return self.mine.stick_worth(table.mallows(stick), table.levels[stick])

    def _weigh_smores(self, table: RoastTable) -> None:
        """Score a stick when the next level is not worth the risk of losing it all."""
        rules, mine = self.rules, self.mine
        for own in range(rules.sticks):
            stick = table.stick(table.turn, own)
            level, mallows = table.levels[stick], float(table.mallows(stick))
            if level == 0:
                continue
            rating = mallows * float(level)
            if level < rules.burn_level:
                peril = self.peril_late if level + 2 >= rules.burn_level else self.peril
                peril = 0.0 if table.guarded(table.turn) else peril
                safe = max(0.0, 1.0 - self.fire_fear * mine.risk) * (1.0 - peril)
                rating -= safe * (mallows * float(level + 1) + self.waiting)
                if mine.mallows >= rules.stick_capacity and table.actions_left > 1:
                    rating += safe * self.fresh_stick
            else:
                rating += self.rush
            self.consider(rules.first_smore + own, rating)

    def _weigh_roasts(self, table: RoastTable) -> None:
        """Load plain mallows first, then the specials that would be missed least."""
        rules, mine = self.rules, self.mine
        plain = table.cards.count(hand(table.turn), rules.mallow)
        each = self.roast_mallow * min(1.0, mine.rounds / float(rules.burn_level))
        gap = self.roast_gap_early if table.actions_left > 1 else self.roast_gap
        gap *= min(1.0, mine.rounds / float(rules.burn_level))
        rating = -gap * float(rules.stick_capacity)
        position: i64 = 0
        for size in range(min(rules.stick_capacity, mine.mallows)):
            card = rules.mallow
            if size >= plain:
                card = mine.cards[position]
                while card == rules.mallow or rules.mallow_rank[card] == NONE:
                    position += 1
                    card = mine.cards[position]
                position += 1
            self._chosen[card] += 1
            rating += each + gap - self.roast_special * mine.special[card]
            self.consider(self._listing(rules.first_roast, True), rating)
        self._forget_chosen()

    def _weigh_swaps(self, table: RoastTable) -> None:
        rules, mine = self.rules, self.mine
        place = hand(table.turn)
        fresh = self.new_card
        if mine.due + mine.soon and not table.has_fixings(table.turn):
            fresh += self.seek_food * (1.0 if mine.due else 0.3)
        if mine.empty and table.cards.count(place, rules.mallow) < rules.stick_capacity:
            fresh += self.seek_mallows
        lead = self._lead(table)
        # Whoever is ahead gains from burning through the deck.
        fresh += self.hurry * max(-1.0, min(1.0, lead / 15.0))
        rating = 0.0 if table.actions_left > 1 else self.swap_last
        most = min(rules.swap_limit, mine.size)
        for position in range(most):
            self._chosen[mine.cards[position]] += 1
            rating += fresh - mine.worths[position]
            stake = self.swap_risk * chance_of_ending(table, float(position + 1))
            stake *= float(mine.due + mine.soon)
            self.consider(self._listing(rules.first_swap, False), rating - stake)
            if self.thorough:
                self._weigh_other_swaps(position, rating - stake)
        self._forget_chosen()

    def _weigh_other_swaps(self, last: i64, rating: float) -> None:
        """The swap in hand, but with a dearer card in place of its last."""
        mine = self.mine
        self._chosen[mine.cards[last]] -= 1
        for other in range(last + 1, mine.size):
            self._chosen[mine.cards[other]] += 1
            dearer = mine.worths[other] - mine.worths[last] + AFTERTHOUGHT
            self.consider(self._listing(self.rules.first_swap, False), rating - dearer)
            self._chosen[mine.cards[other]] -= 1
        self._chosen[mine.cards[last]] += 1

    def _listing(self, base: i64, mallows_only: bool) -> i64:
        """The roast or swap that lists the chosen cards."""
        rules = self.rules
        move: i64 = NONE
        for card in range(rules.holdable):
            for _ in range(self._chosen[card]):
                move = base + (rules.mallow_rank[card] if mallows_only else card)
                base = rules.longer[move]
        return move

    def _forget_chosen(self) -> None:
        for card in range(self.rules.holdable):
            self._chosen[card] = 0

    def _lead(self, table: RoastTable) -> float:
        best = 0.0
        for seat in range(table.players):
            if seat != table.turn:
                best = max(best, float(table.points[seat]))
        return float(table.points[table.turn]) - best

    def _use_gain(self, table: RoastTable, use: RoastMove) -> float:
        mine, effects, user = self.mine, self.rules.effects[use.special], table.turn
        gain = 0.0
        spite = self.spite
        if use.seat not in (NOBODY, user) and table.players > 2:
            # Harm matters most when it is done to the leader.
            behind = float(table.points[user] - table.points[use.seat]) - self._lead(table)
            spite *= 1.0 + self.envy * max(-1.0, 1.0 - behind / 10.0)
        if effects.steal:
            gain += self.steal * float(effects.steal) * (1.0 + spite)
        if effects.targets_stick:
            gain += self._stick_gain(table, use, spite)
        if effects.scrounge:
            held = table.cards.count(hand(user), use.food)
            for copy in range(min(effects.scrounge, table.cards.count(DISCARDS, use.food))):
                too_late = held + copy < mine.due and table.actions_left == 1
                gain += mine.food_first if too_late else mine.food_worth(held + copy)
        if effects.actions:
            gain += self.extra_action * float(effects.actions - 1) + self.rush * float(mine.due)
        if effects.guard and mine.due == 0:
            for stick in range(table.stick(user, 0), table.stick(user + 1, 0)):
                gain += self.guard * float(table.mallows(stick) * (table.levels[stick] + 1))
        return gain

    def _stick_gain(self, table: RoastTable, use: RoastMove, spite: float) -> float:
        rules, mine, effects = self.rules, self.mine, self.rules.effects[use.special]
        stick = table.stick(use.seat, use.stick)
        mallows, level = table.mallows(stick), table.levels[stick]
        before = mine.stick_worth(mallows, level)
        level = level + effects.heat if effects.heat else max(min(1, level), level - effects.cool)
        mallows = 0 if level > rules.burn_level else max(0, mallows - effects.knock)
        after = mine.stick_worth(mallows, level)
        # A stick at the top level burns tonight unless it is scored straight away.
        actions = table.actions_left - 1 + effects.actions
        lost = level == rules.burn_level and not (actions > 0 and table.has_fixings(table.turn))
        if use.seat == table.turn:
            doomed = table.levels[stick] == rules.burn_level and not table.has_fixings(table.turn)
            return self.own_heat * ((0.0 if lost else after) - (0.0 if doomed else before))
        if effects.trade and mallows:
            given = self._worth(table, table.stick(table.turn, use.own))
            return (0.0 if lost else after) - given + spite * (before - given)
        if effects.knock:
            return self.knock * spite * (before - after)
        return spite * (before - after) * (self.cool if effects.cool else 1.0)

    def prospects(self, table: Table, seat: i64) -> list[float]:
        roast, rules, mine = cast(RoastTable, table), self.rules, self.mine
        mine.read(roast, seat)
        cards, place = roast.cards, hand(seat)
        ripe = on_fire = to_come = exposed = 0.0
        for stick in range(roast.stick(seat, 0), roast.stick(seat + 1, 0)):
            mallows, level = float(roast.mallows(stick)), roast.levels[stick]
            on_fire += mallows * float(level)
            ripe = max(ripe, mallows * float(level))
            to_come += mallows * min(float(rules.burn_level - level), mine.rounds)
            exposed += mallows * float(level) if level + 2 > rules.burn_level else 0.0
        pairs = min(cards.count(place, rules.chocolate), cards.count(place, rules.gram))
        fixings = 1.0 if pairs else 0.0
        leads = 1.0 if roast.turn == seat else 0.0
        time, safe = min(1.0, mine.rounds / 4.0), 1.0 - mine.risk
        measures = [
            on_fire * safe,
            on_fire * time,
            to_come,
            exposed * (1.0 - leads) * (0.0 if roast.guarded(seat) else 1.0),
            ripe * fixings,
            ripe * fixings * leads,
            on_fire * (1.0 if pairs > 1 else 0.0),
            float(mine.due) * (1.0 - fixings),
            time * fixings,
            time * float(min(mine.mallows, rules.stick_capacity * mine.empty)),
            leads,
            leads * time,
        ]
        held = [0.0] * 8
        for card in range(rules.holdable):
            effects, copies = rules.effects[card], time * float(cards.count(place, card))
            if copies and effects.any:
                held[0] += copies * float(effects.steal)
                held[1] += copies * float(effects.heat)
                held[2] += copies * float(effects.cool)
                held[3] += copies * float(effects.knock)
                held[4] += copies * float(effects.trade)
                held[5] += copies * float(effects.scrounge)
                held[6] += copies * float(effects.actions)
                held[7] += copies * float(effects.guard)
        return measures + held
