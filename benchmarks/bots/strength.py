"""How often each bot beats the one below it, on paired deals with the seats rotated.

    python -m benchmarks.bots.strength

These are pairings of `fireside tournament`, on deals and with bots' seeds of their own.
Two-player Roast is played with Long night. Times are CPU time, so other work does not skew them.
"""

import argparse
from dataclasses import dataclass

import fireside
from fireside import games, lab
from fireside.lab.experiments.pairings import HeadToHead, Pairings
from fireside.lab.statistics.estimates import Estimate
from fireside.lab.workers.batches import play_deals, start_workers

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


@dataclass(frozen=True)
class Duel(lab.Match):
    """A match between bots that are already made, on consecutive seeds."""

    made: tuple[fireside.Bot, ...] = ()

    def deal_seed(self, deal: int) -> int:
        return self.seed + deal

    def make_bot(self, place: int, seed: int) -> fireside.Bot:
        return self.made[place]


def duel(name: str, players: int, bot: fireside.Bot, rival: fireside.Bot, count: int) -> str:
    """The bot's win rate and mean lead over its best rival, each with a 95% interval."""
    advised = [rule.key for rule in games.find(name).house_rules if players in rule.advised_for]
    variant = lab.Variant.of(name, dict.fromkeys(advised, True))
    made = (bot, *[rival] * (players - 1))
    names = tuple(type(each).__name__ for each in made)
    pairings = Pairings([Duel(variant, names, count - count % players, FIRST_SEED, made=made)])
    record, clocks = HeadToHead(), []
    with start_workers(None, None, pairings.deals) as running:
        for [played] in play_deals(running, [pairings]):
            record.add(played.win, played.lead)
            clocks.append(played.clocks[0])
    each = 1000 * sum(clock.seconds for clock in clocks) / sum(clock.decisions for clock in clocks)
    return (
        f"wins {shown(record.win_rate(), '.1%')}, leads by {shown(record.lead(), '.1f')}, "
        f"{each:.2f} ms a decision, {record.games} games"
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
