"""Which of a comparison's facts a reason gives, and in what order.

Each fact's difference is turned into points by its `worth`, and the largest in our move's favour
comes first. One more may follow if it is of another family, and then what the turn must do. The
fields of `FactSpec` that steer this are explained in `hooks/reasons.py`.
"""

from dataclasses import dataclass
from enum import Enum
from typing import Any

from fireside.bots.comparing import Fact, GestureComparison
from fireside.hooks.reasons import NOTHING, AnyReasons, FactContext, FactKind

# Moves that differ by less than this many points are about as good as each other.
SMALL_LEAD = 1.0
# A difference is worth a mention from this many points. A second one must also be this share of the
# first.
SMALLEST_SIZE = 0.25
SECOND_SHARE = 0.3
# Chances closer than this are not worth a second sentence.
SECOND_CHANCE = 0.2
# Smaller differences would round to nothing in a sentence.
SMALLEST_GAP = {FactKind.CHANCE: 0.1, FactKind.AMOUNT: 0.5}
# A backing fact is mentioned only if it is at least this likely.
LIKELY_ENOUGH = 0.25
# A sure loss is held against the other move only if ours avoids it this often.
MOSTLY = 0.8


class Advantage(Enum):
    """How our gesture compares with the other overall."""

    BETTER = "better"
    # Better, but seemingly by less than a small lead.
    CLOSE = "close"
    EVEN = "even"
    # Measured, but too loosely to tell.
    UNSURE = "unsure"
    UNMEASURED = "unmeasured"
    WORSE = "worse"


class Role(Enum):
    """The part that a fact plays in a reason."""

    # What the other move has going for it.
    CONCESSION = "concession"
    DIFFERENCE = "difference"
    # Why the difference before it matters.
    BACKING = "backing"
    # What our move does, with no claim that the other does not.
    DESCRIPTION = "description"
    # What the rest of the turn has to do.
    NEXT_STEP = "next step"


@dataclass(frozen=True, slots=True)
class Argument:
    """All that a reason claims."""

    advantage: Advantage
    claims: list[tuple[Role, Fact]]


def advantage_of(lead: Fact | None) -> Advantage:
    if lead is None:
        return Advantage.UNMEASURED
    if abs(lead.gap) + 2 * lead.error < SMALL_LEAD:
        return Advantage.EVEN
    if lead.gap > 2 * lead.error:
        return Advantage.BETTER if lead.gap >= SMALL_LEAD else Advantage.CLOSE
    return Advantage.WORSE if lead.differs else Advantage.UNSURE


def is_rash(reasons: AnyReasons, state: Any, comparison: GestureComparison) -> bool:
    """Whether our move is worse, or gives up something for sure and shows no gain for it."""
    advantage, ranker = advantage_of(comparison.lead), _Ranker(reasons, state, comparison)
    if advantage not in (Advantage.EVEN, Advantage.UNSURE):
        return advantage is Advantage.WORSE
    exact = [fact for fact in comparison.facts if not fact.worlds and ranker.is_avoided(fact)]
    return sum(fact.gap * min(0.0, ranker.worth(fact)) for fact in exact) <= -SMALL_LEAD


def make_argument(
    reasons: AnyReasons, state: Any, comparison: GestureComparison, advantage: Advantage
) -> Argument:
    ranker = _Ranker(reasons, state, comparison)
    wanted = _claims(ranker, advantage)
    if len(comparison.our_plan) > len(comparison.ours):
        # The plan's own steps show what it gains and must do, better than an average could.
        wanted = [each for each in wanted if not ranker.is_hope(each[1])][:1]
        if not any(ranker.is_of_ours(fact) for _, fact in wanted):
            wanted += ranker.description()
    else:
        wanted += ranker.duty()
    claims: list[tuple[Role, Fact]] = []
    for role, fact in wanted:
        if not any(ranker.overlap(fact, earlier) for _, earlier in claims):
            claims.append((role, fact))
    return Argument(advantage, claims)


def _claims(ranker: "_Ranker", advantage: Advantage) -> list[tuple[Role, Fact]]:
    """The largest difference in our move's favour, and whatever best goes with it."""
    is_ahead = advantage in (Advantage.BETTER, Advantage.CLOSE, Advantage.UNMEASURED)
    ranked = ranker.differences() if is_ahead else []
    if not ranked:
        return ranker.description()
    first = ranked[0]
    claims, said = [(Role.DIFFERENCE, first)], {ranker.family(first)}
    if concession := ranker.concession(said):
        return [(Role.CONCESSION, concession), *claims]
    seconds = [(Role.DIFFERENCE, fact) for fact in ranked if ranker.can_follow(first, fact)]
    exact = [each for each in seconds if not each[1].worlds]
    extras = [each for each in ranker.description() if ranker.is_news(each[1], said)]
    return claims + [*exact, *ranker.backing(said), *seconds, *extras][:1]


