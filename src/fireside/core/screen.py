"""Pieces that every game's `screen` module draws the same way.

A `screen` module has four functions of an observation: `table`, `menu`, `hand` and `cards`.
Its `ROUTINE_EVENTS` are the kinds of event that a short recap may leave out.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from rich.table import Table
from rich.text import Text

_LONGEST_NAME = 14


def seat_name(view: Mapping[str, Any], names: Sequence[str], seat: int, prefix: str = "") -> Text:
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
