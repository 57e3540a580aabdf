"""Routes competing for room. What is fought over grows dearer, until one of them goes round."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from fireside.core.play.vectors import NO_NUMBERS, filled

# Large beside the 1 that a full spot costs, or a long way round would take many fights to find.
_RISE: Final = 8
_NONE: Final = -1
IMPOSSIBLE: Final = 0x100_0000_0000_0000


@mypyc_attr(acyclic=True)
class Route:
    """One card's way to being played during a pool, at a step from `first` to `last`."""

    def __init__(self, card: i64, pool: i64, first: i64, last: i64) -> None:
        self.card = card
        self.pool = pool
        self.first = first
        self.last = last
        # The step where it begins, and the spots that it takes up.
        self.source: i64 = -1
        self.spots = NO_NUMBERS
        self.withdrawn = False


class Claims:
    def __init__(self, room: vec[i64]) -> None:
        # By spot.
        self.room = room
        self.used = filled(len(room), 0)
        self.prices = filled(len(room), 0)
        # Each spot's routes, as a chain through `_routes`. A list each would cost far more.
        self._latest = filled(len(room), _NONE)
        self._earlier = vec[i64]()
        self._routes: list[Route] = []

    def cost(self, spot: i64) -> i64:
        room = self.room[spot]
        if self.used[spot] < room:
            return 0
        return self.prices[spot] + 1 if room else IMPOSSIBLE

    def is_full(self, spot: i64) -> bool:
        return self.used[spot] >= self.room[spot]

    def routes_at(self, spot: i64) -> list[Route]:
        """Withdrawn routes are dropped from the chain as it is walked."""
        found: list[Route] = []
        link = self._latest[spot]
        kept: i64 = _NONE
        while link != _NONE:
            if not self._routes[link].withdrawn:
                found.append(self._routes[link])
                kept = link
            elif kept == _NONE:
                self._latest[spot] = self._earlier[link]
            else:
                self._earlier[kept] = self._earlier[link]
            link = self._earlier[link]
        return found

    def add(self, spot: i64, route: Route) -> None:
        self.used[spot] += 1
        self._earlier = append(self._earlier, self._latest[spot])
        self._latest[spot] = len(self._routes)
        self._routes.append(route)

    def raise_price(self, spot: i64) -> None:
        self.prices[spot] += _RISE

    def withdraw(self, route: Route) -> None:
        route.withdrawn = True
        for spot in route.spots:
            self.used[spot] -= 1
