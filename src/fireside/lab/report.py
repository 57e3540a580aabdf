"""A simulation as one HTML file that needs nothing else: no script, and nothing fetched."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from importlib.resources import files

from fireside.core.saved_game import dump_game
from fireside.lab import plots
from fireside.lab.ladder import rung_measure
from fireside.lab.measures import bot_topic, seat_topic
from fireside.lab.pages import Cell, Grid, Section, printable
from fireside.lab.simulation import Simulation
from fireside.lab.summary import FAIRNESS, ODD_GAMES, SKILL, summarise
from fireside.lab.tally import Tally
from fireside.parts.measures import Measure

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def html_report(simulation: Simulation) -> str:
    page = summarise(simulation)
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            _tag("title", page.title),
            f"<style>\n{style}</style>",
            "<header>",
            _tag("h1", page.title),
            *(_tag("p", fact) for fact in page.facts),
            "</header>\n<main>",
            *(line for section in page.sections for line in _section(simulation, section)),
            *_changed_rules(simulation),
            "</main>\n</html>\n",
        ]
    )


def _safe(text: str) -> str:
    return escape(printable(text))


def _tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{_safe(text)}</{name}>"


def _data(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _section(simulation: Simulation, section: Section) -> Iterator[str]:
    yield "<section>"
    yield _tag("h2", section.title)
    if section.lead:
        yield _tag("p", section.lead, ' class="lead"')
    images = "\n".join(_image(title, svg) for title, svg in _plots(simulation, section))
    yield f'<div class="plots">{images}</div>\n<div class="tables">'
    for grid in section.grids:
        yield from _table(grid)
    yield "</div>"
    if section.title == ODD_GAMES:
        yield _downloads(simulation)
    if section.note:
        yield _tag("p", section.note, ' class="note"')
    yield "</section>"


def _image(title: str, svg: bytes) -> str:
    alt = _safe(f"Plot: {title}. The tables below give the figures.")
    return f'<img alt="{alt}" src="{_data("image/svg+xml", svg)}">'


def _table(grid: Grid) -> Iterator[str]:
    # Focusable, so that a keyboard can scroll a table that is wider than a phone.
    yield '<div tabindex="0"><table>'
    if any(grid.headings):
        headings = (_tag("th", text) if text else "<td></td>" for text in grid.headings)
        yield f"<thead><tr>{''.join(headings)}</tr></thead>"
    for label, *cells in grid.rows:
        heading = _tag("th", label.text, ' scope="row"')
        yield f"<tr>{heading}{''.join(map(_cell, cells))}</tr>"
    yield "</table></div>"


def _cell(cell: Cell) -> str:
    return f"<td>{_safe(cell.text)} {_tag('small', cell.aside) if cell.aside else ''}</td>"


def _downloads(simulation: Simulation) -> str:
    links = []
    for filename, saved in simulation.odd_games().items():
        address = _data("application/json", dump_game(saved.game, saved.players).encode())
        links.append(_tag("a", filename, f' download="{filename}" href="{address}"'))
    return (
        f"<p>Download {', '.join(links)}. Open one from the web game’s front page, "
        "or with <code>fireside replay FILE</code>.</p>"
    )


def _changed_rules(simulation: Simulation) -> Iterator[str]:
    changes = simulation.match.variant.changes()
    if changes:
        lines = (f"{key}: {json.dumps(each, ensure_ascii=False)}" for key, each in changes.items())
        yield "<section>\n<h2>Settings that differ from the defaults</h2>"
        yield from (_tag("pre", line) for line in lines)
        yield "</section>"


def _plots(simulation: Simulation, section: Section) -> Iterator[tuple[str, bytes]]:
    tally, match = simulation.tally, simulation.match
    even = 1 / match.players
    if section.title == FAIRNESS:
        for topic in (seat_topic(match.players), bot_topic(match.bots)):
            win_rates = [measure for measure in topic.measures if measure.share]
            yield _intervals(tally, f"Win rate {topic.title.lower()}", [win_rates], even)
    elif section.title == SKILL:
        title = "The stronger bot’s win rate"
        labels = [rung_measure(rung.match).label for rung in simulation.ladder]
        estimates = [rung.estimate(rung_measure(rung.match)) for rung in simulation.ladder]
        yield title, plots.intervals(title, labels, [plots.Series("", estimates)], even=even)
    for measure in section.measures:
        if measure.unit and (counts := tally.distributions[measure.key]):
            yield measure.label, plots.histogram(measure.label, measure.unit, counts)
    columns = _by_column(section.measures)
    for column in columns:
        if not column[0].share:
            yield _intervals(tally, column[0].column, [column])
    if shares := [column for column in columns if column[0].share]:
        yield _intervals(tally, section.title, shares)


def _by_column(measures: Iterable[Measure]) -> list[list[Measure]]:
    columns: dict[str, list[Measure]] = {}
    for measure in measures:
        if measure.column:
            columns.setdefault(measure.column, []).append(measure)
    return list(columns.values())


def _intervals(
    tally: Tally, title: str, columns: Sequence[Sequence[Measure]], even: float | None = None
) -> tuple[str, bytes]:
    labels = [measure.label for measure in columns[0]]
    series = [plots.Series(each[0].column, [tally.estimate(m) for m in each]) for each in columns]
    return title, plots.intervals(title, labels, series, share=columns[0][0].share, even=even)
