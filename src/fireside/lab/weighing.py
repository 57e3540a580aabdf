"""What each special card is worth to its holder, over a plain one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from fireside.core.errors import InputError, quoted
from fireside.core.i18n import listed
from fireside.lab.estimates import CONFIDENCE, Estimate, Ratio, each_of
from fireside.lab.interrupts import CtrlC
from fireside.lab.match import Match
from fireside.lab.pages import Cell, Grid, Page, Section, counted, signed
from fireside.lab.simulation import JSON_VERSION, Progress
from fireside.lab.trials import Result, Trial, specials_of
from fireside.lab.workers import hire, play


@dataclass(frozen=True, slots=True)
class CardWorth:
    """What one card adds to its holder's lead over the average rival, and to their win rate."""

    name: str
    _lead: Ratio = field(default_factory=Ratio)
    _win: Ratio = field(default_factory=Ratio)

    def add(self, plain: Result, special: Result) -> None:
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
    progress: Progress = lambda games: None,
) -> Worth:
    """Weigh these cards, or every special in the deck. Ctrl-C keeps the deals that finished."""
    specials = specials_of(match.variant.box)
    match.check()
    names = _chosen(specials.specials(match.deal_game(0)), cards)
    weighed = {key: CardWorth(name) for key, name in names.items()}
    trial = Trial(match, (specials.PLAIN, *weighed))
    games = trials = 0
    with CtrlC() as ctrl_c, hire(workers, scheduler, trial.deals) as hired:
        for [results] in ctrl_c.between(play(hired, [trial])):
            games += 1
            if results:
                trials += 1
                for card, result in zip(weighed.values(), results[1:], strict=True):
                    card.add(results[0], result)
            progress(1)
    return Worth(match, weighed, games, trials, ctrl_c.pressed)


def _chosen(names: dict[str, str], wanted: Sequence[str]) -> dict[str, str]:
    if not names:
        raise InputError("this deck has no special cards to weigh")
    keys = {name.casefold(): key for key, name in names.items()}
    keys |= {key.casefold(): key for key in names}
    for word in wanted:
        if word.casefold() not in keys:
            raise InputError(f"this deck has no special {quoted(word)}: it has {listed(names)}")
    return {key: names[key] for key in [keys[word.casefold()] for word in wanted] or names}


def weigh_up(result: Worth) -> Page:
    match = result.match
    plain = f"a plain {specials_of(match.variant.box).PLAIN}"
    page = Page(
        f"{match.variant.box.title}: {counted(result.games, 'deal')}, {match.players} players",
        [f"Bots: {match.line_up}. Rules: {match.variant.label}. Seed: {match.seed}."],
    )
    if result.interrupted:
        page.facts.append(f"Stopped early, after {result.games:,} of {match.games:,} deals.")
    if left_out := result.games - result.trials:
        page.facts.append(f"Left out: {counted(left_out, 'deal')} with no card to change.")
    if not result.trials:
        return page
    page.facts.append("Brackets hold 95% intervals.")
    cards = sorted(result.cards.values(), key=lambda card: -(card.points().value or 0))
    rows = [
        [Cell(card.name), signed(card.points(), False), signed(card.win_rate(), True)]
        for card in cards
    ]
    page.sections.append(
        Section(
            f"What is each card worth over {plain}?",
            [Grid(["", "Points", "Win rate"], rows)],
            _clear_cases(cards, plain),
            f"At one turn of each deal, the player is given the card or {plain}, and the game is "
            "finished both ways. Points are what the card adds to their lead over the average "
            "rival. Another bot may make more of a card, or less.",
        )
    )
    return page


def _clear_cases(cards: Sequence[CardWorth], plain: str) -> str:
    confidence = each_of(len(cards))
    ends = [(card.name, card.points(confidence).interval or (0, 0)) for card in cards]
    more = [name for name, (low, _) in ends if low > 0]
    less = [name for name, (_, high) in ends if high < 0]
    claims = [
        f"Clearly worth {way} points: {listed(names)}."
        for names, way in ((more, "more"), (less, "fewer"))
        if names
    ]
    return " ".join(claims) or f"No card is clearly worth more points than {plain}, or fewer."
