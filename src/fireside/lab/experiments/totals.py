"""A match's results so far, in memory that does not grow with the number of games."""

from collections import Counter, defaultdict
from collections.abc import Callable

from fireside.hooks.measures import Measure
from fireside.lab.measures import seat_topic
from fireside.lab.playing.match import Match, PlayedGame
from fireside.lab.statistics.estimates import CONFIDENCE, Estimate, Ratio, bonferroni
from fireside.lab.statistics.fairness import TOLERANCE, seat_bias

# What makes a game odd: the one for which this is greatest, and the earliest of equals.
ODDITIES: dict[str, Callable[[PlayedGame], int]] = {
    "shortest": lambda played: -played.sheet.ratios["turns"][0],
    "longest": lambda played: played.sheet.ratios["turns"][0],
    "most_lopsided": lambda played: played.sheet.ratios["margin"][0],
}


class MatchTotals:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = 0
        self.deals = 0
        self.ratios: defaultdict[str, Ratio] = defaultdict(Ratio)
        self.distributions: defaultdict[str, Counter[int]] = defaultdict(Counter)
        self.odd_games: dict[str, PlayedGame] = {}

    def add(self, deal: list[PlayedGame]) -> None:
        self.games += len(deal)
        self.deals += 1
        for key, (amount, out_of) in deal_sums(deal).items():
            self.ratios[key].add(amount, out_of)
        for played in deal:
            for key, values in played.sheet.values.items():
                counts = self.distributions[key]
                for value in values:
                    counts[value] += 1
            for name, how_odd in ODDITIES.items():
                if how_odd(played) > how_odd(self.odd_games.setdefault(name, played)):
                    self.odd_games[name] = played

    def estimate(self, measure: Measure, confidence: float = CONFIDENCE) -> Estimate:
        return self.ratios[measure.key].estimate(measure.share and not measure.steady, confidence)

    def seat_biases(self, tolerance: float = TOLERANCE) -> list[int]:
        """Each seat's `seat_bias`, allowing for testing them all."""
        players = self.match.players
        # Two seats are one claim, since what one gains the other loses.
        confidence = bonferroni(players if players > 2 else 1)
        rates = (self.estimate(m, confidence) for m in seat_topic(players).measures if m.share)
        return [seat_bias(rate.interval or (0, 1), players, tolerance) for rate in rates]


def deal_sums(deal: list[PlayedGame]) -> dict[str, tuple[int, int]]:
    """Each measure's amount, and what it was out of, over the games of one deal."""
    sums = dict(deal[0].sheet.ratios)
    for played in deal[1:]:
        for key, (amount, out_of) in played.sheet.ratios.items():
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
