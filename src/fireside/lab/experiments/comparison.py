"""Plays several versions of the rules on the same seeds, and says what changed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from statistics import NormalDist
from typing import Any

from fireside.core.errors import InputError
from fireside.hooks.measures import Measure, Topic
from fireside.lab import measures
from fireside.lab.experiments import JSON_VERSION
from fireside.lab.experiments.totals import deal_sums
from fireside.lab.playing.ladder import rung_measure
from fireside.lab.playing.match import Match, PlayedGame
from fireside.lab.playing.variant import Variant
from fireside.lab.statistics.estimates import CONFIDENCE, Difference, bonferroni, critical_t
from fireside.lab.workers.batches import OnProgress, play_deals, start_workers
from fireside.lab.workers.interrupts import CtrlC

# With fewer deals than this, a run of luck can look like a measure that never varies.
FEWEST_DEALS = 30
# "About N more games" is enough to settle a real difference of the size seen this often.
POWER = 0.8
# An independent side starts at this deal of the baseline's seed. No run gets so far.
_INDEPENDENT_DEAL = 10**9


class Verdict(StrEnum):
    HIGHER = "higher"
    LOWER = "lower"
    UNKNOWN = "can't tell yet"


@dataclass(frozen=True, slots=True)
class Finding:
    """What one variant did to one measure."""

    key: str
    topic: Topic
    measure: Measure
    before: float | None
    after: float | None
    verdict: Verdict = Verdict.UNKNOWN
    # For the difference. All of a comparison's intervals hold together, 95 times in 100.
    interval: tuple[float, float] | None = None
    # None once there is a verdict, or while there is no difference at all.
    more_games: int | None = None

    @property
    def difference(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before


class PairedMatches:
    """One line-up of bots under the baseline and under each variant, deal by deal."""

    def __init__(self, matches: list[Match], topics: list[list[Topic]], prefix: str = "") -> None:
        self.matches = matches
        self.games = 0
        self._prefix = prefix
        # A card that only one side has cannot be compared.
        known = {measure.key for topic in topics[0] for measure in topic.measures}
        self._sums = [
            [(t, m, Difference()) for t in own for m in t.measures if m.key in known]
            for own in topics[1:]
        ]

    def add(self, played: list[list[PlayedGame]]) -> None:
        """One deal's games under each version of the rules."""
        self.games += len(played[0])
        before, *afters = map(deal_sums, played)
        for sums, after in zip(self._sums, afters, strict=True):
            for _, measure, difference in sums:
                difference.add(before.get(measure.key, (0, 0)), after.get(measure.key, (0, 0)))

    def claims(self) -> int:
        """How many differences are tested."""
        return sum(map(len, self._sums))

    def findings(self, variant: int, confidence: float) -> list[Finding]:
        findings = []
        for topic, measure, sums in self._sums[variant]:
            sides = (sums.before, sums.after)
            before, after = (float(side.exact()) if side.deals else None for side in sides)
            finding = Finding(self._prefix + measure.key, topic, measure, before, after)
            findings.append(judge(finding, sums, self.games, confidence))
        return findings


def judge(finding: Finding, sums: Difference, games: int, confidence: float) -> Finding:
    """Add a paired t-test's verdict, or else how many more games it would take to get one."""
    if not sums.deals:
        return finding
    enough = games * FEWEST_DEALS / sums.deals
    if sums.deals >= 2 and sums.value():
        # A power analysis: the difference must be this many standard errors to be found so often.
        errors = NormalDist().inv_cdf(POWER) + critical_t(confidence, max(sums.deals, FEWEST_DEALS))
        enough = max(enough, games * (errors * sums.error() / sums.value()) ** 2)
    if sums.deals >= FEWEST_DEALS:
        value, margin = sums.value(), critical_t(confidence, sums.deals - 1) * sums.error()
        if margin:
            finding = replace(finding, interval=(value - margin, value + margin))
        if abs(value) > margin:
            return replace(finding, verdict=Verdict.HIGHER if value > 0 else Verdict.LOWER)
        if not value:
            return finding
    return replace(finding, more_games=_round_up(enough - games))


