"""Results as headings, sentences and tables of plain text, for a terminal or a web page alike."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from fireside.hooks.measures import Measure
from fireside.lab.statistics.estimates import Estimate

NOTHING = "–"


class GridCell(NamedTuple):
    text: str
    # Shown more faintly, after the text.
    aside: str = ""


@dataclass(frozen=True, slots=True)
class Grid:
    headings: Sequence[str]
    rows: Sequence[Sequence[GridCell]]


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    grids: Sequence[Grid] = ()
    # The answer in a sentence, and the small print.
    lead: str = ""
    note: str = ""
    # What a report should plot here.
    measures: Sequence[Measure] = ()


@dataclass(frozen=True, slots=True)
class Report:
    title: str
    facts: list[str]
    sections: list[Section] = field(default_factory=list)


def number(value: float | None, share: bool, sign: str = "") -> str:
    if value is None:
        return NOTHING
    return f"{value:{sign}.1%}" if share else f"{value:{sign},.{2 if abs(value) < 10 else 1}f}"


def percent(share: float) -> str:
    """A share in a sentence: a whole percentage, unless that would pass for none or all."""
    if 0 < share < 0.001:
        return "<0.1%"
    if 0.999 < share < 1:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def figure(estimate: Estimate, share: bool) -> GridCell:
    """A figure with its interval, such as 52.1% (49.0–55.2)."""
    text = number(estimate.value, share)
    if estimate.interval is None:
        return GridCell(text)
    low, high = (number(max(end, 0), share).removesuffix("%") for end in estimate.interval)
    return GridCell(text, f"({low}–{high})")


def signed(change: Estimate, share: bool) -> GridCell:
    """A change with its interval, such as +1.20 (-0.31 to +2.71)."""
    ends = " to ".join(number(end, share, "+") for end in change.interval or ())
    return GridCell(number(change.value, share, "+"), ends and f"({ends})")


def printable(text: str) -> str:
    """Text with no control characters: a file's name or a bot's may hold anything."""
    return "".join(c if c.isprintable() or c in "\u200c\u200d" else "\ufffd" for c in text)
