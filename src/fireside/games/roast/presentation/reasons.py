"""The words for Roast's facts, and roughly what each is worth."""

from collections.abc import Callable
from typing import Any, TypeAlias

from fireside.core.i18n import tr, tr_noop, trn, trn_noop
from fireside.core.play.places import Card
from fireside.games.roast.components.sticks import Stick
from fireside.games.roast.effects.effect import HintFact
from fireside.games.roast.effects.special import EFFECTS
from fireside.games.roast.play.moves import (
    FEED_STICK,
    USE,
)
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.facts import certain, measured
from fireside.games.roast.presentation.steps import (
    MUST_FIND,
    MUST_SCORE,
    next_step,
    other_choice,
    unless_blocked,
)
from fireside.hooks.reasons import (
    NOTHING,
    FactContext,
    FactKind,
    FactSpec,
    Message,
    Reasons,
    Words,
    worded,
)

Context: TypeAlias = FactContext[RoastState]
Spec: TypeAlias = FactSpec[RoastState]
Worth: TypeAlias = float | Callable[[Context], float]


def _card(it: Context) -> str:
    return "" if it.about == NOTHING else it.state.rules.name_of(Card(it.about))


def _of_card(message: Message) -> Callable[[Context], str]:
    def words(it: Context) -> str:
        return worded(message, it.value, card=_card(it))

    return words


def _of_stick(message: Message, if_new: Message = "") -> Callable[[Context], str]:
    """The page shows no letters, so a stick goes by what it is worth."""

    def words(it: Context) -> str:
        points = it.state.points_on(Stick(it.about))
        return worded(if_new if if_new and not points else message, points)

    return words


def _spends(it: Context) -> str:
    if it.state.moves.all[it.move].verb == USE:
        return tr("That would spend a card that you could save for later.")
    return tr("That would use up your last {card} card.", card=_card(it))


def _rivals(it: Context) -> str:
    # Translators: The number is how many rivals there are. Points on their sticks count too.
    return trn(
        "That tends to leave your rival more points, counting sticks.",
        "That tends to leave your rivals more points, counting sticks.",
        it.state.players - 1,
    )


def _harms(it: Context) -> str:
    if it.value == it.state.points_on(it.state.moves.all[it.move].target.stick):
        return trn(
            "This wipes out a rival's stick worth {count} point.",
            "This wipes out a rival's stick worth {count} points.",
            it.value,
        )
    return trn(
        "This takes {count} point off a rival's stick.",
        "This takes {count} points off a rival's stick.",
        it.value,
    )


def _trades(it: Context) -> str:
    given = it.state.rules.stick(it.state.to_act, it.state.moves.all[it.move].target.own)
    # Translators: {own} and {count} are the points that the two sticks are worth.
    return trn(
        "This trades your {own}-point stick for a rival's {count}-point stick.",
        "This trades your {own}-point stick for a rival's {count}-point stick.",
        it.value,
        own=it.state.points_on(given),
    )


def _stake(share: float) -> Callable[[Context], float]:
    """A fact's worth, as a share of what its stick will score one level higher."""

    def worth(it: Context) -> float:
        stick = Stick(it.about)
        level = min(it.state.levels[stick] + 1, it.state.rules.burn_level)
        return share * float(it.state.points_at(stick, level))

    return worth


def _per_rival(worth: float) -> Callable[[Context], float]:
    return lambda it: worth / float(it.state.players - 1)


def _special(it: Context) -> float:
    """The cost of spending a special, which cancels out if the other move spends one too."""
    moves = it.state.moves.all
    return 0.0 if moves[it.move].verb == moves[it.beside].verb == USE else -0.4


def _growth(it: Context) -> float:
    return 2.0 * float(it.state.mallows_on(Stick(it.about)))


def _fixings(it: Context) -> float:
    sticks = it.state.rules.sticks_of[it.state.to_act]
    return 1.0 + 0.4 * float(max(map(it.state.points_on, sticks)))


