"""An `Argument` in a few sentences, with each figure said only as firmly as it was measured."""

import math
from typing import Any

from fireside.bots.choosing import Advantage, Argument, Role
from fireside.bots.comparing import Fact, GestureComparison
from fireside.core.presentation.narration import counted
from fireside.hooks.reasons import AnyReasons, FactContext, FactKind

# A figure is given only if two standard errors come to no more than this.
CHANCE_MARGIN = 0.12
AMOUNT_MARGIN = 0.75
AMOUNT_SHARE = 0.3
# A plan that comes off less often than this is hedged.
SURE_PLAN = 0.9

_ADVANTAGES = {
    Advantage.CLOSE: "{other} is nearly as good",
    Advantage.EVEN: "{other} is about as good",
    Advantage.UNSURE: "{other} may be just as good",
    Advantage.WORSE: "{other} looks better",
    Advantage.UNMEASURED: "there was no time to try this against {other}",
    Advantage.BETTER: "over the next few turns, this comes out {by}ahead of {other}, on average",
}


def tenths(chance: float, worlds: int) -> int | None:
    """A measured chance in tenths, if there were worlds enough to tell."""
    # Agresti and Coull's interval, which stays honest near 0 and 1.
    middle = (chance * worlds + 2) / (worlds + 4)
    margin = 2 * math.sqrt(middle * (1 - middle) / (worlds + 4))
    return round(10 * chance) if margin <= CHANCE_MARGIN else None


def round_gap(fact: Fact) -> int | None:
    """The size of a measured difference as a whole number, if it is firm enough."""
    is_firm = 2 * fact.error <= max(AMOUNT_MARGIN, AMOUNT_SHARE * abs(fact.gap))
    return max(1, round(abs(fact.gap))) if is_firm else None


def put_in_words(
    reasons: AnyReasons, state: Any, comparison: GestureComparison, argument: Argument
) -> str:
    speaker, sentences, opening = _Speaker(reasons, state, comparison), [], ""
    for role, fact in argument.claims:
        if role is Role.CONCESSION:
            opening = f"{speaker.other()} {speaker.words(fact, ours=False)}, but "
        elif role is Role.NEXT_STEP:
            sentences.append(speaker.next_step(fact))
        else:
            sentences.append(opening + speaker.say(role, fact))
    if not any(role is Role.DIFFERENCE for role, _ in argument.claims):
        lead = comparison.lead
        points = round_gap(lead) if lead and lead.gap > 0 else None
        by = f"about {counted(points, 'point')} " if points else ""
        advantage = _ADVANTAGES[argument.advantage].format(other=speaker.other(), by=by)
        # A next step comes straight after whatever was last said of our move.
        is_of_ours = argument.advantage is Advantage.BETTER
        has_step = Role.NEXT_STEP in dict(argument.claims)
        sentences.insert(len(sentences) - (is_of_ours and has_step), advantage)
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences)


def _odds(tenths: int) -> str:
    if tenths == 10:
        return "it is almost certain that"
    return f"there is about {'an' if tenths == 8 else 'a'} {tenths} in 10 chance that"


class _Speaker:
    def __init__(self, reasons: AnyReasons, state: Any, comparison: GestureComparison) -> None:
        self.reasons = reasons
        self.state = state
        self.ours, self.theirs = comparison.ours, comparison.theirs
        self.has_named_other = self.has_said_this = False

    def this(self) -> str:
        was_said, self.has_said_this = self.has_said_this, True
        if was_said:
            return "it also"
        if not self.has_named_other:
            return "this"
        # After the other move's name, "this" would seem to mean that one.
        name = self.reasons.name(self.state, self.ours, self.theirs)
        return "this one" if name == self.other() else name

    def other(self) -> str:
        self.has_named_other = True
        return self.reasons.name(self.state, self.theirs, self.ours)

    def words(self, fact: Fact, *, ours: bool) -> str:
        words = self.reasons.specs[fact.name].words
        moves = (self.ours[0], self.theirs[0]) if ours else (self.theirs[0], self.ours[0])
        value = fact.ours if ours else fact.theirs
        if isinstance(words, str):
            return words
        return words(FactContext(self.state, *moves, fact.about, 0 if fact.worlds else int(value)))

    def say(self, role: Role, fact: Fact) -> str:
        kind = self.reasons.specs[fact.name].kind
        if kind is FactKind.SETTING or role is Role.DESCRIPTION:
            return ("" if kind is FactKind.SETTING else f"{self.this()} ") + self.words(
                fact, ours=True
            )
        if role is Role.BACKING:
            return self._backing(fact)
        if kind is FactKind.CERTAIN:
            return self._certain(fact)
        return self._chance(fact) if kind is FactKind.CHANCE else self._amount(fact)

    def next_step(self, fact: Fact) -> str:
        words = self.words(fact, ours=True)
        if self.reasons.specs[fact.name].kind is FactKind.DUTY:
            return words
        return f"the plan is then to {words}{'' if fact.ours >= SURE_PLAN else ', if you can'}"

    def _certain(self, fact: Fact) -> str:
        if self.reasons.specs[fact.name].leads:
            return f"{self.this()} {self.words(fact, ours=True)}"
        if fact.gap < 0:
            text = f"{self.other()} {self.words(fact, ours=False)}"
            return f"{text}, against {fact.ours:.0f} this way" if fact.ours else text
        text = f"{self.this()} {self.words(fact, ours=True)}"
        if fact.theirs:
            whose = "the other way" if self.has_named_other else f"for {self.other()}"
            return f"{text}, against {fact.theirs:.0f} {whose}"
        return text if self.has_named_other else f"{text}, and {self.other()} does not"

    def _chance(self, fact: Fact) -> str:
        ours = fact.gap > 0
        event = self.words(fact, ours=ours)
        low, high = (tenths(each, fact.worlds) for each in sorted((fact.ours, fact.theirs)))
        start = "this way" if ours else f"after {self.other()},"
        if low is None or high is None or low == high:
            more = f"{start} it is more likely that {event}"
            return more if self.has_named_other else f"{more} than after {self.other()}"
        text = f"{start} {_odds(high)} {event}"
        if low == 0 and self.has_named_other:
            return text
        against = f"{low} in 10" if low else "almost no chance"
        return f"{text}, against {against} {f'after {self.other()}' if ours else 'this way'}"

    def _backing(self, fact: Fact) -> str:
        event, odds = self.words(fact, ours=False), tenths(fact.theirs, fact.worlds)
        start = "" if odds == tenths(fact.ours, fact.worlds) else f"after {self.other()}, "
        return f"{start}{'it could be that' if odds is None else _odds(odds)} {event}"

    def _amount(self, fact: Fact) -> str:
        unit, gap = self.reasons.specs[fact.name].unit, round_gap(fact)
        way = "more" if fact.gap > 0 else "fewer"
        amount = f"{way} {unit}s" if gap is None else f"about {counted(gap, f'{way} {unit}')}"
        text = f"{self.this()} {self.words(fact, ours=True).replace('{}', amount)}"
        return f"{text}{'' if self.has_named_other else f' than {self.other()}'}, on average"
