"""A simulation's answers to a designer's questions."""

from collections import Counter
from collections.abc import Sequence

from fireside.hooks.measures import Measure, Topic
from fireside.lab.estimates import each_of
from fireside.lab.ladder import rung_measure
from fireside.lab.measures import bot_topic, seat_topic
from fireside.lab.pages import Cell, Grid, Page, Section, counted, figure, number
from fireside.lab.simulation import Simulation
from fireside.lab.tally import Tally, percentile

FAIRNESS = "Is it fair?"
SKILL = "Does skill pay?"
ODD_GAMES = "Odd games"
# A distribution with more values than this is given as a range.
_FEW_VALUES = 7


def summarise(simulation: Simulation) -> Page:
    match, tally = simulation.match, simulation.tally
    page = Page(
        f"{match.variant.box.title}: {counted(tally.games, 'game')}, {match.players} players",
        [f"Bots: {match.line_up}. Rules: {match.variant.label}. Seed: {match.seed}."],
    )
    if simulation.interrupted:
        page.facts.append(f"Stopped early, after {tally.games:,} of {match.games:,} games.")
    if not tally.games:
        return page
    deals = "each played once for every rotation of the seats" if match.paired else "one a game"
    page.facts.append(f"{counted(tally.deals, 'deal')}, {deals}. Brackets hold 95% intervals.")
    if match.paired and len(set(match.bots)) == 1:
        page.facts.append("Copies of one bot play a deal alike: --fresh-deals would tell you more.")
    length, *own = (_section(tally, topic) for topic in simulation.topics())
    page.sections.extend([_fairness(tally), length, *_skill(simulation), *own, _odd_games(tally)])
    return page


def unfair_seats(tally: Tally) -> tuple[list[int], list[int]]:
    """The seats that clearly win more than their share, and less, allowing for testing them all."""
    players = tally.match.players
    # Two seats are one claim, since what one gains the other loses.
    confidence = each_of(players if players > 2 else 1)
    ahead, behind = [], []
    for seat, measure in enumerate(m for m in seat_topic(players).measures if m.share):
        low, high = tally.estimate(measure, confidence).interval or (0, 1)
        if low > 1 / players:
            ahead.append(seat)
        elif high < 1 / players:
            behind.append(seat)
    return ahead, behind


def _fairness(tally: Tally) -> Section:
    match = tally.match
    seats, bots = seat_topic(match.players), bot_topic(match.bots)
    fair = 1 / match.players
    ahead, behind = unfair_seats(tally)
    claims = [
        f"{'Seat' if len(some) == 1 else 'Seats'} {', '.join(map(str, some))} "
        f"{'wins' if len(some) == 1 else 'win'} {way} than a fair {number(fair, True)}."
        for some, way in ((ahead, "more"), (behind, "less"))
        if some
    ]
    return Section(
        FAIRNESS,
        [_grid(tally, topic.measures, topic.title) for topic in (seats, bots)],
        " ".join(claims) or f"No seat is clearly off a fair {number(fair, True)}.",
        "A shared win is split.",
    )


def _skill(simulation: Simulation) -> list[Section]:
    if not simulation.ladder:
        return []
    fair = 1 / simulation.match.players
    rows, clear = [], 0
    for rung in simulation.ladder:
        measure = rung_measure(rung.match)
        low, _ = rung.estimate(measure, each_of(len(simulation.ladder))).interval or (0, 1)
        clear += low > fair
        win_rate = figure(rung.estimate(measure), True)
        rows.append([Cell(measure.label), win_rate, Cell(f"{rung.games:,}")])
    lead = (
        f"The stronger bot clearly wins more than an even {number(fair, True)} "
        f"on {clear} of {counted(len(rows), 'rung')}."
    )
    return [Section(SKILL, [Grid(["The ladder", "Win rate", "Games"], rows)], lead)]


def _section(tally: Tally, topic: Topic) -> Section:
    spread = [measure for measure in topic.measures if measure.unit]
    tabled = [measure for measure in topic.measures if measure.column]
    plain = [measure for measure in topic.measures if not (measure.unit or measure.column)]
    grids = []
    if spread:
        rows = [[*_row(tally, m), _spread(tally.distributions[m.key])] for m in spread]
        grids.append(Grid(["", "Mean", "Spread"], rows))
    if tabled:
        grids.append(_grid(tally, tabled, ""))
    if plain:
        grids.append(Grid(["", ""], [_row(tally, measure) for measure in plain]))
    return Section(topic.title, grids, note=topic.note, measures=topic.measures)


def _row(tally: Tally, measure: Measure) -> list[Cell]:
    return [Cell(measure.label), figure(tally.estimate(measure), measure.share)]


def _grid(tally: Tally, measures: Sequence[Measure], corner: str) -> Grid:
    """Measures that come a row at a time, each row with the same columns."""
    columns = list(dict.fromkeys(measure.column for measure in measures))
    rows = []
    for start in range(0, len(measures), len(columns)):
        row = measures[start : start + len(columns)]
        rows.append([Cell(row[0].label), *(figure(tally.estimate(m), m.share) for m in row)])
    return Grid([corner, *columns], rows)


def _spread(counts: Counter[int]) -> Cell:
    if len(counts) <= _FEW_VALUES:
        total = counts.total()
        return Cell(", ".join(f"{v}: {_percent(counts[v] / total)}" for v in sorted(counts)))
    low, high = percentile(counts, 0.05), percentile(counts, 0.95)
    return Cell(f"90% in {low}–{high}", f"(all {min(counts)}–{max(counts)})")


def _percent(share: float) -> str:
    return "<1%" if share < 0.01 else f"{share:.0%}"


def _odd_games(tally: Tally) -> Section:
    rows = [
        [
            Cell(name.replace("_", " ").capitalize()),
            Cell(f"{outcome.number + 1:,}"),
            Cell(str(outcome.sheet.ratios["turns"][0])),
            Cell(", ".join(map(str, outcome.scores))),
        ]
        for name, outcome in tally.odd_games.items()
    ]
    return Section(ODD_GAMES, [Grid(["", "Game", "Turns", "Scores"], rows)])
