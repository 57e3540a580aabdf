"""How hard each stop on a trail is, how long it lasts, and how often its stars are won.

python -m benchmarks.balance.trail roast
python -m benchmarks.balance.trail roof --tuning --deals 100 bank castle

Each reference player takes the person's seat, against the stop's campers as a table plays them.
None of them tries for the stars. It fails if a star was never won, or if a stop is clearly easier
than the one before it.
"""

import argparse
import sys
from collections import defaultdict
from itertools import pairwise

from fireside import games
from fireside.bots.campers import level_and_camper
from fireside.bots.levels import SEARCHING
from fireside.core.game import begin
from fireside.hooks.trail import SEAT, Stop, Trail
from fireside.lab.playing.entrants import make_entrant
from fireside.lab.playing.loop import play_moves
from fireside.lab.statistics.estimates import Estimate, Ratio
from fireside.table.model.seats import STEADY_EFFORT

# The stops were designed on lower seeds.
FIRST_SEED = 37_000_000
PLAYERS = ("easy", "medium")
# A stop with a searching bot is far slower, so it gets this many times fewer deals.
SEARCH_COSTS = 2


def play(trail: Trail, stop: Stop, seeds: range) -> dict[str, Ratio]:
    """Each player plays every deal. All but the players' own win rates are over all of them."""
    edition, sums = trail.edition(stop), defaultdict[str, Ratio](Ratio)
    for seed in seeds:
        counts = defaultdict[str, int](int)
        for player in PLAYERS:
            game = begin(edition, trail.start(stop, edition, seed))
            names = enumerate([player, *stop.rivals])
            bots = [make_entrant(name, seed * 10 + seat, STEADY_EFFORT) for seat, name in names]
            for _ in play_moves(game, bots):
                pass
            won = SEAT in game.winners()
            stars = trail.met(stop, trail.reached(stop, game)) if won else []
            sums[player].add(won, 1)
            counts["wins"] += won
            counts["turns"] += sum(e.kind == "turn" and e.seat == SEAT for e in game.events())
            for star, key in enumerate(stop.stars):
                counts[key] += star in stars
        for key, count in counts.items():
            sums[key].add(count, len(PLAYERS))
    return sums


def percent(estimate: Estimate) -> str:
    assert estimate.interval is not None
    return f"{estimate.value:.0%} ({estimate.interval[0]:.0%}–{estimate.interval[1]:.0%})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=games.names())
    parser.add_argument("stops", nargs="*", help="their keys, or none for all")
    parser.add_argument(
        "--deals", type=int, default=400, help="for each stop with no searching bot"
    )
    parser.add_argument("--tuning", action="store_true", help="leave the published seeds unseen")
    asked = parser.parse_intermixed_args()
    trail, first = games.hooks(games.find(asked.game)).trail, 0 if asked.tuning else FIRST_SEED
    print(
        f"| Stop | Rivals | Games | Turns | {' | '.join(PLAYERS)} | Both | Games with each star |"
    )
    print("|---" * (6 + len(PLAYERS)) + "|")
    faults, intervals = [], {}
    for stop in map(trail.stops.__getitem__, asked.stops or trail.stops):
        searches = any(level_and_camper(rival)[0] in SEARCHING for rival in stop.rivals)
        deals = asked.deals // SEARCH_COSTS if searches else asked.deals
        sums = play(trail, stop, range(first, first + deals))
        wins = sums["wins"].estimate(chance=True)
        cells = [stop.title, ", ".join(stop.rivals), str(deals * len(PLAYERS))]
        cells += [f"{float(sums['turns'].exact()):.0f}"]
        cells += [f"{float(sums[player].exact()):.0%}" for player in PLAYERS]
        cells += [percent(wins), ", ".join(str(sums[key].amount) for key in stop.stars)]
        print(f"| {' | '.join(cells)} |", flush=True)
        intervals[stop.key] = wins.interval or (0, 1)
        faults += [f"{stop.key}: never won: {key}" for key in stop.stars if not sums[key].amount]
    for (_, before), (key, after) in pairwise(intervals.items()):
        if after[0] > before[1]:
            faults.append(f"{key}: easier than the stop before it")
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
