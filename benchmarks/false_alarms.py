"""Is `fireside compare` honest? Counts its false alarms, and how often it finds a real fault."""

import argparse

from fireside import lab

# Rules, and a change that lets whoever starts empty most of a small House.
PLANTED = ({"tiles_per_symbol": 1, "line_discards": 0, "draws": 1}, "draws=6")


def verdicts(before: lab.Variant, after: lab.Variant, games: int, seed: int) -> dict[str, str]:
    match = lab.Match(before, ("medium", "medium"), games, seed, paired=False)
    comparison = lab.compare(match, [after], independent=True)
    if comparison.interrupted:
        raise SystemExit(130)
    [findings] = comparison.findings
    return {f.key: f.verdict for f in findings if f.verdict is not lab.Verdict.UNKNOWN}


def main(runs: int, games: int) -> None:
    for game in ("roast", "roof"):
        rules = lab.Variant.of(game)
        alarms = sum(bool(verdicts(rules, rules, games, seed)) for seed in range(runs))
        print(f"{game} against itself: a false alarm in {alarms} of {runs} comparisons")
    before = lab.Variant.of("roof", PLANTED[0])
    trials = max(1, runs // 10)
    found = sum(
        verdicts(before, before.set(PLANTED[1]), 2 * games, seed).get("seat.0.win_rate") == "higher"
        for seed in range(trials)
    )
    print(f"a planted first-seat advantage: found in {found} of {trials} comparisons")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=200)
    parser.add_argument("--games", type=int, default=100, help="on each side of a comparison")
    main(**vars(parser.parse_args()))