def _round_up(games: float) -> int:
    """To two significant figures."""
    step: int = 10 ** max(len(str(ceil(games))) - 2, 0)
    return ceil(games / step) * step


@dataclass(frozen=True, slots=True)
class Comparison:
    baseline: Match
    variants: Sequence[Variant]
    # For each variant.
    findings: list[list[Finding]]
    # Under each version of the rules, the ladder aside.
    games: int
    independent: bool
    interrupted: bool

    def to_dict(self) -> dict[str, Any]:
        """What `fireside compare --json` prints."""
        baseline = self.baseline
        return {
            "version": JSON_VERSION,
            "game": baseline.variant.box.name,
            "bots": list(baseline.bots),
            "seed": baseline.seed,
            "games": self.games,
            "independent": self.independent,
            "interrupted": self.interrupted,
            "confidence": CONFIDENCE,
            "baseline": {"label": baseline.variant.label, "rules": baseline.variant.changes()},
            "variants": [
                {
                    "label": variant.label,
                    "rules": variant.changes(),
                    "measures": {finding.key: _described(finding) for finding in findings},
                }
                for variant, findings in zip(self.variants, self.findings, strict=True)
            ],
        }


def compare(
    baseline: Match,
    variants: Sequence[Variant],
    ladder: Sequence[Match] = (),
    *,
    independent: bool = False,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: OnProgress = lambda games: None,
) -> Comparison:
    """Play `baseline` and its ladder again under each variant. Ctrl-C keeps what finished."""
    if not variants:
        raise InputError("there are no other rules to compare with")
    matches = _under_each(baseline, variants, independent)
    line_ups = [PairedMatches(matches, [measured_in(match) for match in matches])]
    for rung in ladder:
        matches = _under_each(rung, variants, independent)
        topics = [Topic("Does skill pay?", [rung_measure(rung)])]
        line_ups.append(PairedMatches(matches, [topics] * len(matches), f"ladder.{rung.bots[0]}."))
    deals = max(paired.matches[0].deals for paired in line_ups)
    with CtrlC() as ctrl_c, start_workers(workers, scheduler, deals) as running:
        for paired in line_ups:
            for played in ctrl_c.between(play_deals(running, paired.matches)):
                paired.add(played)
                progress(sum(map(len, played)))
    confidence = bonferroni(sum(paired.claims() for paired in line_ups))
    findings = [
        [finding for paired in line_ups for finding in paired.findings(variant, confidence)]
        for variant in range(len(variants))
    ]
    return Comparison(baseline, variants, findings, line_ups[0].games, independent, ctrl_c.pressed)


def _under_each(match: Match, variants: Sequence[Variant], independent: bool) -> list[Match]:
    match.check()
    matches = [match]
    for place, variant in enumerate(variants, 1):
        seed = match.deal_seed(place * _INDEPENDENT_DEAL) if independent else match.seed
        matches.append(replace(match, variant=variant, seed=seed))
        try:
            matches[-1].check()
        except InputError as fault:
            raise InputError(f"with {variant.label!r}: {fault}") from None
    return matches


def measured_in(match: Match) -> list[Topic]:
    game = match.deal_game(0)
    # Copies of one bot differ only by luck, under any rules.
    by_bot = [measures.bot_topic(match.bots)] if len(set(match.bots)) > 1 else []
    return [
        measures.seat_topic(match.players),
        *by_bot,
        measures.length_topic(game),
        *measures.own_topics(game),
    ]


def _described(finding: Finding) -> dict[str, Any]:
    return {
        "label": finding.measure.full_label,
        "before": finding.before,
        "after": finding.after,
        "difference": finding.difference,
        "interval": finding.interval and list(finding.interval),
        "verdict": finding.verdict.value,
        "more_games": finding.more_games,
    }
