"""What a test's games say about a deck, in plain words.

Something is called broken, or fine, only if its whole interval lies on that side of a line.
Where one fault would explain others, only that one is reported.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, lcm
from typing import Literal, NamedTuple, TypeAlias

from fireside.core.i18n import listed, paragraph, tr, tr_noop, trn
from fireside.lab.statistics.estimates import Ratio, bonferroni
from fireside.lab.statistics.fairness import TOLERANCE, seat_bias
from fireside.workshop.shapes import MAX_MOVES, DeckFinding, DeckReport

# They take turns, a game each, so that one bot's habit is not blamed on the deck.
STYLES = ("medium", "hard")

# By style and measure, how many games had each amount.
Seen: TypeAlias = defaultdict[str, Counter[int]]
Health: TypeAlias = Literal["broken", "unsure", "fine"]

# A card that is used in fewer games than this is dead.
_DEAD = 0.1
# A card loops if it runs away with a turn in more games than this.
_LOOPS = 0.05
# A card decides games if it makes a winner of a loser more often than this.
_DECIDES = 2 / 3
# The seats are fine if each is surely nearer than this to its share of the wins.
_FAIR = 0.1
_FEWEST_TURNS = 3
# Fewer games than this are no ground even to suspect a card.
_FEWEST_GAMES = 10


class _Mishap(NamedTuple):
    key: str
    # The share of games in which it can be put up with.
    most: float
    # The finding's title for each verdict.
    broken: str
    unsure: str
    fine: str
    # What happened, given how many games it happened in.
    what: Callable[[int], str]
    advice: str
    # The title if it never happened. Without one, that is not spoken of.
    never: str = ""


_MISHAPS = (
    _Mishap(
        "endless",
        0.02,
        tr_noop("Too many endless games"),
        tr_noop("Endless games"),
        tr_noop("Few endless games"),
        lambda times: trn(
            "{count} game was still going after {moves} moves.",
            "{count} games were still going after {moves} moves.",
            times,
            moves=MAX_MOVES,
        ),
        tr_noop("Try a smaller deck or an earlier end."),
    ),
    _Mishap(
        "scoreless",
        0.03,
        tr_noop("Too many scoreless games"),
        tr_noop("Scoreless games"),
        tr_noop("Few scoreless games"),
        lambda times: trn(
            "{count} game ended with no points for anyone.",
            "{count} games ended with no points for anyone.",
            times,
        ),
        tr_noop("Try a longer game, or make scoring easier."),
        never=tr_noop("No scoreless games"),
    ),
    _Mishap(
        "ties",
        0.15,
        tr_noop("Too many ties"),
        # Translators: Games that ended level.
        tr_noop("Ties"),
        tr_noop("Few ties"),
        lambda times: trn("{count} game was tied.", "{count} games were tied.", times),
        tr_noop("Higher scores make ties rarer."),
        never=tr_noop("No ties"),
    ),
    _Mishap(
        "stalled",
        0.05,
        tr_noop("Too many stalled games"),
        tr_noop("Stalled games"),
        tr_noop("Few stalled games"),
        lambda times: trn(
            "{count} game was called off because play had stalled.",
            "{count} games were called off because play had stalled.",
            times,
        ),
        tr_noop("Players may be stuck with hands that they cannot use."),
    ),
)


class _Figure(NamedTuple):
    value: float
    low: float
    high: float
    games: int

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high


@dataclass(frozen=True)
class _Games:
    seen: Seen
    confidence: float

    def figure(
        self, key: str, out_of: int = 1, styles: Sequence[str] = STYLES, chance: bool = True
    ) -> _Figure:
        ratio = Ratio()
        for style in styles:
            for amount in self.seen[f"{style}.{key}"].elements():
                ratio.add(min(amount, out_of) if chance else amount, out_of)
        estimate = ratio.estimate(chance, self.confidence)
        unknown = (0.0, 1.0 if chance else float(MAX_MOVES))
        return _Figure(estimate.value or 0.0, *(estimate.interval or unknown), ratio.deals)


def unplayable(cause: str) -> DeckReport:
    return {
        "summary": tr("This deck cannot work."),
        "findings": [_finding("broken", tr("Nobody can score"), cause)],
        "note": tr("No games were played. Mend this, and test the deck again."),
    }


def report(seen: Seen, players: int, specials: dict[str, str], moves: int = 0) -> DeckReport:
    """`moves` is how far the game that the test left unfinished had got."""
    claims = len(_MISHAPS) + 1 + (len(STYLES) + 1) * players + (len(STYLES) + 2) * len(specials)
    games = _Games(seen, bonferroni(claims))
    played = games.figure("endless").games
    deciders = filter(None, (_decider(games, key, name) for key, name in specials.items()))
    found = [*deciders, *_causes_first(games, players, specials)]
    order = ("broken", "unsure", "fine")
    findings = sorted(found, key=lambda finding: order.index(finding["verdict"]))
    broken = sum(finding["verdict"] == "broken" for finding in findings)
    # Translators: Games that bots played, to test a deck.
    tested = trn(
        "Tested on {count} game for {players} players.",
        "Tested on {count} games for {players} players.",
        played,
        players=players,
    )
    if not played:
        summary = trn(
            "The test stopped {count} move into its first game, with nothing to judge.",
            "The test stopped {count} moves into its first game, with nothing to judge.",
            moves,
        )
    elif broken:
        summary = trn("{count} problem showed.", "{count} problems showed.", broken)
    elif any(finding["verdict"] == "unsure" for finding in findings):
        summary = tr("Nothing was clearly broken, but some doubts remain.")
    else:
        summary = tr("No problem showed.")
    return {
        "summary": f"{summary} {tested}" if played else summary,
        "findings": findings,
        "note": tr(
            "Two kinds of bot played these games. People play differently, and only they can "
            "say whether a deck is fun. A range shows how far luck may have moved a figure."
        ),
    }


def _causes_first(games: _Games, players: int, specials: dict[str, str]) -> list[DeckFinding]:
    """The findings, as far as the first fault that would make the later ones mislead."""
    endless, scoreless, ties, stalled = (_mishap(games, mishap) for mishap in _MISHAPS)
    loops = [_loop(games, key, name) for key, name in specials.items()]
    stages: list[Sequence[DeckFinding | None]] = [loops, [endless]]
    if games.figure("turns", chance=False).games:
        stages += [[_length(games, players), stalled], [scoreless]]
        stages += [[ties, _seats(games, players), *_dead_cards(games, specials)]]
    found: list[DeckFinding] = []
    for stage in stages:
        findings = list(filter(None, stage))
        found += findings
        if any(finding["verdict"] == "broken" for finding in findings) and stage is not stages[-1]:
            text = tr("They would mostly show the same fault again. Mend it, and test once more.")
            return [*found, _finding("unsure", tr("Other checks are held back"), text)]
    return found


def _finding(verdict: Health, title: str, text: str) -> DeckFinding:
    return {"verdict": verdict, "title": title, "text": text}


def _percent(share: float) -> str:
    """A whole percentage, unless that would pass for none or all."""
    if 0 < share < 0.01:
        return tr("under 1%")
    if 0.99 < share < 1:
        return tr("over 99%")
    return tr("{number}%", number=round(100 * share))


def _ranged(figure: _Figure) -> str:
    share, low, high = map(_percent, (figure.value, *figure.interval))
    # Translators: Three percentages: what was measured, and the range that the truth is likely in.
    return tr("{share} (likely {low} to {high})", share=share, low=low, high=high)


def _mishap(games: _Games, mishap: _Mishap) -> DeckFinding | None:
    figure = games.figure(mishap.key)
    if not figure.games or not (figure.value or mishap.never):
        return None
    times = round(figure.value * figure.games)
    # Translators: Follows "3 games were tied." and the like. {share} is a percentage.
    text = paragraph([mishap.what(times), tr("That is {share}.", share=_ranged(figure))])
    if figure.low > mishap.most:
        return _finding("broken", tr(mishap.broken), f"{text} {tr(mishap.advice)}")
    if figure.high < mishap.most:
        return _finding("fine", tr(mishap.fine if times else mishap.never), text)
    # Translators: {share} is a percentage of games.
    limit = tr("Over {share} would be too many.", share=_percent(mishap.most))
    return _finding("unsure", tr(mishap.unsure), f"{text} {limit}")


def _loop(games: _Games, key: str, name: str) -> DeckFinding | None:
    figure = games.figure(f"looped.{key}")
    if figure.value <= _LOOPS:
        return None
    # Translators: "It" is a card, and {share} a percentage.
    text = tr(
        "In {share} of games it was played over and over in one turn, drawing more "
        "cards each time. Try fewer copies, fewer cards drawn or fewer actions to spend on it.",
        share=_ranged(figure),
    )
    if figure.low > _LOOPS:
        return _finding("broken", tr("A card that loops: {card}", card=name), text)
    return _finding("unsure", tr("A card that may loop: {card}", card=name), text)


def _decider(games: _Games, key: str, name: str) -> DeckFinding | None:
    figure = games.figure(f"upset.{key}")
    if figure.value <= _DECIDES or figure.games < _FEWEST_GAMES:
        return None
    # Translators: "It" is a card, and {share} a percentage of those games.
    text = trn(
        "In {count} game, whoever scored it was otherwise losing. "
        "It made them the winner in {share}. Try a smaller bonus.",
        "In {count} games, whoever scored it was otherwise losing. "
        "It made them the winner in {share}. Try a smaller bonus.",
        figure.games,
        share=_ranged(figure),
    )
    if figure.low > _DECIDES:
        return _finding("broken", tr("A card that decides the game: {card}", card=name), text)
    return _finding("unsure", tr("A card that may decide the game: {card}", card=name), text)


def _length(games: _Games, players: int) -> DeckFinding:
    turns = games.figure("turns", players, chance=False)
    text = trn(
        "Each player had about {count} turn.",
        "Each player had about {count} turns.",
        round(turns.value),
    )
    if turns.high < _FEWEST_TURNS:
        advice = tr("Try a larger deck or a later end.")
        return _finding("broken", tr("Over too soon"), f"{text} {advice}")
    if turns.low > _FEWEST_TURNS:
        return _finding("fine", tr("Enough time to play"), text)
    return _finding("unsure", tr("A game's length"), text)


def _seats(games: _Games, players: int) -> DeckFinding:
    fair, whole = 1 / players, lcm(*range(1, players + 1))
    keys = [f"seat.{seat}.win_rate" for seat in range(players)]
    seats = [games.figure(key, whole) for key in keys]
    # Translators: The percentage of games that each player would win if all were equal.
    share = tr("A fair share is {share}.", share=_percent(fair))
    doubt = None
    # Winners first: with two players, that is the plainer way to say it.
    for seat in sorted(range(players), key=lambda seat: -seats[seat].value):
        figure = seats[seat]
        way = seat_bias(figure.interval, players)
        by_style = [games.figure(keys[seat], whole, [style]) for style in STYLES]
        if way and all(way * (f.value - fair) > TOLERANCE for f in by_style):
            values = {"number": seat + 1, "share": _ranged(figure)}
            if way > 0:
                text = tr("Seat {number} in playing order wins too often: {share}.", **values)
            else:
                text = tr("Seat {number} in playing order wins too seldom: {share}.", **values)
            return _finding("broken", tr("An unfair seat"), f"{text} {share}")
        if not doubt and any(seat_bias(each.interval, players) for each in (figure, *by_style)):
            one, other = (_percent(each.value) for each in by_style)
            # Translators: {one} and {other} are percentages of games.
            doubt = tr(
                "Seat {number} in playing order won {one} with one kind of bot and {other} with "
                "the other, so it may depend on how you play.",
                number=seat + 1,
                one=one,
                other=other,
            )
    if doubt:
        return _finding("unsure", tr("Seats"), f"{doubt} {share}")
    margin = max(max(figure.high - fair, fair - figure.low) for figure in seats)
    shares = listed(_percent(figure.value) for figure in seats)
    # Translators: {shares} is a list of percentages of games.
    won = tr("In playing order, the seats won {shares}.", shares=shares)
    edge = tr(
        "An edge of up to {number} in 100 could be hidden by luck.", number=ceil(100 * margin)
    )
    if margin < _FAIR:
        return _finding("fine", tr("No seat is far ahead"), f"{won} {share} {edge}")
    return _finding("unsure", tr("Seats"), f"{won} {share} {edge}")


def _dead_cards(games: _Games, specials: dict[str, str]) -> list[DeckFinding]:
    found, doubtful = [], []
    for key, name in specials.items():
        by_style = [games.figure(f"used.{key}", styles=[style]) for style in STYLES]
        used = games.figure(f"used.{key}")
        if all(figure.high < _DEAD for figure in by_style):
            # Translators: "It" is a card.
            text = trn(
                "It was used in {used} of {count} game. "
                "It may be too weak, too hard to use or too rare.",
                "It was used in {used} of {count} games. "
                "It may be too weak, too hard to use or too rare.",
                used.games,
                used=round(used.value * used.games),
            )
            # Translators: A dead card is one that is hardly ever used.
            found.append(_finding("broken", tr("A dead card: {card}", card=name), text))
        elif not any(figure.low > _DEAD for figure in by_style):
            doubtful.append(tr("{card} ({share})", card=name, share=_percent(used.value)))
    if doubtful:
        text = tr(
            "A card is dead if it is used in under {share} of games. These may be: {cards}.",
            share=_percent(_DEAD),
            cards=listed(doubtful),
        )
        found.append(_finding("unsure", tr("Dead cards"), text))
    if specials and not found:
        text = tr(
            "Some bot used each special card in over {share} of its games.", share=_percent(_DEAD)
        )
        found.append(_finding("fine", tr("No dead cards"), text))
    return found