class _Ranker:
    """Sizes up the facts of one comparison. A fact with no `worlds` is an exact one."""

    def __init__(self, reasons: AnyReasons, state: Any, comparison: GestureComparison) -> None:
        self.specs = reasons.specs
        self.state = state
        self.comparison = comparison
        self.facts = {(fact.name, fact.about): fact for fact in comparison.facts}

    def kind(self, fact: Fact) -> FactKind:
        return self.specs[fact.name].kind

    def family(self, fact: Fact) -> str:
        return self.specs[fact.name].family or fact.name

    def overlap(self, one: Fact, other: Fact) -> bool:
        specs = self.specs
        return one.name in specs[other.name].implies or other.name in specs[one.name].implies

    def worth(self, fact: Fact) -> float:
        worth = self.specs[fact.name].worth
        ours, theirs = self.comparison.ours, self.comparison.theirs
        context = FactContext(self.state, ours[0], theirs[0], fact.about)
        return worth(context) if callable(worth) else worth

    def size(self, fact: Fact) -> float:
        """The points by which a fact favours our move."""
        spec = self.specs[fact.name]
        if not fact.differs or abs(fact.gap) < SMALLEST_GAP.get(spec.kind, 0):
            return 0.0
        size = fact.gap * self.worth(fact)
        if fact.worlds or (spec.proof and self.comparison.lead is None):
            return size
        proof = self.proof(fact)
        if proof is None or (fact.gap < 0 and not self.is_avoided(fact)):
            return 0.0
        # An exact fact is plainer than the average that proves it. So it ranks as high as its
        # proof, provided that it accounts for half of that.
        return min(2 * size, self.size(proof))

    def is_avoided(self, loss: Fact) -> bool:
        """Whether the other move really avoids this loss, rather than only putting it off."""
        proof = self.proof(loss)
        return proof is not None and (
            self.kind(proof) is FactKind.AMOUNT or abs(proof.gap) >= MOSTLY
        )

    def proof(self, fact: Fact) -> Fact | None:
        name = self.specs[fact.name].proof
        return self.facts.get((name, fact.about)) or self.facts.get((name, NOTHING))

    def differences(self) -> list[Fact]:
        worded = {name for name, spec in self.specs.items() if spec.words or spec.other_words}
        sayable = [fact for fact in self.facts.values() if fact.name in worded]
        leading = [fact for fact in sayable if self.specs[fact.name].leads and fact.ours]
        found = [fact for fact in sayable if self.size(fact) >= SMALLEST_SIZE]
        # Of equals, an exact fact comes first.
        found.sort(key=lambda fact: (-self.size(fact), fact.worlds))
        return leading + found

    def can_follow(self, first: Fact, fact: Fact) -> bool:
        # Two averages, or a chance and then more figures, are too much to take in.
        is_too_much = fact.worlds and self.kind(first) in (FactKind.CHANCE, self.kind(fact))
        # Another of the first fact's family, or a measure like its proof, would only repeat it.
        proof = self.proof(first) if fact.worlds else None
        is_repeat = self.family(fact) in (self.family(first), proof and self.family(proof))
        if is_too_much or is_repeat:
            return False
        if self.kind(fact) is FactKind.CHANCE and abs(fact.gap) < SECOND_CHANCE:
            return False
        return self.size(fact) > SECOND_SHARE * self.size(first)

    def concession(self, said: set[str]) -> Fact | None:
        """What tempts a beginner toward the other move, if ours really gives it up."""
        for fact in self.facts.values():
            if self.specs[fact.name].tempts and fact.gap < 0 and fact.ours == 0:
                proof = self.proof(fact)
                lasts = proof is None or (proof.gap < 0 and proof.differs)
                return fact if lasts and self.family(fact) not in said else None
        return None

    def backing(self, said: set[str]) -> list[tuple[Role, Fact]]:
        return [
            (Role.BACKING, fact)
            for fact in self.facts.values()
            if not said.isdisjoint(self.specs[fact.name].backs) and fact.theirs >= LIKELY_ENOUGH
        ]

    def duty(self) -> list[tuple[Role, Fact]]:
        duties = [f for f in self.facts.values() if self.kind(f) is FactKind.DUTY and f.ours]
        return [(Role.NEXT_STEP, fact) for fact in duties[:1]]

    def is_of_ours(self, fact: Fact) -> bool:
        return bool(fact.ours and self.specs[fact.name].words)

    def is_hope(self, fact: Fact) -> bool:
        """Whether it is said of our move, and was only measured in playouts."""
        return bool(fact.worlds and self.specs[fact.name].words)

    def is_news(self, fact: Fact, said: set[str]) -> bool:
        return self.family(fact) not in said and fact.gap * self.worth(fact) >= 2 * SMALL_LEAD

    def description(self) -> list[tuple[Role, Fact]]:
        """The best thing that our move certainly does, for when no difference stands out."""
        good = [
            fact
            for fact in self.facts.values()
            if not fact.worlds and fact.ours * self.worth(fact) > 0
            if fact.gap >= 0 or self.specs[fact.name].leads
        ]
        good.sort(key=lambda f: (not self.specs[f.name].leads, -f.ours * self.worth(f)))
        return [(Role.DESCRIPTION, fact) for fact in good[:1]]
