"""Ratings on Elo's scale, with intervals that take the deal as their unit.

A seat's chance of winning is its bot's strength over the sum of the table's (Luce's model, which
for two is Bradley and Terry's). Every pairing plays the same deals, so a rating's error comes from
how all the pairings' results vary together from deal to deal: a sandwich estimate.
"""

from collections.abc import Sequence
from math import asinh, exp, inf, log, sqrt
from operator import mul
from typing import TypeAlias

from fireside.lab.estimates import (
    CONFIDENCE,
    FEWEST_FOR_A_MEAN,
    IMAGINED_DEALS,
    Estimate,
    critical_t,
)

# 400 points are odds of ten to one.
POINTS = 400 / log(10)
_MOST_STEPS = 500
_SETTLED = 1e-9

Matrix: TypeAlias = list[list[float]]


class Wins:
    """Sums over deals of each pairing's wins, and of their products, in whole numbers."""

    def __init__(self, bots: int, players: int, pairs: Sequence[tuple[int, int]]) -> None:
        self.bots, self.players = bots, players
        # Each has a lone bot, and the one in every other seat.
        self.pairs = pairs
        self.deals = 0
        self._whole = 1
        self._sums = [0] * len(pairs)
        self._products = [[0] * len(pairs) for _ in pairs]

    def add(self, won: Sequence[int], whole: int) -> None:
        """What each lone bot won of one deal, where `whole` is a win from every seat."""
        self.deals += 1
        self._whole = whole
        for pair, amount in enumerate(won):
            if amount:
                self._sums[pair] += amount
                row = self._products[pair]
                row[:] = [so_far + amount * other for so_far, other in zip(row, won, strict=True)]

    def rates(self) -> list[float]:
        return [amount / (self._whole * self.deals) for amount in self._sums]

    def covariance(self) -> Matrix:
        """Of the numbers of games that the lone bots won."""
        scale = (self.players / self._whole) ** 2 / max(self.deals - 1, 1)
        return [
            [
                (self.deals * product - one * other) * scale
                for product, other in zip(row, self._sums, strict=True)
            ]
            for row, one in zip(self._products, self._sums, strict=True)
        ]


class Ratings:
    """Fitted to one deal or more."""

    def __init__(self, wins: Wins) -> None:
        self._pairs, self._deals = wins.pairs, wins.deals
        self._strengths = [0.0] * wins.bots
        self._noise = wins.covariance()
        self._reaches = _reaches(wins)
        chances, imagined = self._fit(wins)
        # Doubt remains when every deal so far has gone alike, or one bot has won them all.
        for pair, (chance, extra) in enumerate(zip(chances, imagined, strict=True)):
            all_or_nothing = wins.players**2 * chance * (1 - chance)
            self._noise[pair][pair] += IMAGINED_DEALS * all_or_nothing + extra * wins.players / 4

    def _fit(self, wins: Wins) -> tuple[list[float], list[float]]:
        """Newton's method. Gives each pairing's chance, and its imagined games.

        A clean sweep has no best finite rating. So, after Firth, each pairing gets up to one
        imagined drawn game: as much of one as its result sways the fit.
        """
        games, rates, strengths = wins.deals * wins.players, wins.rates(), self._strengths
        imagined = [0.0] * len(rates)
        for _ in range(_MOST_STEPS):
            chances = [
                1 / (1 + (wins.players - 1) * exp(strengths[rival] - strengths[lone]))
                for lone, rival in self._pairs
            ]
            weights = [(games + n) * p * (1 - p) for n, p in zip(imagined, chances, strict=True)]
            self._inverse = inverse = _inverted(_information(wins, weights))
            pull = [0.0] * wins.bots
            for pair, (lone, rival) in enumerate(self._pairs):
                spread = inverse[lone][lone] + inverse[rival][rival] - 2 * inverse[lone][rival]
                imagined[pair] = extra = weights[pair] * spread
                surplus = games * rates[pair] + extra / 2 - (games + extra) * chances[pair]
                pull[lone] += surplus
                pull[rival] -= surplus
            steps = [sum(map(mul, row, pull)) for row in inverse]
            longest = max(map(abs, steps))
            if longest < _SETTLED:
                break
            for bot, step in enumerate(steps):
                strengths[bot] += step / max(longest, 1)
        return chances, imagined

    def gap(self, bot: int, other: int, confidence: float = CONFIDENCE) -> Estimate:
        """One bot's rating less another's. An end that no result bounds is infinite."""
        gap = POINTS * (self._strengths[bot] - self._strengths[other])
        if bot == other or self._deals < FEWEST_FOR_A_MEAN:
            return Estimate(gap)
        moved = [a - b for a, b in zip(self._inverse[bot], self._inverse[other], strict=True)]
        sways = [moved[lone] - moved[rival] for lone, rival in self._pairs]
        variance = sum(map(mul, sways, (sum(map(mul, row, sways)) for row in self._noise)))
        reach = critical_t(confidence, self._deals - 1) * sqrt(variance)
        # Near a sweep, the error is far less toward zero than away. This is Wilson's, in log odds.
        inward, outward = POINTS * 2 * asinh(reach / 2), POINTS * reach
        if inward > abs(gap):
            # Past zero it widens again, so that a gap of nothing has equal sides.
            inward += (outward - inward) * (1 - abs(gap) / inward)
        down, up = (inward, outward) if gap > 0 else (outward, inward)
        low = gap - down if other in self._reaches[bot] else -inf
        high = gap + up if bot in self._reaches[other] else inf
        return Estimate(gap, (low, high))


def _information(wins: Wins, weights: Sequence[float]) -> Matrix:
    # Results fix only the gaps. The ones pin the average, and cancel out of every gap.
    matrix = [[1.0] * wins.bots for _ in range(wins.bots)]
    for (lone, rival), weight in zip(wins.pairs, weights, strict=True):
        for one, other in ((lone, rival), (rival, lone)):
            matrix[one][one] += weight
            matrix[one][other] -= weight
    return matrix


def _inverted(matrix: Matrix) -> Matrix:
    """Gauss-Jordan, so that no extra is needed. A positive definite matrix needs no row swaps."""
    size = len(matrix)
    rows = [[*row, *(float(i == j) for j in range(size))] for i, row in enumerate(matrix)]
    for i in range(size):
        pivot = [value / rows[i][i] for value in rows[i]]
        rows = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return [row[size:] for row in rows]


def _reaches(wins: Wins) -> list[set[int]]:
    """For each bot, those that it took any share of a win from, those that they did, and so on."""
    reaches: list[set[int]] = [set() for _ in range(wins.bots)]
    for (lone, rival), rate in zip(wins.pairs, wins.rates(), strict=True):
        if rate > 0:
            reaches[lone].add(rival)
        if rate < 1:
            reaches[rival].add(lone)
    for between, beyond in enumerate(reaches):
        for reached in reaches:
            if between in reached:
                reached |= beyond
    return reaches
