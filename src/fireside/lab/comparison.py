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
from fireside.lab.estimates import CONFIDENCE, Difference, critical_t, each_of
from fireside.lab.interrupts import CtrlC
from fireside.lab.ladder import rung_measure
from fireside.lab.match import Match, Outcome
from fireside.lab.simulation import JSON_VERSION, Progress
from fireside.lab.tally import totals
from fireside.lab.variant import Variant
from fireside.lab.workers import hire, play

# With fewer deals than this, a run of luck can look like a measure that never varies.
FEWEST_DEALS = 30
# "About N more games" is enough to settle a real difference of the size seen this often.
POWER = 0.8
# Independent seeds start this far along the first seed's deals, which no run can reach.
_FAR_ALONG = 10**9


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
    # None once there is a verdict, or while there is no difference to chase.
    more_games: int | None = None

    @property
    def difference(self) -> float | None:
        return None if self.before is None or self.after is None else self.after - self.before


class Contest:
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

    def add(self, played: list[list[Outcome]]) -> None:
        """One deal's games under each version of the rules."""
        self.games += len(played[0])
        before, *afters = map(totals, played)
        for sums, after in zip(self._sums, afters, strict=True):
            for _, measure, difference in sums:
                difference.add(before.get(measure.key, (0, 0)), after.get(measure.key, (0, 0)))

    def claims(self) -> int:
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
    if not sums.deals:
        return finding
    enough = games * FEWEST_DEALS / sums.deals
    if sums.deals >= 2 and sums.value():
        margin = NormalDist().inv_cdf(POWER) + critical_t(confidence, max(sums.deals, FEWEST_DEALS))
        enough = max(enough, games * (margin * sums.error() / sums.value()) ** 2)
    if sums.deals >= FEWEST_DEALS:
        value, reach = sums.value(), critical_t(confidence, sums.deals - 1) * sums.error()
        if reach:
            finding = replace(finding, interval=(value - reach, value + reach))
        if abs(value) > reach:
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
    progress: Progress = lambda games: None,
) -> Comparison:
    """Play `baseline` and its ladder again under each variant. Ctrl-C keeps what finished."""
    if not variants:
        raise InputError("there are no other rules to compare with")
    matches = _under_each(baseline, variants, independent)
    contests = [Contest(matches, [measured_in(match) for match in matches])]
    for rung in ladder:
        matches = _under_each(rung, variants, independent)
        topics = [Topic("Does skill pay?", [rung_measure(rung)])]
        contests.append(Contest(matches, [topics] * len(matches), f"ladder.{rung.bots[0]}."))
    deals = max(contest.matches[0].deals for contest in contests)
    with CtrlC() as ctrl_c, hire(workers, scheduler, deals) as hired:
        for contest in contests:
            for played in ctrl_c.between(play(hired, contest.matches)):
                contest.add(played)
                progress(sum(map(len, played)))
    confidence = each_of(sum(contest.claims() for contest in contests))
    findings = [
        [finding for contest in contests for finding in contest.findings(variant, confidence)]
        for variant in range(len(variants))
    ]
    return Comparison(baseline, variants, findings, contests[0].games, independent, ctrl_c.pressed)


def _under_each(match: Match, variants: Sequence[Variant], independent: bool) -> list[Match]:
    match.check()
    matches = [match]
    for place, variant in enumerate(variants, 1):
        seed = match.deal_seed(place * _FAR_ALONG) if independent else match.seed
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
