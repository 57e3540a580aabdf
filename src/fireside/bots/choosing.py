"""Which of a comparison's facts a reason gives, and in what order."""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from fireside.bots.comparing import Comparison, Fact
from fireside.hooks.reasons import NOTHING, AnyReasons, Kind, Subject

# Moves that differ by less than this many points are about as good as each other.
SMALL_LEAD = 1.0
# A difference is worth a mention from this many points, or this share of the largest.
SMALLEST_SIZE = 0.25
SECOND_SHARE = 0.3
# Chances closer than this are not worth a second sentence.
SECOND_CHANCE = 0.2
# The least chance and the least amount that can be put in round figures.
SMALLEST_GAP = {Kind.CHANCE: 0.1, Kind.AMOUNT: 0.5}
# The least chance that can explain a difference without being one.
LIKELY_ENOUGH = 0.25
# A sure loss is held against the other move only if ours avoids it this often.
MOSTLY = 0.8


class Verdict(Enum):
    BETTER = "better"
    # Better, but seemingly by less than a small lead.
    CLOSE = "close"
    EVEN = "even"
    # Measured, but too loosely to tell.
    UNSURE = "unsure"
    UNMEASURED = "unmeasured"
    WORSE = "worse"


class Role(Enum):
    # What the other move has going for it.
    CONCESSION = "concession"
    DIFFERENCE = "difference"
    # Why the difference before it matters.
    BACKING = "backing"
    # What our move does, with no claim that the other does not.
    DESCRIPTION = "description"
    # The rest of the turn, which the other claims count on.
    NEXT_STEP = "next step"


@dataclass(frozen=True, slots=True)
class Case:
    """All that a reason claims."""

    verdict: Verdict
    claims: list[tuple[Role, Fact]]


def verdict_on(lead: Fact | None) -> Verdict:
    if lead is None:
        return Verdict.UNMEASURED
    if abs(lead.gap) + 2 * lead.error < SMALL_LEAD:
        return Verdict.EVEN
    if lead.gap > 2 * lead.error:
        return Verdict.BETTER if lead.gap >= SMALL_LEAD else Verdict.CLOSE
    return Verdict.WORSE if lead.differs else Verdict.UNSURE


def is_rash(reasons: AnyReasons, state: Any, comparison: Comparison) -> bool:
    """Whether our move is worse, or gives up something for sure and shows no gain for it."""
    verdict, scales = verdict_on(comparison.lead), _Scales(reasons, state, comparison)
    if verdict not in (Verdict.EVEN, Verdict.UNSURE):
        return verdict is Verdict.WORSE
    exact = [fact for fact in comparison.facts if not fact.worlds and scales.is_avoided(fact)]
    return sum(fact.gap * min(0.0, scales.worth(fact)) for fact in exact) <= -SMALL_LEAD


def make_case(reasons: AnyReasons, state: Any, comparison: Comparison, verdict: Verdict) -> Case:
    scales = _Scales(reasons, state, comparison)
    case = Case(verdict, _claims(scales, verdict))
    return Case(verdict, case.claims + scales.next_step(case))


def _claims(scales: "_Scales", verdict: Verdict) -> list[tuple[Role, Fact]]:
    """The largest difference in our move's favour, and whatever best goes with it."""
    is_ahead = verdict in (Verdict.BETTER, Verdict.CLOSE, Verdict.UNMEASURED)
    ranked = scales.differences() if is_ahead else []
    if not ranked:
        return scales.description()
    first = ranked[0]
    claims, said = [(Role.DIFFERENCE, first)], {scales.family(first)}
    if concession := scales.concession(said):
        return [(Role.CONCESSION, concession), *claims]
    seconds = [(Role.DIFFERENCE, fact) for fact in ranked if scales.can_follow(first, fact)]
    exact = [each for each in seconds if not each[1].worlds]
    extras = [each for each in scales.description() if scales.is_news(each[1], said)]
    return claims + [*exact, *scales.backing(said), *seconds, *extras][:1]