def _certain(words: Words[RoastState], worth: Worth, proof: str = "", **more: Any) -> Spec:
    """With a `proof` that agrees, it can be the reason for a move. Otherwise it only describes."""
    family = proof and (_MEASURED[proof].family or proof)
    return FactSpec(FactKind.CERTAIN, words, worth, family, proof, **more)


def _loss(words: Words[RoastState], worth: Worth, proof: str) -> Spec:
    return _certain("", worth, proof, other_words=words)


def _hope(message: Message, worth: Worth, family: str) -> Spec:
    words = _of_stick(message, tr_noop("Your new stick is more likely to pay off."))
    return FactSpec(FactKind.CHANCE, words, worth, family)


def _risk(message: Message, share: float) -> Spec:
    def words(it: Context) -> str:
        ours, rules = it.state.moves.all[it.beside], it.state.rules
        if ours.verb == FEED_STICK and rules.stick(it.state.to_act, ours.target.own) == it.about:
            return tr("You could then lose the stick anyway.")
        return _of_stick(message, tr_noop("Your new stick would be more at risk."))(it)

    return FactSpec(FactKind.CHANCE, "", _stake(share), "stick", other_words=words)


_MEASURED: dict[str, Spec] = {
    "points": FactSpec(FactKind.AMOUNT, tr_noop("You can expect to score more this turn."), 0.45),
    "next_points": FactSpec(
        FactKind.AMOUNT, tr_noop("You can expect to score more next turn."), 0.45, "later"
    ),
    "on_fire": FactSpec(
        FactKind.AMOUNT,
        tr_noop("You can expect more points on your sticks next turn."),
        0.3,
        "later",
    ),
    "loaded": FactSpec(
        FactKind.AMOUNT,
        tr_noop("You can expect to get more mallows roasting this turn."),
        1.2,
        "later",
        is_in_points=False,
    ),
    "rivals": FactSpec(FactKind.AMOUNT, "", _per_rival(-0.7), other_words=_rivals),
    "wins": FactSpec(FactKind.CHANCE, tr_noop("You are more likely to win soon."), 8.0),
    "fixings": FactSpec(
        FactKind.CHANCE,
        tr_noop("You are more likely to start your next turn with the food for a s'more."),
        _fixings,
    ),
    "holds": FactSpec(FactKind.CHANCE, "", 0.8),
    "standing": FactSpec(FactKind.AMOUNT, "", 0.6, "points"),
    "grows": _hope(
        # Translators: To grow is to be worth more points.
        trn_noop(
            "Your {count}-point stick is more likely to grow by your next turn.",
            "Your {count}-point stick is more likely to grow by your next turn.",
        ),
        _growth,
        "later",
    ),
    "cashed": _hope(
        trn_noop(
            "You are more likely to score your {count}-point stick soon.",
            "You are more likely to score your {count}-point stick soon.",
        ),
        _stake(0.2),
        "points",
    ),
    "burns": _risk(
        trn_noop(
            "Your {count}-point stick would be more likely to burn.",
            "Your {count}-point stick would be more likely to burn.",
        ),
        -1.0,
    ),
    "eaten": _risk(
        trn_noop(
            "The bears would be more likely to get your {count}-point stick.",
            "The bears would be more likely to get your {count}-point stick.",
        ),
        -1.0,
    ),
    "stranded": _risk(
        trn_noop(
            "The game could then end before you score your {count}-point stick.",
            "The game could then end before you score your {count}-point stick.",
        ),
        -1.0,
    ),
    "raided": _risk(
        trn_noop(
            "A rival would be more likely to spoil your {count}-point stick.",
            "A rival would be more likely to spoil your {count}-point stick.",
        ),
        -0.8,
    ),
    # This weighs less than the causes above, so that a hint names the cause when one stands out.
    "saved": _hope(
        trn_noop(
            "You are more likely to save your {count}-point stick.",
            "You are more likely to save your {count}-point stick.",
        ),
        _stake(0.7),
        "stick",
    ),
}
_CERTAIN: dict[str, Spec] = {
    "last_turn": FactSpec(
        FactKind.SETTING, tr_noop("It is your last turn."), backs=("points", "stick")
    ),
    "scores": _certain(
        trn_noop("This scores {count} point now.", "This scores {count} points now."),
        1.0,
        "points",
        other_words=trn_noop(
            "That would score only {count} point.", "That would score only {count} points."
        ),
        tempts=trn_noop(
            "That would score {count} point now, but it looks worse overall.",
            "That would score {count} points now, but it looks worse overall.",
        ),
    ),
    "must_score": FactSpec(FactKind.DUTY, MUST_SCORE),
    "must_find": FactSpec(FactKind.DUTY, MUST_FIND),
    "trades": _certain(_trades, 0.5, leads=True),
    "roasts": _certain(
        trn_noop("This starts {count} mallow roasting.", "This starts {count} mallows roasting."),
        1.2,
        "loaded",
    ),
    "bonus": _certain(
        trn_noop(
            "This puts a bonus of {count} point on the fire.",
            "This puts a bonus of {count} points on the fire.",
        ),
        0.5,
        "on_fire",
    ),
    "lets_burn": _loss(
        _of_stick(
            trn_noop(
                "That would let your {count}-point stick burn.",
                "That would let your {count}-point stick burn.",
            )
        ),
        _stake(-1.0),
        "burns",
    ),
    "spends": _loss(_spends, _special, "holds"),
    "spends_food": _loss(
        _of_card(tr_noop("That would leave you no {card} for a s'more.")),
        lambda it: -_fixings(it),
        "holds",
    ),
    "feeds": _loss(
        _of_stick(
            trn_noop(
                "You would lose mallows worth {count} point.",
                "You would lose mallows worth {count} points.",
            ),
            # Translators: "Its" is the stick that would be given to the bears.
            tr_noop("You would lose its mallows."),
        ),
        _stake(-0.7),
        "saved",
    ),
    "improves": _certain(
        trn_noop(
            "This adds {count} point to your sticks.", "This adds {count} points to your sticks."
        ),
        0.5,
        "standing",
    ),
    "harms": _certain(_harms, _per_rival(0.7), "rivals"),
    "hurries": _certain(
        tr_noop("This pushes a rival's stick closer to burning."),
        0.5,
        "rivals",
    ),
    "cools": _certain(
        _of_stick(
            trn_noop(
                "This cools your {count}-point stick, so it can roast longer.",
                "This cools your {count}-point stick, so it can roast longer.",
            )
        ),
        0.5,
        "burns",
    ),
    "completes": _certain(
        tr_noop("This gets you the food that you need for a s'more."), 3.0, "points"
    ),
    "doomed": _certain(
        _of_stick(
            trn_noop(
                "It is too late to save your {count}-point stick, so let the bears have it.",
                "It is too late to save your {count}-point stick, so let the bears have it.",
            )
        ),
        9.0,
    ),
    "seeks": _certain(
        # Translators: {card} is a food: Chocolate or Gram.
        _of_card(tr_noop("You need {card} for a s'more, and you might draw some.")),
        0.1,
    ),
    "swaps": _certain(
        trn_noop(
            "This swaps {count} card for a fresh draw.",
            "This swaps {count} cards for a fresh draw.",
        ),
        0.01,
    ),
    "spare": _certain(_of_card(tr_noop("You will still have another {card} card.")), 0.01),
    "toasts": _certain(
        trn_noop(
            "This lets the fire add {count} point to your sticks.",
            "This lets the fire add {count} points to your sticks.",
        ),
        0.01,
    ),
}


def _of_effect(hint: HintFact) -> Spec:
    return _certain(_of_card(hint.words), hint.worth, hint.proof)


_OF_EFFECTS = {e.hint.name: _of_effect(e.hint) for e in EFFECTS if e.hint}

REASONS = Reasons(
    _MEASURED | _CERTAIN | _OF_EFFECTS,
    certain,
    measured,
    other_choice,
    lambda _, move: (move,),
    next_step,
    unless_blocked,
)
