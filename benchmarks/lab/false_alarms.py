"""Is `fireside compare` honest? Counts its false alarms, and how often it finds a real fault."""

import argparse
from statistics import mean

from fireside import lab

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


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200, help="comparisons of Roast with itself")
    runs = parser.parse_args().runs
    against_itself("roast", runs, games=100)
    against_itself("roof", runs * 3 // 2, games=50)
    planted(max(1, runs // 20), games=1000)
