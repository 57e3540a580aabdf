"""The engine's and the adapters' speed at random play, in turn with OpenSpiel's C++ crazy_eights.

    python -m benchmarks.engine.speed

Absolute times swing with the machine, so read the ratios: each is the median over the rounds of
our rate divided by the peer's, timed just before it, in processor time. Dealing and choosing the
moves are included, for both.
"""

import argparse
import random
import statistics
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import pyspiel

import fireside
from fireside import games
from fireside.adapters import openspiel, pettingzoo, vector
from fireside.bots.search import LONGEST_PLAYOUT, play_out
from fireside.core.build import COMPILED
from fireside.core.chance import seeded
from fireside.hooks.strategy import RandomPlay

PLAYERS = 3
COPIES = 2000
BATCH = 256
TERMINAL = int(pyspiel.PlayerId.TERMINAL)
PEER = pyspiel.load_game("crazy_eights", {"players": PLAYERS})

# Does a batch of work, and returns how many decisions or copies that was.
Job = Callable[[random.Random], int]


def peer_shortest(dice: random.Random) -> int:
    """A shortcut that suits this game, whose deals are uniform. It counts nothing but games."""
    state = PEER.new_initial_state()
    while not state.is_terminal():
        state.apply_action(dice.choice(state.legal_actions()))
    return 1


def with_tensors(game: pyspiel.Game, memory: bool, dice: random.Random) -> int:
    """The same loop, with a tensor for each decision."""
    state, decisions = game.new_initial_state(), 0
    tensor = state.information_state_tensor if memory else state.observation_tensor
    while (player := state.current_player()) != TERMINAL:
        if player >= 0:
            tensor(player)
            decisions += 1
        state.apply_action(dice.choice(state.legal_actions()))
    return decisions


def zoo_game(env: Any, dice: random.Random) -> int:
    env.reset(seed=dice.getrandbits(32))
    for _ in env.agent_iter():
        seen, _, over, _, _ = env.last()
        env.step(None if over else dice.choice(seen["action_mask"].view(bool).nonzero()[0]))
    return int(env.unwrapped.game.move_count)


def batched(name: str, memory: bool, rivals: str | None = None) -> Job:
    """Steps, each with a random legal action for every game. Rivals' moves are not counted."""
    env = vector.env(name, PLAYERS, num_envs=BATCH, rivals=rivals, memory=memory)
    (seen, _), generator = env.reset(seed=0), np.random.default_rng(0)
    rows = np.arange(BATCH + 1) * len(env.moves)

    def step(dice: random.Random) -> int:
        nonlocal seen
        legal = np.flatnonzero(seen["action_mask"].view(bool))
        bounds = legal.searchsorted(rows)
        seen = env.step(legal[generator.integers(bounds[:-1], bounds[1:])] - rows[:-1])[0]
        return BATCH

    return step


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


def rate(job: Job, seconds: float, dice: random.Random) -> float:
    """Units of work a second."""
    done, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        for _ in range(5):
            done += job(dice)
    return done / spent


def contests(name: str) -> Iterator[tuple[str, Job, str]]:
    """Each job's label, the job, and the peer's job that it is held against."""
    yield "public loop", partial(public_game, name), "shortest loop"
    yield "playout", partial(playout, name), "shortest loop"
    yield "copy", partial(copies, halfway(name).copy), "clone"
    for memory, suffix in [(False, ""), (True, ", memory")]:
        env, game = pettingzoo.env(name, PLAYERS, memory=memory), openspiel.load(name, PLAYERS)
        yield f"PettingZoo{suffix}", partial(zoo_game, env), "tensor loop"
        yield f"OpenSpiel{suffix}", partial(with_tensors, game, memory), "tensor loop"
        yield f"batched{suffix}", batched(name, memory), "tensor loop"
    yield "batched, memory, medium", batched(name, True, "medium"), "tensor loop"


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
    parser.add_argument("--only", default="", help="the jobs whose names hold this text")
    options = parser.parse_args()
    dice = random.Random(0)
    peer_length = round(statistics.mean(with_tensors(PEER, False, dice) for _ in range(2000)))
    peers: dict[str, Job] = {
        "shortest loop": lambda dice: peer_shortest(dice) * peer_length,
        "tensor loop": partial(with_tensors, PEER, False),
        "clone": partial(copies, peer_halfway().clone),
    }
    print("Compiled" if COMPILED else "Pure Python")
    print(f"{'':30}{'A second':>11}{'The peer':>11}  Ratio (least to most)")
    for name in games.names():
        for label, job, peer in contests(name):
            if options.only.lower() not in f"{name} {label}".lower():
                continue
            rounds = [
                [rate(each, options.seconds, dice) for each in (peers[peer], job)]
                for _ in range(options.rounds)
            ]
            theirs, ours = map(statistics.median, zip(*rounds, strict=True))
            ratios = [own / other for other, own in rounds]
            print(
                f"{name + ' ' + label:30}{ours:11,.0f}{theirs:11,.0f}  "
                f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}) "
                f"× its {peer}"
            )
    for name in games.names():
        print(f"{name}: a game at the largest table takes {kilobytes(name):.1f} kB near its end")


if __name__ == "__main__":
    main()