class _Scales:
    def __init__(self, reasons: AnyReasons, state: Any, comparison: Comparison) -> None:
        self.topics = reasons.topics
        self.state = state
        self.comparison = comparison
        self.facts = {(fact.topic, fact.about): fact for fact in comparison.facts}

    def kind(self, fact: Fact) -> Kind:
        return self.topics[fact.topic].kind

    def family(self, fact: Fact) -> str:
        return self.topics[fact.topic].family or fact.topic

    def worth(self, fact: Fact) -> float:
        worth = self.topics[fact.topic].worth
        ours, theirs = self.comparison.ours, self.comparison.theirs
        subject = Subject(self.state, ours[0], theirs[0], fact.about)
        return worth(subject) if callable(worth) else worth

    def size(self, fact: Fact) -> float:
        """The points by which a fact favours our move."""
        topic = self.topics[fact.topic]
        if not fact.differs or abs(fact.gap) < SMALLEST_GAP.get(topic.kind, 0):
            return 0.0
        size = fact.gap * self.worth(fact)
        if fact.worlds or (topic.proof and self.comparison.lead is None):
            return size
        proof = self.proof(fact)
        if proof is None or (fact.gap < 0 and not self.is_avoided(fact)):
            return 0.0
        # It speaks for its proof if it accounts for half of that.
        return min(2 * size, self.size(proof))

    def is_avoided(self, loss: Fact) -> bool:
        """Whether one move's sure loss is not just as likely to come later after the other."""
        proof = self.proof(loss)
        return proof is not None and (self.kind(proof) is Kind.AMOUNT or abs(proof.gap) >= MOSTLY)

    def proof(self, fact: Fact) -> Fact | None:
        topic = self.topics[fact.topic].proof
        return self.facts.get((topic, fact.about)) or self.facts.get((topic, NOTHING))

    def differences(self) -> list[Fact]:
        sayable = [fact for fact in self.facts.values() if self.topics[fact.topic].words]
        leading = [fact for fact in sayable if self.topics[fact.topic].leads and fact.ours]
        found = [fact for fact in sayable if self.size(fact) >= SMALLEST_SIZE]
        # Of equals, an exact fact comes first.
        found.sort(key=lambda fact: (-self.size(fact), fact.worlds))
        return leading + found

    def can_follow(self, first: Fact, fact: Fact) -> bool:
        # Two averages, or a chance and then more figures, are too much to take in.
        is_too_much = fact.worlds and self.kind(first) in (Kind.CHANCE, self.kind(fact))
        # A fact's proof has counted it already.
        is_repeat = fact is self.proof(first) or self.family(fact) == self.family(first)
        if is_too_much or is_repeat:
            return False
        if self.kind(fact) is Kind.CHANCE and abs(fact.gap) < SECOND_CHANCE:
            return False
        return self.size(fact) > SECOND_SHARE * self.size(first)

    def concession(self, said: set[str]) -> Fact | None:
        for fact in self.facts.values():
            if self.topics[fact.topic].tempts and fact.gap < 0 and fact.ours == 0:
                proof = self.proof(fact)
                lasts = proof is None or (proof.gap < 0 and proof.differs)
                return fact if lasts and self.family(fact) not in said else None
        return None

    def backing(self, said: set[str]) -> list[tuple[Role, Fact]]:
        return [
            (Role.BACKING, fact)
            for fact in self.facts.values()
            if self.backs(fact, said) and self.kind(fact) is not Kind.PLAN
            if fact.theirs >= LIKELY_ENOUGH
        ]

    def backs(self, fact: Fact, said: set[str]) -> bool:
        return not said.isdisjoint(self.topics[fact.topic].backs)

    def next_step(self, case: Case) -> list[tuple[Role, Fact]]:
        """What the turn must still do, or else the later step that the case's claims rest on."""
        steps = [fact for fact in self.facts.values() if self.kind(fact) is Kind.DUTY and fact.ours]
        said = {self.family(f) for role, f in case.claims if f.worlds or role is Role.CONCESSION}
        # A bare lead names nothing that it rests on, so it may rest on any step.
        is_bare = case.verdict is Verdict.BETTER and Role.DIFFERENCE not in dict(case.claims)
        plans = [
            fact
            for fact in self.facts.values()
            if self.kind(fact) is Kind.PLAN and (is_bare or self.backs(fact, said))
            if fact.ours >= LIKELY_ENOUGH and fact.gap > 0 and fact.differs
        ]
        steps += sorted(plans, key=lambda fact: -fact.gap)
        return [(Role.NEXT_STEP, fact) for fact in steps[:1]]

    def is_news(self, fact: Fact, said: set[str]) -> bool:
        return self.family(fact) not in said and fact.gap * self.worth(fact) >= 2 * SMALL_LEAD

    def description(self) -> list[tuple[Role, Fact]]:
        good = [
            fact
            for fact in self.facts.values()
            if not fact.worlds and fact.ours * self.worth(fact) > 0
            if fact.gap >= 0 or self.topics[fact.topic].leads
        ]
        good.sort(key=lambda f: (not self.topics[f.topic].leads, -f.ours * self.worth(f)))
        return [(Role.DESCRIPTION, fact) for fact in good[:1]]
