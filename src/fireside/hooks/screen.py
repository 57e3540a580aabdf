"""Pieces that every game's terminal screen draws the same way."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from fireside.core.presentation.view import View

_LONGEST_NAME = 14


def seat_name(view: View, names: Sequence[str], seat: int, prefix: str = "") -> Text:
    """A name cut to fit a column, with a pointer if it is that player's turn."""
    name = Text(names[seat], "bold" if seat == view["seat"] else "")
    name.truncate(_LONGEST_NAME, overflow="ellipsis")
    pointer = "› " if seat == view["turn"] and not view["over"] else "  "
    return Text.assemble((pointer, "bold dark_orange"), (prefix, "dim"), name)


def labelled(rows: Iterable[tuple[str, Text]]) -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(style="bold", max_width=24, overflow="fold")
    grid.add_column(overflow="fold")
    for label, content in rows:
        grid.add_row(Text(label), content)
    return grid
