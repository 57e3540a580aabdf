"""How `fireside simulate` scales: two workers against one, and memory against games played.

Times whole commands, start-up included, and interleaves them since a machine's speed drifts.
Needs Linux.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor


def simulate(*words: object) -> tuple[bytes, float, float]:
    """A run's output, its seconds, and the peak megabytes of its largest process."""
    command = [sys.executable, "-m", "fireside", "simulate", "--json", "--ladder", "off"]
    began = time.perf_counter()
    with subprocess.Popen([*command, *map(str, words)], stdout=subprocess.PIPE) as process:
        assert process.stdout is not None
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit("the simulation failed")
    return output, time.perf_counter() - began, usage.ru_maxrss / 1024


def workers(game: str, games: int, rounds: int) -> None:
    for _round in range(rounds):
        alone, one, _ = simulate(game, "--games", games, "--workers", 1)
        shared, two, _ = simulate(game, "--games", games, "--workers", 2)
        if alone != shared:
            sys.exit("the results depend on the workers")
        # The most that this machine allows: two unrelated commands, with half the games each.
        with ThreadPoolExecutor() as pool:
            halves = [
                pool.submit(simulate, game, "--games", games // 2, "--workers", 1) for _ in range(2)
            ]
        apart = statistics.harmonic_mean(half.result()[1] for half in halves)
        print(
            f"{game}: {games / one:,.0f} games/s on one worker. Two workers: {one / two:.2f}×. "
            f"Two separate commands: {one / apart:.2f}×.",
            flush=True,
        )


def memory(game: str = "roast") -> None:
    for games in (10_000, 100_000):
        _, seconds, peak = simulate(game, "--bots", "random,random", "--games", games)
        print(f"{game}: {games:,} games in {seconds:.0f} s, at most {peak:.1f} MB in any process")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["workers", "memory"])
    parser.add_argument("--game", default="roof", help="for timing the workers")
    parser.add_argument("--games", type=int, default=3000, help="for timing the workers")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    if arguments.what == "workers":
        workers(arguments.game, arguments.games, arguments.rounds)
    else:
        memory()
