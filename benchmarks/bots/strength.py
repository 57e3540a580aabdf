"""How often each bot beats the one below it, on paired deals with the seats rotated.

    python -m benchmarks.bots.strength --only "campout, 3 players"

These are pairings of `fireside tournament`, on deals and with bots' seeds of their own. House rules
are as set-up screens advise. Times are CPU time, so other work does not skew them. All the matches
take many hours of it, most of that for `expert`.
"""

import argparse
from dataclasses import dataclass
from functools import partial

import fireside
from fireside import games, lab
from fireside.core.box import Json
from fireside.lab.experiments.pairings import HeadToHead, Pairings
from fireside.lab.statistics.estimates import Estimate
from fireside.lab.workers.batches import play_deals, start_workers

# Far from any seed that the bots were tuned on.
FIRST_SEED = 12_000_000
# Every number of winners divides this.
WHOLE_WIN = 840
Deck = tuple[str, Json]
DECKS: dict[str, Deck] = {
    "roof": ("roof", {}),
    "classic": ("roast", {}),
    "campout": ("roast", {"preset": "campout"}),
    "little": ("roast", {"preset": "little"}),
    "empty": ("roast", {"preset": "empty"}),
    "home-made roast": ("roast", {"preset": "campout", "sticks": 3, "cards.blaze.per_pack": 3}),
    "home-made roof": ("roof", {"hand_limit": 6, "market_size": 5}),
}
PRESETS = ("roof", "classic", "campout", "little", "empty")
# The deck, the players, the bot, its rivals, and the games to play.
MATCHES = [
    *((deck, 2, "easy", "random", 2000) for deck in PRESETS),
    *((deck, 2, "medium", "easy", 2000) for deck in PRESETS),
    *((deck, 2, "hard", "medium", 400) for deck in PRESETS),
    ("roof", 4, "hard", "medium", 120),
    ("classic", 4, "hard", "medium", 200),
    *((deck, 2, "expert", "hard", 1080) for deck in DECKS),
    *((deck, players, "expert", "hard", 1080) for deck in PRESETS[:3] for players in (3, 4, 5)),
    *((deck, 3, "expert", "hard", 1080) for deck in DECKS if deck not in PRESETS),
    *((deck, 8, "expert", "hard", 480) for deck in ("classic", "campout")),
]


@dataclass(frozen=True)
class Duel(lab.Match):
    """A match between bots that are already made, on consecutive seeds."""

    made: tuple[fireside.Bot, ...] = ()

    def deal_seed(self, deal: int) -> int:
        return self.seed + deal

    def make_bot(self, place: int, seed: int) -> fireside.Bot:
        return self.made[place]


def duel(deck: Deck, players: int, bot: fireside.Bot, rival: fireside.Bot, count: int) -> str:
    """The bot's win rate and mean lead over its best rival, each with a 95% interval."""
    name, rules = deck
    advised = [rule.key for rule in games.find(name).house_rules if players in rule.advised_for]
    variant = lab.Variant.of(name, rules | dict.fromkeys(advised, True))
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
    parser.add_argument("--games", type=int, help="in each match, in place of its usual number")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--turn-seconds", type=float, help="a live table gives a bot 1.5")
    options = parser.parse_args()
    make_bot = partial(fireside.make_bot, effort=options.effort, turn_seconds=options.turn_seconds)
    for deck, players, bot, rival, count in MATCHES:
        title = f"{deck}, {players} players, {bot} against {rival}"
        if options.only in title:
            bots = make_bot(bot, seed=1), make_bot(rival, seed=2)
            print(
                f"{title}: {duel(DECKS[deck], players, *bots, options.games or count)}", flush=True
            )


if __name__ == "__main__":
    main()
