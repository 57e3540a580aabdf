"""How often a sample gives up on the past, and how long one takes, in random play."""

import random
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import fireside

SMALL: dict[str, Any] = {"preset": "campout", "packs": 1, "hand_size": 5}
GAMES = {"Campout": 40, "One pack, 6 thieves": 40, "One pack, 12 double thieves": 4}
RULES: list[dict[str, Any]] = [
    {"preset": "campout"},
    SMALL | {"fires_to_end": 6, "cards.thief": {"extra": 6, "effects": {"steal": 1, "actions": 1}}},
    SMALL
    | {"fires_to_end": 10, "cards.brolly.per_pack": 8}
    | {"cards.thief": {"extra": 12, "effects": {"steal": 2, "actions": 1}}},
]


def observations(rules: dict[str, Any], seed: int) -> Iterator[fireside.Observation]:
    """Every tenth moment of a game in which specials are used more often than not."""
    game, dice = fireside.new_game("roast", 3 + seed % 2, seed, rules), random.Random(seed)
    while not game.over:
        by_verb = defaultdict(list)
        for move in game.legal_moves():
            by_verb[str(move).split()[0]].append(move)
        verb = "use" if "use" in by_verb and dice.random() < 0.6 else dice.choice(list(by_verb))
        game.play(dice.choice(by_verb[verb]))
        if game.move_count % 10 == 0:
            yield game.observe(0)


def misplaces_a_defence(sample: fireside.Game) -> bool:
    held: Counter[int | None] = Counter()
    for event in sample.events():
        moved = event.cards.count("brolly")
        if event.kind == "undefended" and held[event.seat]:
            return True
        if event.kind in ("deal", "draw", "steal"):
            held[event.seat] += moved
        if event.kind in ("steal", "block"):
            held[event.details["victim"]] -= moved
        if event.kind in ("roast", "swap"):
            held[event.seat] -= moved
    return False


def main() -> None:
    print("| Deck | Samples | Misplace a defence | Forget | Median | Longest |")
    for (title, games), rules in zip(GAMES.items(), RULES, strict=True):
        times: list[float] = []
        misplaced = forgot = 0
        for observation in (each for seed in range(games) for each in observations(rules, seed)):
            began = time.process_time()
            sample = observation.sample(len(times))
            times.append(1000 * (time.process_time() - began))
            misplaced += misplaces_a_defence(sample)
            forgot += sample.move_count == 0
        spent = f"{statistics.median(times):.1f} ms | {max(times):.0f} ms"
        print(f"| {title} | {len(times)} | {misplaced} | {forgot} | {spent} |", flush=True)


if __name__ == "__main__":
    main()
