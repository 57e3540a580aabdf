"""Is the lab honest? Counts its false alarms, and how often it finds a real fault.

python -m benchmarks.lab.false_alarms            `fireside compare`, on real games
python -m benchmarks.lab.false_alarms --seats    the test for an unfair seat, on made-up wins
"""

import argparse
import random
from statistics import mean

from fireside import lab
from fireside.lab.experiments.totals import MatchTotals
from fireside.lab.statistics.fairness import TOLERANCE

# Rules, and a change that lets whoever starts empty more of a small House.
SMALL_HOUSE = {"tiles_per_symbol": 1, "line_discards": 0, "draws": 1}
PLANTED = {"draws": 6}


def findings(before: lab.Variant, after: lab.Variant, games: int, seed: int) -> list[lab.Finding]:
    match = lab.Match(before, ("medium", "medium"), games, seed, paired=False)
    comparison = lab.compare(match, [after], independent=True)
    if comparison.interrupted:
        raise SystemExit(130)
    return comparison.findings[0]


def against_itself(game: str, runs: int, games: int) -> None:
    rules = lab.Variant.of(game)
    alarms = sum(
        any(
            finding.verdict != lab.Verdict.UNKNOWN
            for finding in findings(rules, rules, games, seed)
        )
        for seed in range(runs)
    )
    print(f"{game} against itself, {games} games a side: a false alarm in {alarms} of {runs} runs")


def planted(runs: int, games: int) -> None:
    rules = lab.Variant.of("roof", SMALL_HOUSE)
    first_seat = [findings(rules, rules.having(PLANTED), games, seed)[0] for seed in range(runs)]
    found = sum(finding.verdict == lab.Verdict.HIGHER for finding in first_seat)
    size = mean(finding.difference or 0 for finding in first_seat)
    print(f"{size:+.0%} planted on seat 0, {games} games a side: found in {found} of {runs} runs")


def unfair_seat(players: int, edge: float, runs: int, games: int = 1000) -> None:
    """Seat 0 wins its share and the edge. The other seats split the rest evenly."""
    match = lab.Match(lab.Variant.of("roof"), ("medium",) * players, games, paired=False)
    first = 1 / players + edge
    chances = [first, *[(1 - first) / (players - 1)] * (players - 1)]
    dice, alarms = random.Random(f"seats {players} {edge}"), 0
    for _ in range(runs):
        totals = MatchTotals(match)
        for winner in dice.choices(range(players), chances, k=games):
            for seat in range(players):
                totals.ratios[f"seat.{seat}.win_rate"].add(seat == winner, 1)
        alarms += any(totals.seat_biases())
    print(f"{players} players, {edge:+.0%} on seat 0: an unfair seat in {alarms} of {runs} runs")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="comparisons of Roast with itself")
    parser.add_argument("--seats", action="store_true")
    arguments = parser.parse_args()
    if arguments.seats:
        for players in (2, 4):
            for edge in (0, TOLERANCE, 0.1):
                unfair_seat(players, edge, runs=1000)
    else:
        against_itself("roast", arguments.runs, games=100)
        against_itself("roof", arguments.runs * 3 // 2, games=50)
        planted(max(1, arguments.runs // 20), games=1000)
