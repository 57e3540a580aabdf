"""A match's results so far, in memory that does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Callable

from fireside.hooks.measures import Measure
from fireside.lab.estimates import CONFIDENCE, Estimate, Ratio
from fireside.lab.match import Match, Outcome

# What makes a game odd: the one for which this is greatest, and the earliest of equals.
ODDITIES: dict[str, Callable[[Outcome], int]] = {
    "shortest": lambda outcome: -outcome.sheet.ratios["turns"][0],
    "longest": lambda outcome: outcome.sheet.ratios["turns"][0],
    "most_lopsided": lambda outcome: outcome.sheet.ratios["margin"][0],
}


class Tally:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = 0
        self.deals = 0
        self.ratios: defaultdict[str, Ratio] = defaultdict(Ratio)
        self.distributions: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.odd_games: dict[str, Outcome] = {}

    def add(self, deal: list[Outcome]) -> None:
        self.games += len(deal)
        self.deals += 1
        for key, (amount, out_of) in totals(deal).items():
            self.ratios[key].add(amount, out_of)
        for outcome in deal:
            for key, values in outcome.sheet.values.items():
                counts = self.distributions[key]
                for value in values:
                    counts[value] += 1
            for name, oddness in ODDITIES.items():
                if oddness(outcome) > oddness(self.odd_games.setdefault(name, outcome)):
                    self.odd_games[name] = outcome

    def estimate(self, measure: Measure, confidence: float = CONFIDENCE) -> Estimate:
        return self.ratios[measure.key].estimate(measure.share and not measure.steady, confidence)


def totals(deal: list[Outcome]) -> dict[str, tuple[int, int]]:
    """Each measure's amount, and what it was out of, over the games of one deal."""
    sums = dict(deal[0].sheet.ratios)
    for outcome in deal[1:]:
        for key, (amount, out_of) in outcome.sheet.ratios.items():
            so_far = sums.get(key, (0, 0))
            sums[key] = (so_far[0] + amount, so_far[1] + out_of)
    return sums


def percentile(counts: Counter[int], fraction: float) -> int:
    """The least value that this fraction of all those counted do not exceed."""
    left = fraction * counts.total()
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    raise ValueError("nothing was counted")
