"""Dealing hidden cards after a long or tangled past.

Most cards are *fresh*: drawn and played during one pool, so that any unseen draw will do for them.
The others outlast a pool, were seen arriving, or are defences. Each of those needs a route from
its source, through hands and thefts, to where it was played. If no hand ever has more routes than
cards, and no pool gives more copies than it had, the fresh cards fit in the gaps.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import append, extend, vec
from mypy_extensions import i64
from typing_extensions import override

from fireside.core.chance import Chance
from fireside.core.play.cards import Cards
from fireside.core.play.log import Log, with_card
from fireside.core.play.places import DECK, Card, Place
from fireside.core.play.rules import Rules
from fireside.core.play.vectors import NO_NUMBERS, copied, filled
from fireside.core.secrets.claims import IMPOSSIBLE, Claims, Route
from fireside.core.secrets.meter import Meter
from fireside.core.secrets.steps import (
    DRAWN,
    NO_DEFENCE,
    PLAYED,
    POOL_ENDS,
    SEEN_ARRIVING,
    STOLEN,
    Steps,
)

FRESH: Final = -1
# How many steps back a card that could be fresh looks for an older copy.
LOOK_BACK: Final = 2000


class Routing(Steps):
    """Its spots are two for each step, as in `room`, and then one for each entry of `supply`."""

    def __init__(self, rules: Rules, meter: Meter) -> None:
        super().__init__(rules, meter)
        self.claims = Claims(NO_NUMBERS)
        # As `supply`: the copies that fresh cards have used.
        self.fresh = NO_NUMBERS
        # By step: whether the last search would have its card leave there.
        self.leaves = NO_NUMBERS
        self.waiting: list[Route] = []

    @override
    def deal(self, cards: Cards, chance: Chance) -> None:
        self.meter.spend(4 * (len(self.room) + len(self.supply)))
        self.claims = Claims(extend(copied(self.room), self.supply))
        self.fresh, self.leaves = filled(len(self.supply), 0), filled(len(self.what), 0)
        self.waiting = []
        self._route_the_past(chance)
        now = len(self.starts) - 1
        held = vec[i64]()
        for card in range(self.holdable):
            held = extend(held, filled(self.hidden[card], card))
        chance.shuffle(held, 0, len(held))
        for card in held:
            self._settle(self._anywhere_in(now, card), 0, chance)
        for step in range(self.starts[now] + 1, len(self.what)):
            for route in self.claims.routes_at(2 * step + 1):
                cards.add(Place(self.place[step]), Card(route.card), 1)
        for event in self.rules.cards[self.holdable :]:
            cards.add(DECK, event, self.hidden[event])

    def _route_the_past(self, chance: Chance) -> None:
        """Older copies are used up early, or they would fill the hands. `older` is a guide."""
        older = filled(self.kinds, 0)
        for pool in range(len(self.starts) - 1):
            for step in range(self.starts[pool], self.starts[pool + 1]):
                card = self.low[step]
                if self.what[step] == SEEN_ARRIVING:
                    older[card] += 1
                elif self.what[step] == PLAYED:
                    first = step if self.is_defence[card] else self.starts[pool]
                    route = Route(card, pool, first, step)
                    self._settle(route, LOOK_BACK if older[card] > 0 else 0, chance)
                    older[card] -= 0 if route.source == FRESH else 1
            for card in range(self.kinds):
                spot = self._supply_spot(pool, card)
                older[card] += self.claims.room[spot] - self.claims.used[spot]

    def _supply_spot(self, pool: i64, card: i64) -> i64:
        return len(self.room) + pool * self.kinds + card

    def _anywhere_in(self, pool: i64, card: i64) -> Route:
        stop = self.starts[pool + 1] if pool + 1 < len(self.starts) else len(self.what)
        return Route(card, pool, self.starts[pool], stop - 1)

    def _settle(self, route: Route, look_back: i64, chance: Chance) -> None:
        """Find a card its way, and then a new way for each that it puts out."""
        self.waiting.append(route)
        while self.waiting:
            route = self.waiting.pop()
            self.meter.spend(40)
            slot = route.pool * self.kinds + route.card
            spot = len(self.room) + slot
            can_be_fresh = not self.is_defence[route.card] and self.fresh[slot] < self.supply[slot]
            price = self.claims.cost(spot) + 1 if can_be_fresh else IMPOSSIBLE
            stop = max(-1, route.last - look_back) if price == 1 else -1
            route.source = self._search(route, price, stop, chance)
            if route.source == FRESH:
                assert can_be_fresh, "the true past gives every card a way"
                self._make_room(spot, False, chance)
                self.fresh[slot] += 1
                self.claims.used[spot] += 1
            else:
                route.spots = self._spots_of(route)
                for spot in route.spots:
                    self._make_room(spot, True, chance)
                    self.claims.add(spot, route)

    def _make_room(self, spot: i64, from_fresh: bool, chance: Chance) -> None:
        claims, slot = self.claims, spot - len(self.room)
        if not claims.is_full(spot):
            return
        claims.raise_price(spot)
        fresh = self.fresh[slot] if from_fresh and slot >= 0 else 0
        if fresh and (fresh == claims.used[spot] or chance.below(2)):
            self.fresh[slot] -= 1
            claims.used[spot] -= 1
            self.waiting.append(self._anywhere_in(slot // self.kinds, slot % self.kinds))
            return
        self.meter.spend(2 * claims.used[spot])
        rivals = claims.routes_at(spot)
        if slot >= 0 and chance.below(2):
            # Among defences, the few that outlast their pool have other ways but are seldom picked.
            rivals = [route for route in rivals if route.pool > slot // self.kinds] or rivals
        loser = rivals[chance.below(len(rivals))]
        claims.withdraw(loser)
        self.waiting.append(self._anywhere_in(loser.pool, loser.card))

    def _search(self, route: Route, best: i64, stop: i64, chance: Chance) -> i64:
        """Go back in time for the cheapest source under `best`, or else FRESH."""
        claims, card, defence = self.claims, route.card, self.is_defence[route.card]
        # By place: the cheapest way on, were the card there now.
        costs = filled(len(self.rules.places), IMPOSSIBLE)
        source: i64 = FRESH
        step = route.last
        while step > stop and best > 0:
            what, place = self.what[step], self.place[step]
            cost = costs[place]
            if what <= STOLEN:
                if cost < best:
                    cost += claims.cost(2 * step)
                leaving: i64 = IMPOSSIBLE
                if what == STOLEN:
                    leaving = costs[self.low[step]]
                elif step >= route.first and self.low[step] <= card <= self.high[step]:
                    leaving = 0
                self.leaves[step] = 0
                if leaving < best:
                    leaving += claims.cost(2 * step + 1)
                    if leaving < cost or (leaving == cost and (what == PLAYED or chance.below(2))):
                        cost, self.leaves[step] = leaving, 1
                costs[place] = cost
            elif cost < best:
                if what == POOL_ENDS:
                    if self.carried[(self.pool[step] + 1) * self.kinds + card] == 0:
                        break
                    cost += claims.cost(2 * step)
                    costs[place] = IMPOSSIBLE if place == DECK else cost
                elif what == NO_DEFENCE and defence:
                    costs[place] = IMPOSSIBLE
                cost += self._cost_of_source(step, card)
                if cost < best:
                    best, source = cost, step
            step -= 1
            if step % 16 == 0 and step < route.first and _none_under(costs, best):
                break
        self.meter.spend(route.last - step)
        return source

    def _cost_of_source(self, step: i64, card: i64) -> i64:
        """A defence is followed from its draw, since no hand that lacked one can have had it."""
        what, claims = self.what[step], self.claims
        if what == SEEN_ARRIVING and self.low[step] == card:
            return claims.cost(2 * step + 1)
        if what == DRAWN and self.is_defence[card]:
            return claims.cost(2 * step + 1) + claims.cost(self._supply_spot(self.pool[step], card))
        if what == POOL_ENDS and (self.place[step] == DECK or not self.is_defence[card]):
            return claims.cost(self._supply_spot(self.pool[step], card))
        return IMPOSSIBLE

    def _spots_of(self, route: Route) -> vec[i64]:
        """Follow the last search forwards again."""
        step = route.source
        what, place = self.what[step], self.place[step]
        spots = filled(1, 2 * step if what == POOL_ENDS else 2 * step + 1)
        if what != SEEN_ARRIVING:
            spots = append(spots, self._supply_spot(self.pool[step], route.card))
        while True:
            step += 1
            if self.place[step] != place:
                continue
            what = self.what[step]
            if what <= STOLEN and self.leaves[step]:
                spots = append(spots, 2 * step + 1)
                if what == PLAYED:
                    break
                place = self.low[step]
            elif what <= STOLEN or what == POOL_ENDS:
                spots = append(spots, 2 * step)
        self.meter.spend((step - route.source) // 2 + 3 * len(spots))
        return spots

    @override
    def past(self, log: Log) -> Log:
        """Going backwards, each hand gives the cards that have no route to its unseen arrivals."""
        entries, claims = copied(log.entries), self.claims
        unrouted: list[list[int]] = [[] for _ in self.rules.places]
        for step in range(self.starts[len(self.starts) - 1] - 1, -1, -1):
            what, place = self.what[step], self.place[step]
            routed = claims.used[2 * step + 1]
            if what == POOL_ENDS:
                routes = claims.routes_at(2 * step)
                unrouted[place] += [route.card for route in routes if route.source == step]
            elif what == PLAYED and not routed:
                unrouted[place].append(self.low[step])
            elif what in (DRAWN, STOLEN):
                if routed:
                    card = claims.routes_at(2 * step + 1)[0].card
                else:
                    card = unrouted[place if what == DRAWN else self.low[step]].pop()
                    if what == STOLEN:
                        unrouted[place].append(card)
                entries[self.entry[step]] = with_card(entries[self.entry[step]], Card(card))
        return Log(entries, log.moves)


def _none_under(costs: vec[i64], limit: i64) -> bool:
    for cost in costs:  # noqa: SIM110
        if cost < limit:
            return False
    return True
