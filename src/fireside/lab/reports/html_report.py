"""A simulation or a comparison as a web page with plots."""

import json
from collections.abc import Iterable, Iterator, Sequence

from fireside.core.saved_game import dump_game
from fireside.hooks.measures import Measure
from fireside.lab.experiments.comparison import Comparison, Finding, Verdict
from fireside.lab.experiments.simulation import Simulation
from fireside.lab.experiments.totals import MatchTotals
from fireside.lab.measures import bot_topic, seat_topic
from fireside.lab.playing.ladder import rung_measure
from fireside.lab.playing.variant import Variant
from fireside.lab.reports import markup, plots
from fireside.lab.reports.comparison import comparison_report
from fireside.lab.reports.layout import Section
from fireside.lab.reports.markup import data_address, tag
from fireside.lab.reports.simulation import FAIRNESS, ODD_GAMES, SKILL, simulation_report
from fireside.lab.statistics.estimates import Estimate

# A comparison plots these, and as many of the others that clearly changed as make `_MOST_PLOTS`.
_HEADLINES = ("seat.0.win_rate", "turns", "score", "ties")
_MOST_PLOTS = 12


def html_report(result: Simulation | Comparison) -> str:
    return _simulated(result) if isinstance(result, Simulation) else _compared(result)


def _simulated(simulation: Simulation) -> str:
    report = simulation_report(simulation)
    sections = [
        markup.section(
            section,
            _plots(simulation, section),
            _downloads(simulation) if section.title == ODD_GAMES else "",
        )
        for section in report.sections
    ]
    return markup.document(report, [*sections, *_changed_rules([simulation.match.variant])])


def _compared(comparison: Comparison) -> str:
    report = comparison_report(comparison)
    sections = [markup.section(section) for section in report.sections]
    if sections:
        lead = "A dot is the change in a measure. It is clear if its line misses the dashes."
        overview = Section(f"Changes from {comparison.baseline.variant.label}", lead=lead)
        sections.insert(0, markup.section(overview, _change_plots(comparison)))
    rules = _changed_rules([comparison.baseline.variant, *comparison.variants])
    return markup.document(report, [*sections, *rules])


def _change_plots(comparison: Comparison) -> Iterator[tuple[str, bytes]]:
    by_key: dict[str, list[tuple[Variant, Finding]]] = {key: [] for key in _HEADLINES}
    for variant, findings in zip(comparison.variants, comparison.findings, strict=True):
        for finding in findings:
            by_key.setdefault(finding.key, []).append((variant, finding))
    shown = [
        rows
        for key, rows in by_key.items()
        if key in _HEADLINES or any(f.verdict is not Verdict.UNKNOWN for _, f in rows)
    ]
    start = f"{comparison.baseline.variant.label}, "
    for rows in shown[:_MOST_PLOTS]:
        measure = rows[0][1].measure
        labels = [variant.label.removeprefix(start) for variant, _ in rows]
        changes = [Estimate(finding.difference, finding.interval) for _, finding in rows]
        yield measure.full_label, plots.changes(measure.full_label, labels, changes, measure.share)


def _downloads(simulation: Simulation) -> str:
    links = []
    for filename, saved in simulation.odd_games().items():
        address = data_address("application/json", dump_game(saved.game, saved.players).encode())
        links.append(tag("a", filename, f' download="{filename}" href="{address}"'))
    return (
        f"<p>Download {', '.join(links)}. Open one from the web game’s front page, "
        "or with <code>fireside replay FILE</code>.</p>"
    )


def _changed_rules(variants: Sequence[Variant]) -> Iterator[str]:
    changed = [variant for variant in variants if variant.changes()]
    if changed:
        yield "<section>\n<h2>Settings that differ from the defaults</h2>"
        for variant in changed:
            if len(variants) > 1:
                yield tag("h3", variant.label)
            for key, value in variant.changes().items():
                yield tag("pre", f"{key}: {json.dumps(value, ensure_ascii=False)}")
        yield "</section>"


def _plots(simulation: Simulation, section: Section) -> Iterator[tuple[str, bytes]]:
    totals, match = simulation.totals, simulation.match
    even = 1 / match.players
    if section.title == FAIRNESS:
        for topic in (seat_topic(match.players), bot_topic(match.bots)):
            win_rates = [measure for measure in topic.measures if measure.share]
            yield _intervals(totals, f"Win rate {topic.title.lower()}", [win_rates], even)
    elif section.title == SKILL:
        title = "The stronger bot’s win rate"
        labels = [rung_measure(rung.match).label for rung in simulation.ladder]
        estimates = [rung.estimate(rung_measure(rung.match)) for rung in simulation.ladder]
        yield title, plots.intervals(title, labels, [plots.Series("", estimates)], even=even)
    for measure in section.measures:
        if measure.unit and (counts := totals.distributions[measure.key]):
            yield measure.label, plots.histogram(measure.label, measure.unit, counts)
    columns = _by_column(section.measures)
    for column in columns:
        if not column[0].contrasted:
            yield _intervals(totals, column[0].column, [column])
    if contrasted := [column for column in columns if column[0].contrasted]:
        yield _intervals(totals, section.title, contrasted)


def _by_column(measures: Iterable[Measure]) -> list[list[Measure]]:
    columns: dict[str, list[Measure]] = {}
    for measure in measures:
        if measure.column:
            columns.setdefault(measure.column, []).append(measure)
    return list(columns.values())


def _intervals(
    totals: MatchTotals, title: str, columns: Sequence[Sequence[Measure]], even: float | None = None
) -> tuple[str, bytes]:
    labels = [measure.label for measure in columns[0]]
    series = [plots.Series(each[0].column, [totals.estimate(m) for m in each]) for each in columns]
    return title, plots.intervals(title, labels, series, share=columns[0][0].share, even=even)
