"""Reports and a progress bar in the terminal."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from time import monotonic

from rich import box, progress
from rich.console import Console
from rich.table import Table
from rich.text import Text

from fireside.lab.reports.layout import Grid, GridCell, Report, printable
from fireside.lab.workers.batches import OnProgress

_REDRAW_SECONDS = 0.1


def show(report: Report) -> None:
    # Everything goes out as `Text`, so that a name is never read as markup.
    console = Console()
    console.print(_text(report.title, "bold"))
    for fact in report.facts:
        console.print(_text(fact))
    for section in report.sections:
        console.print()
        console.print(_text(section.title, "bold yellow"))
        if section.lead:
            console.print(_text(section.lead))
        for grid in section.grids:
            console.print()
            console.print(_table(grid, console.width))
        if section.note:
            console.print()
            console.print(_text(section.note, "dim"))


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _cell(cell: GridCell) -> Text:
    space = " " if cell.text and cell.aside else ""
    return Text.assemble(_text(cell.text), space, _text(cell.aside, "dim"))


def _table(grid: Grid, width: int) -> Table:
    table = Table(
        box=box.SIMPLE_HEAD,
        show_edge=False,
        show_header=any(grid.headings),
        padding=(0, 0, 0, 1),
    )
    for heading in grid.headings:
        table.add_column(_text(heading), overflow="fold")
    # A label wraps more readably than the figures or the verdict beside it.
    widest = max(len(row[-1].text) + len(row[-1].aside) for row in grid.rows)
    table.columns[-1].no_wrap = widest < width * 0.55
    for row in grid.rows:
        table.add_row(*map(_cell, row))
    return table


@contextmanager
def progress_bar(games: int) -> Iterator[OnProgress]:
    """A bar on standard error, if that is a terminal. Whatever bots print goes there too."""
    console = Console(stderr=True)
    bar = progress.Progress(
        progress.TextColumn("Playing"),
        progress.BarColumn(bar_width=20),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        progress.TextColumn("Ctrl-C reports so far", style="dim"),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        # No drawing thread and no hijacked streams: worker processes may be forked from this one.
        auto_refresh=False,
        redirect_stdout=False,
        redirect_stderr=False,
    )
    task = bar.add_task("", total=games)
    done, drawn_at = 0, 0.0

    def advance(finished: int) -> None:
        nonlocal done, drawn_at
        done += finished
        if monotonic() - drawn_at >= _REDRAW_SECONDS:
            bar.update(task, completed=done, refresh=True)
            drawn_at = monotonic()

    with bar, redirect_stdout(sys.stderr):
        yield advance
