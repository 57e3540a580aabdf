"""What a test's games say about a deck, in plain words.

Something is called broken, or fine, only if its whole interval lies on that side of a line.
Where one fault would explain others, only that one is reported.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, lcm
from typing import Literal, NamedTuple, TypeAlias

from fireside.core.i18n import listed
from fireside.core.presentation.narration import counted
from fireside.lab.reports.layout import percent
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
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


class _Mishap(NamedTuple):
    key: str
    # The share of games in which it can be put up with.
    most: float
    name: str
    what: str
    advice: str
    # Whether to speak of it even if it never happened.
    always: bool = True


_MISHAPS = (
    _Mishap(
        "endless",
        0.02,
        "endless games",
        f"were still going after {MAX_MOVES:,} moves",
        "Try a smaller deck or an earlier end.",
        always=False,
    ),
    _Mishap(
        "scoreless",
        0.03,
        "scoreless games",
        "ended with no points for anyone",
        "Try a longer game, or make scoring easier.",
    ),
    _Mishap("ties", 0.15, "ties", "were tied", "Higher scores make ties rarer."),
    _Mishap(
        "stalled",
        0.05,
        "stalled games",
        "were called off because play had stalled",
        "Players may be stuck with hands that they cannot use.",
        always=False,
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
        "summary": "This deck cannot work.",
        "findings": [_finding("broken", "Nobody can score", cause)],
        "note": "No games were played. Mend this, and test the deck again.",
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
    tested = f"{counted(played, 'game')} for {players} players"
    if not played:
        summary = f"The test stopped {moves:,} moves into its first game, with nothing to judge."
    elif broken:
        summary = f"{counted(broken, 'problem')} showed in {tested}."
    elif any(finding["verdict"] == "unsure" for finding in findings):
        summary = f"Nothing was clearly broken in {tested}, but some doubts remain."
    else:
        summary = f"No problem showed in {tested}."
    return {
        "summary": summary,
        "findings": findings,
        "note": "Two kinds of bot played these games. People play differently, and only they can "
        "say whether a deck is fun. A range shows how far luck may have moved a figure.",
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
            text = "They would mostly show the same fault again. Mend it, and test once more."
            return [*found, _finding("unsure", "Other checks are held back", text)]
    return found


def _finding(verdict: Health, title: str, text: str) -> DeckFinding:
    return {"verdict": verdict, "title": title, "text": text}


def _ranged(figure: _Figure) -> str:
    return f"{percent(figure.value)} (likely {percent(figure.low)} to {percent(figure.high)})"


def _mishap(games: _Games, mishap: _Mishap) -> DeckFinding | None:
    figure = games.figure(mishap.key)
    if not figure.games or not (figure.value or mishap.always):
        return None
    times = round(figure.value * figure.games)
    text = f"{times:,} of {figure.games:,} {mishap.what}: {_ranged(figure)}."
    if figure.low > mishap.most:
        return _finding("broken", f"Too many {mishap.name}", f"{text} {mishap.advice}")
    if figure.high < mishap.most:
        return _finding("fine", f"{'Few' if times else 'No'} {mishap.name}", text)
    text += f" Over {percent(mishap.most)} would be too many."
    return _finding("unsure", mishap.name.capitalize(), text)


def _loop(games: _Games, key: str, name: str) -> DeckFinding | None:
    figure = games.figure(f"looped.{key}")
    if figure.value <= _LOOPS:
        return None
    text = (
        f"In {_ranged(figure)} of games it was played over and over in one turn, drawing more "
        "cards each time. Try fewer copies, fewer cards drawn or fewer actions to spend on it."
    )
    if figure.low > _LOOPS:
        return _finding("broken", f"A card that loops: {name}", text)
    return _finding("unsure", f"A card that may loop: {name}", text)


def _decider(games: _Games, key: str, name: str) -> DeckFinding | None:
    figure = games.figure(f"upset.{key}")
    if figure.value <= _DECIDES or figure.games < _FEWEST_GAMES:
        return None
    text = (
        f"In {figure.games:,} games, whoever scored it was otherwise losing. "
        f"It made them the winner in {_ranged(figure)}. Try a smaller bonus."
    )
    if figure.low > _DECIDES:
        return _finding("broken", f"A card that decides the game: {name}", text)
    return _finding("unsure", f"A card that may decide the game: {name}", text)


def _length(games: _Games, players: int) -> DeckFinding:
    turns = games.figure("turns", players, chance=False)
    text = f"Each player had about {counted(round(turns.value), 'turn')}."
    if turns.high < _FEWEST_TURNS:
        return _finding("broken", "Over too soon", f"{text} Try a larger deck or a later end.")
    if turns.low > _FEWEST_TURNS:
        return _finding("fine", "Time to play", text)
    return _finding("unsure", "A game's length", text)


def _seats(games: _Games, players: int) -> DeckFinding:
    fair, whole = 1 / players, lcm(*range(1, players + 1))
    keys = [f"seat.{seat}.win_rate" for seat in range(players)]
    seats = [games.figure(key, whole) for key in keys]
    share = f"A fair share is {percent(fair)}."
    doubt = None
    # Winners first: with two players, that is the plainer way to say it.
    for seat in sorted(range(players), key=lambda seat: -seats[seat].value):
        figure, who = seats[seat], f"Whoever plays {_PLACES[seat]}"
        way = seat_bias(figure.interval, players)
        by_style = [games.figure(keys[seat], whole, [style]) for style in STYLES]
        if way and all(way * (f.value - fair) > TOLERANCE for f in by_style):
            text = f"{who} wins too {'often' if way > 0 else 'seldom'}: {_ranged(figure)}. {share}"
            return _finding("broken", "An unfair seat", text)
        if not doubt and any(seat_bias(each.interval, players) for each in (figure, *by_style)):
            one, other = (percent(each.value) for each in by_style)
            doubt = (
                f"{who} won {one} with one kind of bot and {other} with the other, so it may "
                f"depend on how you play. {share}"
            )
    if doubt:
        return _finding("unsure", "Seats", doubt)
    margin = max(max(figure.high - fair, fair - figure.low) for figure in seats)
    text = (
        f"In playing order, the seats won {listed(percent(figure.value) for figure in seats)}. "
        f"{share} An edge of up to {ceil(100 * margin)} in 100 could be hidden by luck."
    )
    if margin < _FAIR:
        return _finding("fine", "No seat is far ahead", text)
    return _finding("unsure", "Seats", text)


def _dead_cards(games: _Games, specials: dict[str, str]) -> list[DeckFinding]:
    found, doubtful = [], []
    for key, name in specials.items():
        by_style = [games.figure(f"used.{key}", styles=[style]) for style in STYLES]
        used = games.figure(f"used.{key}")
        if all(figure.high < _DEAD for figure in by_style):
            text = (
                f"It was used in {round(used.value * used.games):,} of {used.games:,} games. "
                "It may be too weak, too hard to use or too rare."
            )
            found.append(_finding("broken", f"A dead card: {name}", text))
        elif not any(figure.low > _DEAD for figure in by_style):
            doubtful.append(f"{name} in {percent(used.value)}")
    if doubtful:
        text = (
            f"A card is dead if it is used in under {percent(_DEAD)} of games. "
            f"These may be: {listed(doubtful)}."
        )
        found.append(_finding("unsure", "Dead cards", text))
    if specials and not found:
        text = f"Some bot used each special card in over {percent(_DEAD)} of its games."
        found.append(_finding("fine", "No dead cards", text))
    return found
