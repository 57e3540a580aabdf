"""How often each bot beats the one below it, on paired deals with the seats rotated.

    python benchmarks/strength.py

Two-player Roast is played with Long night. Times are CPU time, so other work does not skew them.
"""

import argparse
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial

import fireside
from fireside import games
from fireside.lab.estimates import Estimate, Ratio

# Far from any seed that the bots were tuned on.
FIRST_SEED = 9_000_000
# Every number of winners divides this.
WHOLE_WIN = 840
# The game, the bot, its rivals, the players, and the games to play.
MATCHES = [
    *(
        (name, bot, rival, 2, 2000)
        for name in ("roof", "roast")
        for bot, rival in (("easy", "random"), ("medium", "random"), ("medium", "easy"))
    ),
    ("roast", "hard", "medium", 2, 400),
    ("roof", "hard", "medium", 2, 200),
    ("roast", "hard", "medium", 4, 200),
    ("roof", "hard", "medium", 4, 120),
]


@dataclass
class Deal:
    wins: int = 0
    lead: int = 0
    seconds: float = 0.0
    decisions: int = 0


def play_deal(name: str, players: int, bot: fireside.Bot, rival: fireside.Bot, seed: int) -> Deal:
    """Play one deal with the bot in each seat in turn."""
    advised = [rule.key for rule in games.find(name).house_rules if players in rule.advised_for]
    deal = Deal()
    for own in range(players):
        game = fireside.new_game(name, players, seed, dict.fromkeys(advised, True))
        while (seat := game.to_act) is not None:
            began = time.process_time()
            game.play((bot if seat == own else rival).choose(game.observe(seat)))
            if seat == own:
                deal.seconds += time.process_time() - began
                deal.decisions += 1
        scores = game.scores()
        deal.lead += scores.pop(own) - max(scores)
        deal.wins += WHOLE_WIN // len(game.winners()) * (own in game.winners())
    return deal


def duel(name: str, players: int, bot: fireside.Bot, rival: fireside.Bot, count: int) -> str:
    """The bot's win rate and mean lead over its best rival, each with a 95% interval."""
    seeds = range(FIRST_SEED, FIRST_SEED + count // players)
    with ProcessPoolExecutor() as pool:
        deals = list(pool.map(partial(play_deal, name, players, bot, rival), seeds))
    wins, leads = Ratio(), Ratio()
    for deal in deals:
        wins.add(deal.wins, WHOLE_WIN * players)
        leads.add(deal.lead, players)
    won, lead = wins.estimate(chance=True), leads.estimate(chance=False)
    each = 1000 * sum(deal.seconds for deal in deals) / sum(deal.decisions for deal in deals)
    return (
        f"wins {shown(won, '.1%')}, leads by {shown(lead, '.1f')}, "
        f"{each:.2f} ms a decision, {len(deals) * players} games"
    )


def shown(estimate: Estimate, form: str) -> str:
    ends = " to ".join(format(end, form) for end in estimate.interval or ())
    return f"{estimate.value:{form}} ({ends or 'too few games for an interval'})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="the matches whose title has this in it")
    only = parser.parse_args().only
    for name, bot, rival, players, count in MATCHES:
        title = f"{name}, {players} players, {bot} against {rival}"
        if only in title:
            bots = fireside.make_bot(bot, seed=1), fireside.make_bot(rival, seed=2)
            print(f"{title}: {duel(name, players, *bots, count)}", flush=True)


if __name__ == "__main__":
    main()
