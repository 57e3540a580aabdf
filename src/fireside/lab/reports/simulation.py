"""A simulation's answers to a designer's questions."""

from collections import Counter
from collections.abc import Sequence

from fireside.core.presentation.narration import counted
from fireside.hooks.measures import Measure, Topic
from fireside.lab.experiments.simulation import Simulation
from fireside.lab.experiments.totals import MatchTotals, percentile
from fireside.lab.measures import bot_topic, seat_topic
from fireside.lab.playing.ladder import rung_measure
from fireside.lab.reports.layout import Grid, GridCell, Report, Section, figure, number, percent
from fireside.lab.statistics.estimates import bonferroni
from fireside.lab.statistics.fairness import TOLERANCE

FAIRNESS = "Is it fair?"
SKILL = "Does skill pay?"
ODD_GAMES = "Odd games"
# A distribution with more values than this is given as a range.
_FEW_VALUES = 7


def simulation_report(simulation: Simulation) -> Report:
    match, totals = simulation.match, simulation.totals
    report = Report(
        f"{match.variant.box.title}: {counted(totals.games, 'game')}, {match.players} players",
        [f"Bots: {match.line_up}. Rules: {match.variant.label}. Seed: {match.seed}."],
    )
    if simulation.interrupted:
        report.facts.append(f"Stopped early, after {totals.games:,} of {match.games:,} games.")
    if not totals.games:
        return report
    deals = "each played once for every rotation of the seats" if match.paired else "one a game"
    report.facts.append(f"{counted(totals.deals, 'deal')}, {deals}. Brackets hold 95% intervals.")
    if match.paired and len(set(match.bots)) == 1:
        report.facts.append(
            "Copies of one bot play a deal alike: --fresh-deals would tell you more."
        )
    length, *own = (_section(totals, topic) for topic in simulation.topics())
    report.sections.extend(
        [_fairness(totals), length, *_skill(simulation), *own, _odd_games(totals)]
    )
    return report


def _fairness(totals: MatchTotals) -> Section:
    match = totals.match
    seats, bots = seat_topic(match.players), bot_topic(match.bots)
    fair = 1 / match.players
    biases = totals.seat_biases()
    ahead, behind = ([s for s, bias in enumerate(biases) if bias == way] for way in (1, -1))
    claims = [
        f"{'Seat' if len(some) == 1 else 'Seats'} {', '.join(map(str, some))} "
        f"{'wins' if len(some) == 1 else 'win'} {way} than a fair {number(fair, True)}."
        for some, way in ((ahead, "more"), (behind, "less"))
        if some
    ]
    return Section(
        FAIRNESS,
        [_grid(totals, topic.measures, topic.title) for topic in (seats, bots)],
        " ".join(claims) or f"No seat is clearly unfair. A fair share is {number(fair, True)}.",
        f"An unfair seat is clearly more than {TOLERANCE * 100:.0f} wins in 100 from its share. "
        "A shared win is split.",
    )


def _skill(simulation: Simulation) -> list[Section]:
    if not simulation.ladder:
        return []
    fair = 1 / simulation.match.players
    rows, clear = [], 0
    for rung in simulation.ladder:
        measure = rung_measure(rung.match)
        low, _ = rung.estimate(measure, bonferroni(len(simulation.ladder))).interval or (0, 1)
        clear += low > fair
        win_rate = figure(rung.estimate(measure), True)
        rows.append([GridCell(measure.label), win_rate, GridCell(f"{rung.games:,}")])
    lead = (
        f"The stronger bot clearly wins more than an even {number(fair, True)} "
        f"on {clear} of {counted(len(rows), 'rung')}."
    )
    return [Section(SKILL, [Grid(["The ladder", "Win rate", "Games"], rows)], lead)]


def _section(totals: MatchTotals, topic: Topic) -> Section:
    spread = [measure for measure in topic.measures if measure.unit]
    tabled = [measure for measure in topic.measures if measure.column]
    plain = [measure for measure in topic.measures if not (measure.unit or measure.column)]
    grids = []
    if spread:
        rows = [[*_row(totals, m), _spread(totals.distributions[m.key])] for m in spread]
        grids.append(Grid(["", "Mean", "Spread"], rows))
    if tabled:
        grids.append(_grid(totals, tabled, ""))
    if plain:
        grids.append(Grid(["", ""], [_row(totals, measure) for measure in plain]))
    return Section(topic.title, grids, note=topic.note, measures=topic.measures)


def _row(totals: MatchTotals, measure: Measure) -> list[GridCell]:
    return [GridCell(measure.label), figure(totals.estimate(measure), measure.share)]


def _grid(totals: MatchTotals, measures: Sequence[Measure], corner: str) -> Grid:
    """Measures that come a row at a time, each row with the same columns."""
    columns = list(dict.fromkeys(measure.column for measure in measures))
    rows = []
    for start in range(0, len(measures), len(columns)):
        row = measures[start : start + len(columns)]
        rows.append([GridCell(row[0].label), *(figure(totals.estimate(m), m.share) for m in row)])
    return Grid([corner, *columns], rows)


def _spread(counts: Counter[int]) -> GridCell:
    if len(counts) <= _FEW_VALUES:
        total = counts.total()
        return GridCell(", ".join(f"{v}: {percent(counts[v] / total)}" for v in sorted(counts)))
    low, high = percentile(counts, 0.05), percentile(counts, 0.95)
    return GridCell(f"90% in {low}–{high}", f"(all {min(counts)}–{max(counts)})")


def _odd_games(totals: MatchTotals) -> Section:
    rows = [
        [
            GridCell(name.replace("_", " ").capitalize()),
            GridCell(f"{played.number + 1:,}"),
            GridCell(str(played.sheet.ratios["turns"][0])),
            GridCell(", ".join(map(str, played.scores))),
        ]
        for name, played in totals.odd_games.items()
    ]
    return Section(ODD_GAMES, [Grid(["", "Game", "Turns", "Scores"], rows)])
