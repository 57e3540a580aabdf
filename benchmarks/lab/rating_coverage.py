"""How often a tournament's 95% intervals hold the true rating, on made-up results.

    python -m benchmarks.lab.rating_coverage

Each seat draws Gumbel noise, adds its bot's strength, and the highest wins: the ratings' own model.
A deal can tie its games together in ways that leave each game's chances as they were.
"""

import argparse
import random
from dataclasses import dataclass
from itertools import combinations, permutations
from math import exp, log

from fireside.lab.statistics.ratings import POINTS, Ratings
from fireside.lab.statistics.win_sums import WinSums


@dataclass(frozen=True)
class World:
    ratings: tuple[int, ...]
    deals: int
    players: int = 2
    # The share of deals whose luck stays with the seats, and with the bots, in all their games.
    seat_luck: float = 0.0
    bot_luck: float = 0.0
    # The share of games whose win is split, each seat getting what it could expect.
    ties: float = 0.0


WORLDS = {
    "independent games": World((0, 50, 150, 300), 100),
    "luck stays with the seat": World((0, 50, 150, 300), 100, seat_luck=0.8),
    "luck stays with the bot": World((0, 50, 150, 300), 100, bot_luck=1),
    "many ties": World((0, 50, 150, 300), 100, ties=0.4),
    "equal bots": World((0, 0, 0), 100, seat_luck=0.5),
    "ten deals": World((0, 100, 300), 10, bot_luck=0.5),
    "nearly clean sweeps": World((0, -700, 700, 1400), 50, bot_luck=0.5),
    "two bots, far apart": World((0, 500), 30, bot_luck=1),
    "a bot that never wins": World((0, -3000, 100, 300), 50, seat_luck=0.3),
    "four players": World((0, -400, 250), 50, 4, seat_luck=0.3, bot_luck=0.3),
    "eight bots": World(tuple(range(0, 1600, 200)), 30, seat_luck=0.3, bot_luck=0.3),
}
_PARTS = 10**6


def play(world: World, dice: random.Random) -> WinSums:
    def noise(count: int) -> list[float]:
        return [-log(dice.expovariate(1)) for _ in range(count)]

    bots, players = len(world.ratings), world.players
    pairs = list((combinations if players == 2 else permutations)(range(bots), 2))
    wins = WinSums(bots, players, pairs)
    for _ in range(world.deals):
        kind, by_seat = dice.random(), noise(players)
        by_bot = [noise(players - 1) for _ in range(bots)]
        won = []
        for lone, rival in pairs:
            gap = (world.ratings[lone] - world.ratings[rival]) / POINTS
            share = 0.0
            for seat in range(players):
                if kind < world.seat_luck:
                    own, *others = by_seat[seat:] + by_seat[:seat]
                elif kind < world.seat_luck + world.bot_luck:
                    own, others = by_bot[lone][0], by_bot[rival]
                else:
                    own, *others = noise(players)
                tied = dice.random() < world.ties
                share += 1 / (1 + (players - 1) * exp(-gap)) if tied else own + gap > max(others)
            won.append(round(share * _PARTS))
        wins.add(won, players * _PARTS)
    return wins


def coverage(world: World, tournaments: int, seed: int) -> float:
    """The share of intervals, for every gap between two bots, that hold the true gap."""
    dice, held = random.Random(seed), []
    for _ in range(tournaments):
        ratings = Ratings(play(world, dice))
        for one, other in combinations(range(len(world.ratings)), 2):
            interval = ratings.gap(one, other).interval
            assert interval is not None
            held.append(interval[0] <= world.ratings[one] - world.ratings[other] <= interval[1])
    return sum(held) / len(held)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tournaments", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027)
    arguments = parser.parse_args()
    for title, world in WORLDS.items():
        print(f"{title}: {coverage(world, arguments.tournaments, arguments.seed):.1%}", flush=True)


if __name__ == "__main__":
    main()
