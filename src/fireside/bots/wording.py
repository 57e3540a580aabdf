"""An `Argument` in a few sentences, with each figure said only as firmly as it was measured."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile
from typing import Any, NamedTuple

from fireside.bots.choosing import Advantage, Argument, Role
from fireside.bots.comparing import Fact, GestureComparison
from fireside.core.i18n import tr, tr_noop, trn
from fireside.hooks.reasons import (
    AnyReasons,
    FactContext,
    FactKind,
    FactSpec,
    Gesture,
    Words,
    worded,
)

# A figure is given only if two standard errors come to no more than this.
CHANCE_MARGIN = 0.12
AMOUNT_MARGIN = 0.75
AMOUNT_SHARE = 0.3
# More would not fit on a phone, and can be had by asking again.
MOST_LATER_STEPS = 3

_VERDICTS = {
    # Translators: In a hint, "this" is the advised move. "That" is the other choice, just named.
    Advantage.CLOSE: tr_noop("That is nearly as good."),
    Advantage.EVEN: tr_noop("That is about as good."),
    Advantage.UNSURE: tr_noop("That may be just as good."),
    Advantage.WORSE: tr_noop("That looks better."),
    Advantage.UNMEASURED: tr_noop("There was no time to compare the two."),
    Advantage.BETTER: tr_noop("That is not as good."),
}


class Statement(NamedTuple):
    """One sentence of a reason, and the fact that it states, if it states one."""

    text: str
    fact: Fact | None = None
    is_of_other: bool = False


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
    reasons: AnyReasons,
    state: Any,
    comparison: GestureComparison,
    argument: Argument,
    later: Iterable[tuple[Any, Gesture]] = (),
) -> list[Statement]:
    """What our gesture does, the `later` ones of its plan, and then the other choice."""
    ours, theirs = comparison.ours, comparison.theirs
    said: list[Statement] = []
    # What is sure comes before what is likely, and the next step comes last.
    claims = sorted(argument.claims, key=lambda each: (each[0] is Role.NEXT_STEP, each[1].worlds))
    for role, fact in claims:
        spec = reasons.specs[fact.name]
        of_ours = FactContext(state, ours[0], theirs[0], fact.about, int(fact.ours))
        of_other = FactContext(state, theirs[0], ours[0], fact.about, int(fact.theirs))
        if fact.ours and spec.words:
            said.append(Statement(_sentence(spec.words, of_ours), fact))
        other_words = spec.tempts if role is Role.CONCESSION else spec.other_words
        if fact.theirs and other_words and role is not Role.DESCRIPTION:
            said.append(Statement(_sentence(other_words, of_other), fact, is_of_other=True))
        said += [Statement(text, None, not spec.words) for text in _figures(role, fact, spec)]
    if not any(each.is_of_other for each in said):
        said += [Statement(text, None, True) for text in _verdict(argument, comparison.lead)]
    other = Statement(reasons.other_choice(state, theirs, ours), is_of_other=True)
    # A condition holds for the whole move, so it follows all that is sure about it.
    sure = list(takewhile(lambda each: _is_sure(each.fact, reasons), said))
    said.insert(len(sure), Statement(reasons.condition(state, ours)))
    # Two facts may be followed by the same figure.
    said = [each for each in dict.fromkeys([other, *said]) if each.text]
    said += _steps(reasons, later, {each.text for each in said})
    return sorted(said, key=lambda each: each.is_of_other)


def _is_sure(fact: Fact | None, reasons: AnyReasons) -> bool:
    return fact is not None and reasons.specs[fact.name].kind is FactKind.CERTAIN


def _steps(
    reasons: AnyReasons, later: Iterable[tuple[Any, Gesture]], said: set[str]
) -> Iterator[Statement]:
    """A step is said even if it is like the one before, but a note on it only once."""
    for state, gesture in islice(later, MOST_LATER_STEPS):
        for number, text in enumerate(reasons.next_step(state, gesture)):
            if text and (number == 0 or text not in said):
                said.add(text)
                yield Statement(text)


def _sentence(words: Words[Any], context: FactContext[Any]) -> str:
    if callable(words):
        return words(context)
    return worded(words, context.value) if words else ""


def _verdict(argument: Argument, lead: Fact | None) -> Iterator[str]:
    if argument.advantage is Advantage.BETTER and Role.DIFFERENCE not in dict(argument.claims):
        yield tr("That tends to do worse over the next few turns.")
        yield from _difference(lead) if lead and lead.gap > 0 else ()
    else:
        yield tr(_VERDICTS[argument.advantage])


def _figures(role: Role, fact: Fact, spec: FactSpec[Any]) -> Iterator[str]:
    if spec.kind is FactKind.AMOUNT and spec.is_in_points:
        yield from _difference(fact)
    elif spec.kind is FactKind.CHANCE:
        # A backing is said of the other gesture, with no claim that ours differs.
        pair = (0, fact.theirs) if role is Role.BACKING else sorted((fact.ours, fact.theirs))
        low, high = (tenths(each, fact.worlds) for each in pair)
        if low is None or high is None or low == high:
            return
        if high == 10:
            # Translators: Of the event that a hint has just called more likely.
            yield tr("It is almost certain.")
        elif low == 0:
            yield tr("The chance is about {high} in 10.", high=high)
        else:
            # Translators: "8 in 10" is 80%. {low} is the chance after the other of two moves.
            yield tr("The chance is about {high} in 10, up from {low} in 10.", high=high, low=low)


def _difference(fact: Fact) -> Iterator[str]:
    if points := round_gap(fact):
        # Translators: The average difference between a hint's two moves.
        yield trn(
            "The difference is about {count} point.",
            "The difference is about {count} points.",
            points,
        )
