"""How long a sample takes and what it keeps, and how far time budgets overrun at the extremes."""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import fireside
from benchmarks.engine.extremes import dawdle, extreme_game, moments
from fireside.bots import coach
from fireside.core.build import COMPILED
from fireside.table import thinking
from fireside.workshop import playtest
from fireside.workshop.shapes import MAX_MOVES, BatchToPlay, Progress

SMALL: dict[str, Any] = {"preset": "campout", "packs": 1, "hand_size": 5}
THIEF = {"extra": 6, "effects": {"steal": 1, "actions": 1}}
DOUBLE_THIEF = {"extra": 12, "effects": {"steal": 2, "actions": 1}}
DECKS: dict[str, dict[str, Any]] = {
    "Campout": {"preset": "campout"},
    "One pack, 6 thieves": SMALL | {"fires_to_end": 6, "cards.thief": THIEF},
    "One pack, 12 double thieves": SMALL
    | {"fires_to_end": 10, "cards.brolly.per_pack": 8, "cards.thief": DOUBLE_THIEF},
    "Twelve packs, ten fires": {"packs": 12, "fires_to_end": 10},
}
# As many as a live table allows.
MOST_MOVES = 10_000
BUDGET = 0.1


def on_deck(rules: dict[str, Any], games: int) -> Iterator[fireside.Observation]:
    """Every tenth moment of games in which specials are used more often than not."""
    for seed in range(games):
        game, dice = fireside.new_game("roast", 3 + seed % 2, seed, rules), random.Random(seed)
        while not game.over:
            game.play(dawdle(game, dice))
            if game.move_count % 10 == 0:
                yield game.observe(0)


def at_the_extremes(games: int) -> Iterator[fireside.Game]:
    """Each game after 16 moves, 32, 64 and so on, and at its end."""
    for seed in range(games):
        for game in moments(extreme_game(seed), seed, MOST_MOVES):
            made = game.move_count
            if game.over or made == MOST_MOVES or (made >= 16 and made.bit_count() == 1):
                yield game


def misplaces_a_defence(sample: fireside.Game) -> bool:
    rules = sample.edition.rules
    defences = {rules.keys[card] for card in rules.defences}
    held: Counter[int | None] = Counter()
    for event in sample.events() if defences else ():
        moved = sum(card in defences for card in event.cards)
        if event.kind == "undefended" and held[event.seat]:
            return True
        if event.kind in ("deal", "draw", "steal"):
            held[event.seat] += moved
        if event.kind in ("steal", "block"):
            held[event.details["victim"]] -= moved
        if event.kind in ("roast", "swap", "use"):
            held[event.seat] -= moved
    return False


def report(title: str, observations: Iterable[fireside.Observation]) -> None:
    times: list[float] = []
    misplaced = forgot = 0
    for observation in observations:
        began = time.process_time()
        sample = observation.sample(len(times))
        times.append(1000 * (time.process_time() - began))
        misplaced += misplaces_a_defence(sample)
        forgot += sample.move_count == 0
    spent = f"{statistics.median(times):.1f} ms | {max(times):.0f} ms"
    print(f"| {title} | {len(times):,} | {misplaced} | {forgot} | {spent} |", flush=True)


def jobs(game: fireside.Game) -> dict[str, Callable[[float], object]]:
    """The work that a server gives a deadline, late in a game."""
    late = game.rewound(game.move_count - 1)
    # A test's first game has seed 0.
    tested = fireside.new_game(game.name, game.players, 0, game.rules)
    for _ in moments(tested, 0, MAX_MOVES - 1):
        pass
    moves = [move.index for move in tested.history()]
    progress = Progress(games=0, seconds=0, moves=moves, seen={})
    batch = BatchToPlay(rules=game.rules, players=game.players, progress=progress)
    return {
        "`hard`'s gesture": partial(thinking.bot_gesture, late, "hard", 1),
        "`medium`'s gesture": partial(thinking.bot_gesture, late, "medium", 1),
        "Hint": partial(thinking.hint, late.observe(late.to_act)),
        "Review": lambda seconds: coach.review(game, 0, seconds=seconds),
        "Workshop's batch": partial(playtest.play_batch, game.box, batch),
    }


def budgets(games: int) -> None:
    worst: dict[str, tuple[float, int]] = {}
    for seed in range(games):
        *_, game = moments(extreme_game(seed), seed, MOST_MOVES)
        for title, job in jobs(game).items():
            if title == "Review" and not game.over:
                continue
            began = time.process_time()
            job(BUDGET)
            worst[title] = max(worst.get(title, (0, 0)), (time.process_time() - began, seed))
    print(f"| Given {1000 * BUDGET:.0f} ms | Longest | Seed |")
    for title, (seconds, seed) in worst.items():
        print(f"| {title} | {1000 * seconds:.0f} ms | {seed} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", nargs="?", choices=["samples", "budgets"], default="samples")
    parser.add_argument("--games", type=int, default=240, help="at the extremes")
    options = parser.parse_args()
    print(f"Engine: {'compiled' if COMPILED else 'pure Python'}")
    if options.what == "budgets":
        return budgets(options.games)
    print("| Rules | Samples | Misplace a defence | No past | Median | Longest |")
    for title, rules in DECKS.items():
        report(title, on_deck(rules, 4 if rules.get("packs") == 12 else 40))
    games = at_the_extremes(options.games)
    report("Extremes", (game.observe(None if game.move_count % 3 else 0) for game in games))


if __name__ == "__main__":
    main()
