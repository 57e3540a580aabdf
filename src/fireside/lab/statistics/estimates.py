"""Estimates and intervals from running sums, with the deal as the unit.

Games that share a deal are not independent, so each measure is summed within a deal first. It is
then a ratio of two totals, whose variance comes from how far each deal strays from that ratio.
Survey statistics calls this the ratio estimator for a cluster sample.

The workshop runs this module in a browser, so it may use only the standard library.
"""

from dataclasses import dataclass
from fractions import Fraction
from math import isfinite, sqrt
from statistics import NormalDist

CONFIDENCE = 0.95
# Fewer deals than this say nothing useful about how much a mean varies.
FEWEST_FOR_A_MEAN = 5
# If every deal so far has gone alike, say one win each, a win rate would seem to be known exactly.
# So its variance gets a pseudo-count: this many made-up deals that were won or lost outright.
PSEUDO_DEALS = 2


@dataclass(frozen=True, slots=True)
class Estimate:
    """A figure, unless there was nothing to measure, and its interval, unless too little."""

    value: float | None
    interval: tuple[float, float] | None = None

    def fields(self, name: str) -> dict[str, object]:
        """For JSON, which has no infinity."""
        ends = self.interval and [end if isfinite(end) else None for end in self.interval]
        return {name: self.value, f"{name}_interval": ends}


class Ratio:
    """One measure's sums over deals. Each deal adds an amount, and what that was out of."""

    __slots__ = ("amount", "amount_squared", "deals", "out_of", "out_of_squared", "product")

    def __init__(self) -> None:
        self.deals = self.amount = self.out_of = 0
        self.amount_squared = self.product = self.out_of_squared = 0

    def add(self, amount: int, out_of: int) -> None:
        if out_of:
            self.deals += 1
            self.amount += amount
            self.out_of += out_of
            self.amount_squared += amount * amount
            self.product += amount * out_of
            self.out_of_squared += out_of * out_of

    def exact(self) -> Fraction:
        return Fraction(self.amount, self.out_of)

    def squared_residuals(self) -> Fraction:
        """The sum over deals of (amount − ratio × out_of)²."""
        ratio = self.exact()
        return self.amount_squared - 2 * ratio * self.product + ratio**2 * self.out_of_squared

    def estimate(self, chance: bool, confidence: float = CONFIDENCE) -> Estimate:
        """As the chance of something, such as a win, or else as a mean."""
        if not self.deals:
            return Estimate(None)
        interval = self._chance_interval(confidence) if chance else self._mean_interval(confidence)
        return Estimate(float(self.exact()), interval)

    def _chance_interval(self, confidence: float) -> tuple[float, float]:
        """Wilson's interval, at the effective sample size.

        That is the number of independent games that would vary as much as these deals do.
        """
        rate, games = self.exact(), Fraction(self.deals)
        if 0 < rate < 1:
            all_or_nothing = rate * (1 - rate)
            added = PSEUDO_DEALS * all_or_nothing * Fraction(self.out_of, self.deals) ** 2
            games = all_or_nothing * self.out_of**2 / (self.squared_residuals() + added)
        z = NormalDist().inv_cdf((1 + confidence) / 2)
        centre = (games * rate + z * z / 2) / (games + z * z)
        margin = z * sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z)
        return (centre - margin if rate > 0 else 0.0), (centre + margin if rate < 1 else 1.0)

    def _mean_interval(self, confidence: float) -> tuple[float, float] | None:
        mean = self.exact()
        squared_residuals = self.squared_residuals()
        if self.deals < FEWEST_FOR_A_MEAN or not squared_residuals:
            return None
        error = sqrt(squared_residuals * self.deals / (self.deals - 1)) / self.out_of
        margin = critical_t(confidence, self.deals - 1) * error
        return float(mean - margin), float(mean + margin)


class Difference:
    """One measure's sums under two sets of rules, deal by deal."""

    __slots__ = ("_cross", "after", "before")

    def __init__(self) -> None:
        self.before, self.after = Ratio(), Ratio()
        # For the covariance: the sums of each of `before`'s two numbers times each of `after`'s.
        self._cross = [0, 0, 0, 0]

    def add(self, before: tuple[int, int], after: tuple[int, int]) -> None:
        self.before.add(*before)
        self.after.add(*after)
        cross = self._cross
        cross[0] += before[0] * after[0]
        cross[1] += before[0] * after[1]
        cross[2] += before[1] * after[0]
        cross[3] += before[1] * after[1]

    @property
    def deals(self) -> int:
        """The deals in which there was something to measure, on the side with fewer."""
        return min(self.before.deals, self.after.deals)

    def value(self) -> float:
        return float(self.after.exact() - self.before.exact())

    def error(self) -> float:
        """The standard error of the paired difference, by the delta method. It needs two deals."""
        before, after, cross = self.before, self.after, self._cross
        old, new = before.exact(), after.exact()
        shared = cross[0] - new * cross[1] - old * cross[2] + old * new * cross[3]
        variance = (
            before.squared_residuals() / before.out_of**2
            + after.squared_residuals() / after.out_of**2
            - 2 * shared / (before.out_of * after.out_of)
        )
        return sqrt(variance * self.deals / (self.deals - 1))


def critical_t(confidence: float, freedom: int) -> float:
    """Student's two-sided critical value, by its Cornish-Fisher expansion about the normal's."""
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return float(sum(term / freedom**power for power, term in enumerate(terms)))


def bonferroni(claims: int) -> float:
    """The confidence that each of many claims needs for all to hold together (Bonferroni)."""
    return 1 - (1 - CONFIDENCE) / max(claims, 1)
