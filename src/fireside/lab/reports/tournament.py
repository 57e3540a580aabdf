"""A tournament's ratings and cross-table, to read."""

from math import inf

from fireside.core.presentation.narration import counted
from fireside.lab.experiments.tournament import Standings
from fireside.lab.reports.layout import (
    NOTHING,
    Grid,
    GridCell,
    Report,
    Section,
    figure,
    number,
)
from fireside.lab.statistics.estimates import FEWEST_FOR_A_MEAN, Estimate, bonferroni

# More columns than this go in a second grid, so that none is squeezed in 80 characters.
_COLUMNS = 4


def tournament_report(result: Standings) -> Report:
    contest = result.contest
    effort = f" Effort: {contest.effort:g}." if contest.effort != 1 else ""
    report = Report(
        f"{contest.variant.box.title}: {counted(result.games, 'game')}, {contest.players} players",
        [f"Rules: {contest.variant.label}. Seed: {contest.seed}.{effort}"],
    )
    if result.interrupted:
        report.facts.append(f"Stopped early, after {result.deals:,} of {contest.deals:,} deals.")
    if result.deals:
        report.facts.append(
            f"Each pairing played {counted(result.deals, 'deal')} from every seat. "
            "Brackets hold 95% intervals."
        )
        order = result.ranking()
        report.sections.extend([_ratings(result, order), _cross_table(result, order)])
    return report


def _ratings(result: Standings, order: list[int]) -> Section:
    ratings = [result.rating(bot) for bot in order]
    rows = [
        [
            GridCell(f"{place + 1} {result.names[bot]}"),
            GridCell("0") if bot == result.anchor else _points(ratings[place]),
            _points(result.gap(bot, order[place + 1])) if bot != order[-1] else GridCell(""),
            _time(result.seconds_a_decision(bot)),
        ]
        for place, bot in enumerate(order)
    ]
    note = (
        f"Ratings count from {result.names[result.anchor]}, and 400 points are odds of ten to one. "
        "Time is processor time."
    )
    if any(inf in map(abs, rating.interval or ()) for rating in ratings):
        note += " A clean sweep shows only the least that a gap can be."
    grid = Grid(["", "Rating", "Over the next", "A decision"], rows)
    return Section("Who is strongest?", [grid], _strongest(result, order), note)


def _strongest(result: Standings, order: list[int]) -> str:
    if result.deals < FEWEST_FOR_A_MEAN:
        return f"Too few games to tell: a rating's interval takes {FEWEST_FOR_A_MEAN} deals."
    best, *others = order
    # Any two bots might have come first and second.
    confidence = bonferroni(len(order) * len(others) // 2)
    if all((result.gap(best, other, confidence).interval or (0, 0))[0] > 0 for other in others):
        return f"{result.names[best]} is clearly the strongest."
    return "No bot is clearly the strongest."


def _points(gap: Estimate) -> GridCell:
    assert gap.value is not None
    if gap.interval is None:
        return GridCell(f"{gap.value:+z.0f}")
    low, high = gap.interval
    if high == inf:
        return GridCell(f"{low:+z.0f} or more")
    if low == -inf:
        return GridCell(f"{high:+z.0f} or less")
    return GridCell(f"{gap.value:+z.0f}", f"({low:+z.0f} to {high:+z.0f})")


def _time(seconds: float | None) -> GridCell:
    if seconds is None:
        return GridCell(NOTHING)
    return GridCell(f"{seconds * 1000:,.{3 if seconds < 0.001 else 1}f} ms")


def _cross_table(result: Standings, order: list[int]) -> Section:
    grids = []
    count = -(-len(order) // _COLUMNS)
    for part in range(count):
        places = range(part * len(order) // count, (part + 1) * len(order) // count)
        rows = []
        for place, bot in enumerate(order):
            cells = [_win_rate(result, bot, order[column]) for column in places]
            rows.append(
                [GridCell(f"{place + 1} {result.names[bot]}"), *(GridCell(c.text) for c in cells)]
            )
            rows.append([GridCell(""), *(GridCell("", c.aside) for c in cells)])
        grids.append(Grid(["", *(f"against {column + 1}" for column in places)], rows))
    players = result.contest.players
    lead = "Each row's share of the wins"
    if players > 2:
        lead += f", alone against {players - 1} of the other. Even is {number(1 / players, True)}"
    return Section("Who beats whom?", grids, f"{lead}.", "A shared win is split.")


def _win_rate(result: Standings, bot: int, rival: int) -> GridCell:
    return (
        GridCell(NOTHING) if bot == rival else figure(result.records[bot, rival].win_rate(), True)
    )
