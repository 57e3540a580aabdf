"""What each special card is worth to its holder, over a plain one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fireside.core.errors import InputError, quoted
from fireside.core.i18n import listed
from fireside.lab.experiments import JSON_VERSION
from fireside.lab.experiments.card_swaps import CardSwaps, HolderScore, specials_of
from fireside.lab.playing.match import Match
from fireside.lab.statistics.estimates import CONFIDENCE, Estimate, Ratio
from fireside.lab.workers.batches import OnProgress, play_deals, start_workers
from fireside.lab.workers.interrupts import CtrlC


@dataclass(frozen=True, slots=True)
class CardWorth:
    """What one card adds to its holder's lead over the average rival, and to their win rate."""

    name: str
    _lead: Ratio = field(default_factory=Ratio)
    _win: Ratio = field(default_factory=Ratio)

    def add(self, plain: HolderScore, special: HolderScore) -> None:
        self._lead.add(special.lead[0] - plain.lead[0], plain.lead[1])
        self._win.add(special.win[0] - plain.win[0], plain.win[1])

    def points(self, confidence: float = CONFIDENCE) -> Estimate:
        return self._lead.estimate(False, confidence)

    def win_rate(self, confidence: float = CONFIDENCE) -> Estimate:
        return self._win.estimate(False, confidence)


@dataclass(frozen=True, slots=True)
class Worth:
    match: Match
    # By the card's key.
    cards: dict[str, CardWorth]
    # The deals that finished, and those of them that had a card to change.
    games: int
    trials: int
    interrupted: bool

    def to_dict(self) -> dict[str, Any]:
        """What `fireside worth --json` prints."""
        match = self.match
        return {
            "version": JSON_VERSION,
            "game": match.variant.box.name,
            "rules": match.variant.changes(),
            "bots": list(match.bots),
            "effort": match.effort,
            "seed": match.seed,
            "games": self.games,
            "trials": self.trials,
            "interrupted": self.interrupted,
            "cards": {
                key: {
                    "name": card.name,
                    **card.points().fields("points"),
                    **card.win_rate().fields("win_rate"),
                }
                for key, card in self.cards.items()
            },
        }


def worth(
    match: Match,
    cards: Sequence[str] = (),
    *,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: OnProgress = lambda games: None,
) -> Worth:
    """Weigh these cards, or every special in the deck. Ctrl-C keeps the deals that finished."""
    specials = specials_of(match.variant.box)
    match.check()
    names = _chosen(specials.specials(match.deal_game(0)), cards)
    worths = {key: CardWorth(name) for key, name in names.items()}
    swaps = CardSwaps(match, (specials.PLAIN, *worths))
    games = trials = 0
    with CtrlC() as ctrl_c, start_workers(workers, scheduler, swaps.deals) as running:
        for [scores] in ctrl_c.between(play_deals(running, [swaps])):
            games += 1
            if scores:
                trials += 1
                for card, score in zip(worths.values(), scores[1:], strict=True):
                    card.add(scores[0], score)
            progress(1)
    return Worth(match, worths, games, trials, ctrl_c.pressed)


def _chosen(names: dict[str, str], wanted: Sequence[str]) -> dict[str, str]:
    if not names:
        raise InputError("this deck has no special cards to weigh")
    keys = {name.casefold(): key for key, name in names.items()}
    keys |= {key.casefold(): key for key in names}
    for word in wanted:
        if word.casefold() not in keys:
            raise InputError(f"this deck has no special {quoted(word)}: it has {listed(names)}")
    return {key: names[key] for key in [keys[word.casefold()] for word in wanted] or names}
