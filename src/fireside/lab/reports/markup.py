"""A report as one HTML file that needs nothing else: no script, and nothing fetched."""

from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from importlib.resources import files

from fireside.lab.reports.layout import Grid, GridCell, Report, Section, printable

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def document(report: Report, main: Iterable[str]) -> str:
    style = files(__package__).joinpath("report.css").read_text(encoding="utf-8")
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            tag("title", report.title),
            f"<style>\n{style}</style>",
            "<header>",
            tag("h1", report.title),
            *(tag("p", fact) for fact in report.facts),
            "</header>\n<main>",
            *main,
            "</main>\n</html>\n",
        ]
    )


def section(content: Section, plots: Iterable[tuple[str, bytes]] = (), more: str = "") -> str:
    """With SVG plots, each under its title, above the tables, and `more` HTML below them."""
    images = "\n".join(_image(title, svg) for title, svg in plots)
    lines = [
        "<section>",
        tag("h2", content.title),
        content.lead and tag("p", content.lead, ' class="lead"'),
        f'<div class="plots">{images}</div>\n<div class="tables">',
        *(line for grid in content.grids for line in _table(grid)),
        "</div>",
        more,
        content.note and tag("p", content.note, ' class="note"'),
        "</section>",
    ]
    return "\n".join(filter(None, lines))


def tag(name: str, text: str, attributes: str = "") -> str:
    return f"<{name}{attributes}>{_safe(text)}</{name}>"


def data_address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"


def _safe(text: str) -> str:
    return escape(printable(text))


def _image(title: str, svg: bytes) -> str:
    alt = _safe(f"Plot: {title}. The tables below give the figures.")
    return f'<img alt="{alt}" src="{data_address("image/svg+xml", svg)}">'


def _table(grid: Grid) -> Iterator[str]:
    # Focusable, so that a keyboard can scroll a table that is wider than a phone.
    yield '<div tabindex="0"><table>'
    if any(grid.headings):
        headings = (tag("th", text) if text else "<td></td>" for text in grid.headings)
        yield f"<thead><tr>{''.join(headings)}</tr></thead>"
    for label, *cells in grid.rows:
        heading = tag("th", label.text, ' scope="row"')
        yield f"<tr>{heading}{''.join(map(_cell, cells))}</tr>"
    yield "</table></div>"


def _cell(cell: GridCell) -> str:
    return f"<td>{_safe(cell.text)} {tag('small', cell.aside) if cell.aside else ''}</td>"
