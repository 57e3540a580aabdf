"""The report's plots, drawn by Matplotlib as SVG."""

import io
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from fireside.lab.reports.layout import printable
from fireside.lab.statistics.estimates import Estimate

EMBER, SLATE, INK, FAINT = "#c2491d", "#35698c", "#2b211c", "#e6ddd2"
WIDTH = 4.4
MAX_BARS = 40
MAX_LABEL = 26

_STYLE: Any = {
    # Text stays text, so the browser can draw any script. Nor does a name with $ become TeX.
    "svg.fonttype": "none",
    "text.parse_math": False,
    "text.usetex": False,
    "svg.hashsalt": "fireside",
    "font.size": 9.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.axisbelow": True,
    "grid.color": FAINT,
    **dict.fromkeys(["text.color", "axes.labelcolor", "xtick.color", "ytick.color"], INK),
}


class Series(NamedTuple):
    name: str
    estimates: Sequence[Estimate]


def histogram(title: str, unit: str, counts: Counter[int]) -> bytes:
    low, high = min(counts), max(counts)
    step = -(-(high - low + 1) // MAX_BARS)
    bars: Counter[int] = Counter()
    for value, count in counts.items():
        bars[value - (value - low) % step] += count
    total = counts.total()
    with _drawing(title, 2.7) as (axes, svg):
        middles = [start + (step - 1) / 2 for start in bars]
        axes.bar(middles, [count / total for count in bars.values()], 0.86 * step, color=EMBER)
        axes.set_xlabel(unit)
        axes.xaxis.set_major_locator(MaxNLocator(8, integer=True, min_n_ticks=1))
        axes.yaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        axes.grid(axis="y")
    return svg.getvalue()


def intervals(
    title: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    share: bool = True,
    even: float | None = None,
) -> bytes:
    """A dot with its interval for each label, and a dashed line at an `even` share."""
    height = 1.15 + (0.22 + 0.08 * len(series)) * len(labels) + 0.3 * (len(series) > 1)
    with _drawing(title, height) as (axes, svg):
        for place, each in enumerate(series):
            _dots(axes, each, place, 0.3 * (place - (len(series) - 1) / 2))
        if even is not None:
            axes.axvline(even, color=INK, linestyle="--", linewidth=0.9)
        _label_rows(axes, [_short(label) for label in labels])
        if share:
            low, high = axes.get_xlim()
            axes.set_xlim(max(min(low, high - 0.06), -0.02), min(max(high, low + 0.06), 1.02))
            axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
        else:
            axes.set_xlim(left=0)
        if len(series) > 1:
            axes.figure.legend(loc="outside lower center", ncols=len(series), frameon=False)
    return svg.getvalue()


def changes(title: str, labels: Sequence[str], estimates: Sequence[Estimate], share: bool) -> bytes:
    """A dot with its interval for each label, and a dashed line at no change."""
    # One line for each setting, since labels often differ only at their ends.
    lines = [[_short(part, keep_end=True) for part in label.split(", ")[-3:]] for label in labels]
    height = 1.0 + (0.16 + 0.16 * max(map(len, lines))) * len(labels)
    with _drawing(title, height) as (axes, svg):
        _dots(axes, Series("", estimates), 0, 0)
        axes.axvline(0, color=INK, linestyle="--", linewidth=0.9)
        _label_rows(axes, ["\n".join(each) for each in lines])
        if share:
            axes.xaxis.set_major_formatter(PercentFormatter(1))
    return svg.getvalue()


def _dots(axes: Axes, series: Series, place: int, shift: float) -> None:
    name, estimates = series
    colour = (EMBER, SLATE)[place % 2]
    rows = [row + shift for row in range(len(estimates))]
    values = [float("nan") if each.value is None else each.value for each in estimates]
    axes.plot(values, rows, "os"[place % 2], color=colour, markersize=5, label=name)
    for row, estimate in zip(rows, estimates, strict=True):
        if estimate.interval is not None:
            axes.plot(estimate.interval, [row, row], color=colour, linewidth=1.6)


def _label_rows(axes: Axes, labels: Sequence[str]) -> None:
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.xaxis.set_major_locator(MaxNLocator(5, steps=[1, 2, 5, 10]))
    axes.grid(axis="x")


def _short(label: str, keep_end: bool = False) -> str:
    label = printable(label)
    if len(label) <= MAX_LABEL:
        return label
    return "…" + label[1 - MAX_LABEL :] if keep_end else label[: MAX_LABEL - 1] + "…"


@contextmanager
def _drawing(title: str, height: float) -> Iterator[tuple[Axes, io.BytesIO]]:
    svg = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():
        # Matplotlib's font only measures the text, so a glyph that it lacks does no harm.
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure(figsize=(WIDTH, height), layout="constrained")
        figure.suptitle(title, x=0.02, ha="left", fontsize=11, fontweight="bold")
        yield figure.add_subplot(), svg
        no_metadata = dict.fromkeys(["Creator", "Date", "Format", "Type"])
        figure.savefig(svg, format="svg", transparent=True, metadata=no_metadata)
