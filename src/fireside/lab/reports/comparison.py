"""A comparison's findings, in words."""

from fireside.core.presentation.narration import counted
from fireside.lab.experiments.comparison import Comparison, Finding, Verdict
from fireside.lab.reports.layout import Grid, GridCell, Report, Section, number

# Past this, the difference is too slight for the estimate to mean anything.
_TOO_MANY_GAMES = 1_000_000


def comparison_report(comparison: Comparison) -> Report:
    baseline = comparison.baseline
    box = baseline.variant.box
    seeds = "independent seeds" if comparison.independent else "the same seeds"
    claims = sum(map(len, comparison.findings))
    report = Report(
        f"{box.title}: {counted(comparison.games, 'game')} under each set of rules",
        [
            f"Bots: {baseline.line_up}, on {seeds}. Seed: {baseline.seed}.",
            f"If the rules made no difference, the chance that any of these {claims} measures "
            "would be called higher or lower is at most 5%.",
        ],
    )
    if comparison.interrupted:
        report.facts.append(
            f"Stopped early, after {comparison.games:,} of {baseline.games:,} games."
        )
    if not comparison.games:
        return report
    for variant, findings in zip(comparison.variants, comparison.findings, strict=True):
        settled = [_row(f) for f in findings if f.verdict is not Verdict.UNKNOWN]
        open_still = [_row(f) for f in findings if f.verdict is Verdict.UNKNOWN]
        grids = [
            Grid([heading, "Before", "After", "Verdict"], rows)
            for heading, rows in (("Changed", settled), ("Not settled", open_still))
            if rows
        ]
        report.sections.append(
            Section(
                f"From {baseline.variant.label} to {variant.label}",
                grids,
                f"{len(settled)} of {counted(len(findings), 'measure')} clearly changed.",
                " ".join(dict.fromkeys(f.topic.note for f in findings if f.topic.note)),
            )
        )
    return report


def _row(finding: Finding) -> list[GridCell]:
    share = finding.measure.share
    figures = (GridCell(number(value, share)) for value in (finding.before, finding.after))
    return [GridCell(finding.measure.full_label), *figures, _verdict_cell(finding)]


def _verdict_cell(finding: Finding) -> GridCell:
    if finding.verdict is not Verdict.UNKNOWN:
        if finding.interval is None:
            return GridCell(finding.verdict)
        low, high = (number(end, finding.measure.share, "+") for end in finding.interval)
        return GridCell(finding.verdict, f"({low} to {high})")
    if finding.more_games is None:
        why = "no difference so far" if finding.difference == 0 else "nothing to measure"
    elif finding.more_games > _TOO_MANY_GAMES:
        why = "over a million games"
    else:
        why = f"about {counted(finding.more_games, 'more game')}"
    return GridCell(f"{finding.verdict}: {why}")
