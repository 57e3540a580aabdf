"""The engine's speed at random play, interleaved with OpenSpiel's C++ crazy_eights.

    python benchmarks/speed.py

Absolute times swing with the machine, so read the ratios: each is the median over the rounds of
our rate divided by the peer's in the same round. Dealing is included, for both.
"""

import argparse
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable
from functools import partial

import pyspiel

import fireside
from fireside import games
from fireside.bots.search import LONGEST_PLAYOUT, play_out
from fireside.core.build import COMPILED
from fireside.core.chance import seeded
from fireside.parts.strategy import RandomPlay

PLAYERS = 3
COPIES = 2000
PEER = pyspiel.load_game("crazy_eights", {"players": PLAYERS})

# Does a batch of work, and returns how many decisions or copies that was.
Job = Callable[[random.Random], int]


def peer_usual(dice: random.Random) -> int:
    """The loop of OpenSpiel's own examples: chance's actions are drawn by their probabilities."""
    state, decisions = PEER.new_initial_state(), 0
    while not state.is_terminal():
        if state.is_chance_node():
            actions, odds = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(dice.choices(actions, odds)[0])
        else:
            state.apply_action(dice.choice(state.legal_actions()))
            decisions += 1
    return decisions


def peer_shortest(dice: random.Random) -> int:
    """A shortcut that suits this game, whose deals are uniform. It counts nothing but games."""
    state = PEER.new_initial_state()
    while not state.is_terminal():
        state.apply_action(dice.choice(state.legal_actions()))
    return 1


def public_game(name: str, dice: random.Random) -> int:
    game = fireside.new_game(name, PLAYERS, dice.getrandbits(32))
    while not game.over:
        game.play(dice.choice(game.legal_moves()))
    return game.move_count


def playout(name: str, dice: random.Random) -> int:
    state = fireside.new_game(name, PLAYERS, dice.getrandbits(32))._state.copy()
    return play_out(state, RandomPlay(), seeded(str(dice.random())), LONGEST_PLAYOUT)


def halfway(name: str, players: int = PLAYERS, share: float = 0.5) -> fireside.Game:
    game, dice = fireside.new_game(name, players, 1), random.Random(1)
    while not game.over:
        game.play(dice.choice(game.legal_moves()))
    return game.rewound(int(game.move_count * share))


def peer_halfway() -> pyspiel.State:
    state, dice = PEER.new_initial_state(), random.Random(1)
    while not state.is_terminal():
        state.apply_action(dice.choice(state.legal_actions()))
    actions, state = state.history(), PEER.new_initial_state()
    for action in actions[: len(actions) // 2]:
        state.apply_action(action)
    return state


def copies(copy: Callable[[], object], dice: random.Random) -> int:
    for _ in range(COPIES):
        copy()
    return COPIES


def rates(job: Job, seconds: float) -> tuple[float, float]:
    """Units of work, and batches, a second."""
    dice, done, batches, start = random.Random(0), 0, 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        for _ in range(10):
            done += job(dice)
        batches += 10
    return done / spent, batches / spent


def kilobytes(name: str) -> float:
    """The memory that a game holds at its largest table, just before its end."""
    game = halfway(name, fireside.new_game(name).box.player_counts[-1], 0.99)
    tracemalloc.start()
    kept = [game.rewound(game.move_count) for _ in range(50)]
    size = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return size / len(kept) / 1000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.25, help="for each job in a round")
    options = parser.parse_args()
    dice = random.Random(0)
    peer_length = round(statistics.mean(peer_usual(dice) for _ in range(5000)))
    jobs: dict[str, Job] = {
        "peer usual": peer_usual,
        "peer shortest": lambda dice: peer_shortest(dice) * peer_length,
        "peer copy": partial(copies, peer_halfway().clone),
    }
    for name in games.names():
        jobs[f"{name} public"] = partial(public_game, name)
        jobs[f"{name} playout"] = partial(playout, name)
        jobs[f"{name} copy"] = partial(copies, halfway(name).copy)
    rounds = [
        {label: rates(job, options.seconds) for label, job in jobs.items()}
        for _ in range(options.rounds)
    ]
    print("Compiled" if COMPILED else "Pure Python")
    for label in jobs:
        copying = label.endswith("copy")
        line = f"{label:14}{statistics.median(run[label][0] for run in rounds):11,.0f}/s"
        if not copying:
            line += f"{statistics.median(run[label][1] for run in rounds):8,.0f} games/s"
        if not label.startswith("peer"):
            for peer in ["peer copy"] if copying else ["peer usual", "peer shortest"]:
                ratio = statistics.median(run[label][0] / run[peer][0] for run in rounds)
                line += f"  {ratio:.1f}× {peer}"
        print(line)
    for name in games.names():
        print(f"{name}: a game at the largest table takes {kilobytes(name):.1f} kB near its end")


if __name__ == "__main__":
    main()
