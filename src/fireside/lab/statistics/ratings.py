"""Ratings on Elo's scale, with intervals that take the deal as their unit.

The model is Luce's, which for two players is Bradley and Terry's: a seat's chance of winning is
its bot's strength over the sum of the table's. With one bot alone among copies of another, that is
a logistic regression with one row for each pairing, and the log strengths as its coefficients.

A bot that wins every game has no best finite rating, so the fit has Firth's bias reduction. This
adds a fraction of a drawn game to each pairing, equal to the pairing's leverage.

Every pairing plays the same deals, so their results share luck. The errors therefore come from a
sandwich (cluster-robust) estimate, with each deal as a cluster.
"""

from math import asinh, inf, log, sqrt

import numpy as np
from numpy.typing import NDArray

from fireside.lab.statistics.estimates import (
    CONFIDENCE,
    FEWEST_FOR_A_MEAN,
    PSEUDO_DEALS,
    Estimate,
    critical_t,
)
from fireside.lab.statistics.win_sums import WinSums

# 400 points are odds of ten to one.
POINTS = 400 / log(10)
_MOST_STEPS = 500
_TOLERANCE = 1e-9

Floats = NDArray[np.float64]


class Ratings:
    """Fitted to one deal or more."""

    def __init__(self, wins: WinSums) -> None:
        self._deals = wins.deals
        lone, rival = np.eye(wins.bots)[np.transpose(wins.pairs)]
        design = lone - rival
        rates = np.array(wins.sums) / (wins.whole * wins.deals)
        self._strengths, chances, leverages, influence = _fit(design, rates, wins)
        # Without the pseudo-counts, deals that all went alike would leave no doubt at all.
        added = PSEUDO_DEALS * wins.players**2 * chances * (1 - chances)
        added += leverages * wins.players / 4
        self._covariance = influence @ (_wins_covariance(wins) + np.diag(added)) @ influence.T
        # Whether a chain of wins or ties leads from one bot to another (the transitive closure).
        scored = (lone.T * rates) @ rival + (rival.T * (1 - rates)) @ lone > 0
        self._chained = np.linalg.matrix_power(scored | np.eye(wins.bots, dtype=bool), wins.bots)

    def gap(self, bot: int, other: int, confidence: float = CONFIDENCE) -> Estimate:
        """One bot's rating less another's. An end that no result bounds is infinite."""
        gap = POINTS * float(self._strengths[bot] - self._strengths[other])
        if bot == other or self._deals < FEWEST_FOR_A_MEAN:
            return Estimate(gap)
        covariance = self._covariance
        variance = covariance[bot, bot] + covariance[other, other] - 2 * covariance[bot, other]
        margin = critical_t(confidence, self._deals - 1) * sqrt(variance)
        # Near a clean sweep, the truth is far less likely to lie toward zero than away from it.
        # So the end nearer zero is that of Wilson's interval, written in log odds.
        inward, outward = POINTS * 2 * asinh(margin / 2), POINTS * margin
        if inward > abs(gap):
            # Past zero it widens again, so that a gap of nothing has equal sides.
            inward += (outward - inward) * (1 - abs(gap) / inward)
        down, up = (inward, outward) if gap > 0 else (outward, inward)
        low = gap - down if self._chained[bot, other] else -inf
        high = gap + up if self._chained[other, bot] else inf
        return Estimate(gap, (low, high))


def _fit(design: Floats, rates: Floats, wins: WinSums) -> tuple[Floats, Floats, Floats, Floats]:
    """Firth's logistic regression, by Newton's method.

    Returns the log strengths, each pairing's fitted chance and leverage, and the influence matrix:
    how far one more win in each pairing would move each strength.
    """
    games = wins.deals * wins.players
    strengths, leverages = np.zeros(wins.bots), np.zeros(len(rates))
    for _ in range(_MOST_STEPS):
        chances = 1 / (1 + (wins.players - 1) * np.exp(-design @ strengths))
        weights = (games + leverages) * chances * (1 - chances)
        # Results fix only the gaps. Adding 1 throughout pins the mean strength, and moves no gap.
        influence = np.linalg.solve((design.T * weights) @ design + 1, design.T)
        leverages = weights * np.sum(design * influence.T, axis=1)
        step = influence @ (games * rates + leverages / 2 - (games + leverages) * chances)
        longest = np.abs(step).max()
        if longest < _TOLERANCE:
            break
        strengths += step / max(longest, 1)
    return strengths, chances, leverages, influence


def _wins_covariance(wins: WinSums) -> Floats:
    """The covariance of the numbers of games that the pairings' lone bots won."""
    sums, products = np.array(wins.sums, float), np.array(wins.products, float)
    scale = (wins.players / wins.whole) ** 2 / max(wins.deals - 1, 1)
    covariance: Floats = (wins.deals * products - np.outer(sums, sums)) * scale
    return covariance
