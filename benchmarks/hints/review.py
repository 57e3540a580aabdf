"""Checks on what a review says: its figure for luck, and its verdict on a second try.

python -m benchmarks.hints.review luck
python -m benchmarks.hints.review tries
"""

import argparse
import math
import random
import statistics
import time

import fireside
from fireside.bots import gestures, retry
from fireside.bots.levels import search_for
from fireside.bots.luck import SkillEstimator, lead_of, luck
from fireside.bots.review import review

# Far from any seed that the bots were tuned on.
FIRST_SEED = 9_000_000
# The game, the players, the seat's bot, its rivals, the games for an average, and those measured.
TABLES = [
    ("roast", 2, "easy", "medium", 1500, 40),
    ("roast", 2, "random", "medium", 600, 10),
    ("roast", 3, "medium", "easy", 1200, 12),
    ("roast", 4, "medium", "easy", 400, 6),
    ("roof", 2, "easy", "medium", 20, 20),
]
ROUNDS = 6
REFERENCE_WORLDS = 1500


def played(name: str, levels: list[str], seed: int) -> fireside.Game:
    game = fireside.new_game(name, len(levels), seed)
    bots = [fireside.make_bot(level, seed) for level in levels]
    while (seat := game.to_act) is not None:
        game.play(bots[seat].choose(game.observe(seat)))
    return game


def average(values: list[float]) -> str:
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.fmean(values):+.1f} ± {margin:.1f}"


def check_luck(name: str, players: int, level: str, rival: str, many: int, few: int) -> None:
    """Whoever plays, luck should average nothing, and a point of it should add a point of lead."""
    leads, lucks, found, seconds = [], [], [], 0.0
    for number in range(many):
        seat = number % players
        levels = [level if each == seat else rival for each in range(players)]
        game = played(name, levels, FIRST_SEED + number)
        # So few rounds are too rough to show, but over many games their noise cancels.
        skill = SkillEstimator(game, seat, number)
        skill.find_choices()
        leads.append(lead_of(game.scores(), seat))
        lucks.append(leads[-1] - statistics.fmean(skill.estimate() for _ in range(ROUNDS)))
        if number < few:
            began, measured = time.process_time(), luck(game, seat, seed=number)
            seconds += time.process_time() - began
            found += [measured] if measured else []
    print(f"{name}, {players} players, {level} against {rival}")
    print(f"  {many} games: lead {average(leads)}, luck {average(lucks)}")
    print(f"  a figure for {len(found)} of {few}, in {seconds / few:.1f} s each", flush=True)
    if len(found) >= 20:
        leads, lucks = [each.lead for each in found], [each.points for each in found]
        slope, share = (
            statistics.linear_regression(lucks, leads).slope,
            statistics.correlation(lucks, leads) ** 2,
        )
        print(
            f"  a point of luck adds {slope:.2f} of lead, and explains {share:.0%} of its variance"
        )


def check_tries(name: str, count: int) -> None:
    """Judge other moves at each mistake, and then measure them again at far greater length."""
    verdicts: list[tuple[bool, float]] = []
    dice, seconds = random.Random(0), 0.0
    for number in range(count):
        game = played(name, ["easy"] * 2, FIRST_SEED + number)
        for mistake in review(game, 0, effort=0.2).mistakes:
            then = game.rewound(mistake.move_number - 1).observe(0)
            better = tuple(move.index for move in mistake.better_moves)
            others = [move.index for move in then.legal_moves() if move.index not in better]
            tries = [gestures.suggested(then, n) for n in dice.sample(others, min(3, len(others)))]
            mistaken = gestures.played(game, then)
            trial = gestures.PairedPlayouts(search_for(then, 99), [better, mistaken, *tries])
            trial.run(REFERENCE_WORLDS, math.inf)
            best, actual, *rest = trial.candidates
            for tried, candidate in zip(tries, rest, strict=True):
                attempt = retry.Attempt(then, tried, better, mistaken)
                began = time.process_time()
                verdict = retry.judge(attempt)
                seconds += time.process_time() - began
                assert verdict is not None
                over = best.lead_over(candidate)[0] - retry.leeway(best.lead_over(actual)[0])
                verdicts.append((verdict.grade == "good", over))
    wrong = [abs(over) for good, over in verdicts if good != (over <= 0)]
    print(f"{name}: {len(verdicts)} tries, {sum(good for good, _ in verdicts)} accepted,", end=" ")
    print(
        f"{len(wrong)} judged otherwise at length, by at most {max(wrong, default=0):.2f},", end=" "
    )
    print(f"{1000 * seconds / len(verdicts):.0f} ms each")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", choices=["luck", "tries"])
    if parser.parse_args().check == "luck":
        for table in TABLES:
            check_luck(*table)
    else:
        check_tries("roast", 25)
        check_tries("roof", 5)
