"""What `expert` would do next, as a whole gesture, how it would go on, and why."""

import math
import time
from dataclasses import dataclass, field

from fireside import games
from fireside.bots import gestures
from fireside.bots.choosing import Advantage, advantage_of, is_rash
from fireside.bots.comparing import GestureComparison, compare
from fireside.bots.explaining import (
    INTERACTIVE_EFFORTS,
    SEED,
    comparing_budget,
    deadline_in,
    effort_within,
    joined,
    reason_for,
)
from fireside.bots.levels import guide_for, moves_for, rules_of_thumb
from fireside.bots.plans import planned
from fireside.bots.wording import Statement
from fireside.core.game import Observation
from fireside.core.i18n import tr
from fireside.core.move import Move
from fireside.core.secrets.meter import check_time
from fireside.hooks.reasons import Gesture


@dataclass(frozen=True, slots=True)
class Hint:
    moves: tuple[Move, ...]
    """One gesture, such as a line and the cards that pay for it."""
    reason: str
    other_moves: tuple[Move, ...] = ()
    """The gesture that the reason compares it with, if there is another."""
    statements: tuple[Statement, ...] = field(default=(), repr=False, compare=False)
    """The sentences of that comparison, each with the fact that it was made from."""
    plan: tuple[Move, ...] = ()
    """`moves`, and then the rest of the turn as far as the next card that turns up."""

    @property
    def move(self) -> Move:
        return self.moves[0]

    @property
    def reason_parts(self) -> tuple[str, str]:
        """What `reason` says of this gesture, and then of the other."""
        if not self.statements:
            return self.reason, ""
        return (
            joined([each for each in self.statements if not each.is_of_other]),
            joined([each for each in self.statements if each.is_of_other]),
        )

    @property
    def other(self) -> Move | None:
        return self.other_moves[0] if self.other_moves else None


def hint(observation: Observation, *, seconds: float | None = None, effort: float = 1.0) -> Hint:
    """What `expert` would play, and why that rather than the obvious gesture.

    A search that the clock cuts short is thrown away. So there are only a few things that a
    hint can advise, however slow the machine, and `might_advise` can list them for a review.
    """
    # Refuses a seat that has no move to make.
    moves_for(observation)
    edition, effort = observation.knowledge.edition, effort_within(seconds, effort)
    halfway, deadline = deadline_in(seconds and seconds / 2), deadline_in(seconds)
    best = planned(observation, SEED, effort, halfway)
    if is_hurried := time.monotonic() > halfway:
        best = planned(observation, SEED, 0)
    other = gestures.alternative(observation, besides=best)
    if other is None:
        only = gestures.moves_of(edition, gestures.first_of(observation, best))
        return Hint(only, tr("It is your only move."), plan=gestures.moves_of(edition, best))
    comparison = compare(observation, best, other, comparing_budget(observation, effort), deadline)
    is_hurried |= time.monotonic() > deadline
    if not is_hurried and _is_overruled(observation, comparison):
        comparison = comparison.reversed()
    advantage = advantage_of(comparison.lead)
    # The search chose this gesture. If the comparison disagrees and did not overrule it, that is
    # more likely a quirk of the playouts than a real loss.
    advantage = Advantage.UNSURE if advantage is Advantage.WORSE else advantage
    statements = reason_for(observation, comparison, advantage)
    return Hint(
        gestures.moves_of(edition, comparison.ours),
        joined(statements),
        gestures.moves_of(edition, comparison.theirs),
        tuple(statements),
        gestures.moves_of(edition, comparison.our_plan),
    )


def might_advise(
    observation: Observation, effort: float, deadline: float = math.inf
) -> set[Gesture]:
    """Every plan that a hint could give at this effort: timed or not, in any build.

    Raises `TimeoutError` if the deadline comes first.
    """
    found = set()
    for each in {0, effort, *(min(effort, brisk) for brisk in INTERACTIVE_EFFORTS.values())}:
        best = planned(observation, SEED, each, deadline)
        found.add(best)
        other = gestures.alternative(observation, besides=best)
        if other is not None and _may_overrule(observation, other):
            work = comparing_budget(observation, each)
            if _is_overruled(observation, compare(observation, best, other, work, deadline)):
                found.add(other)
        check_time(deadline)
    return found


def _is_overruled(observation: Observation, comparison: GestureComparison) -> bool:
    """Whether to advise the other gesture, since a search with no network can be misled."""
    reasons, state = games.hooks(observation.box).reasons, observation.knowledge.state
    return _may_overrule(observation, comparison.theirs) and is_rash(reasons, state, comparison)


def _may_overrule(observation: Observation, other: Gesture) -> bool:
    if guide_for(observation) is not None:
        return False
    return other[0] in rules_of_thumb(observation).shortlist(observation.knowledge.state)
