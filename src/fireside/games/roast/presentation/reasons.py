"""The words for Roast's facts, and roughly what each is worth."""

from collections.abc import Callable
from typing import TypeAlias

from fireside.core.presentation.narration import counted, tallied
from fireside.games.roast.components.sticks import Stick
from fireside.games.roast.effects.effect import HintFact
from fireside.games.roast.effects.special import EFFECTS
from fireside.games.roast.play.moves import END, FEED_FOOD, FEED_STICK, ROAST, SMORE, SWAP, USE
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.facts import certain, measured
from fireside.hooks.reasons import NOTHING, FactContext, FactKind, FactSpec, Gesture, Reasons

Context: TypeAlias = FactContext[RoastState]


def name(state: RoastState, gesture: Gesture, beside: Gesture) -> str:
    move, other, rules = state.moves.all[gesture[0]], state.moves.all[beside[0]], state.rules
    is_alike = move.verb == other.verb
    cards = tallied(rules.names[card] for card in move.cards)
    if move.verb == END:
        return "ending your turn"
    if move.verb == SMORE:
        return "the other s'more" if is_alike else "making a s'more"
    if move.verb == FEED_STICK:
        return f"feeding {'the other' if is_alike else 'a'} stick to the bears"
    if move.verb == FEED_FOOD:
        return f"feeding {cards} to the bears"
    if move.verb in (ROAST, SWAP):
        verb, noun = ("roasting", "mallow") if move.verb == ROAST else ("swapping", "card")
        is_alike &= len(move.cards) == len(other.cards)
        return f"{verb} {cards if is_alike else counted(len(move.cards), noun)}"
    is_same_card = is_alike and move.cards[0] == other.cards[0]
    return f"the other use of {cards}" if is_same_card else f"using {cards}"


def _stick(it: Context) -> str:
    """The page shows no letters, so a stick goes by what it is worth."""
    points = it.state.points_on(Stick(it.about))
    return f"your {points}-point stick" if points else "your new stick"


def _card(it: Context) -> str:
    return it.state.rules.names[it.about]


def _points(it: Context) -> str:
    return counted(it.value, "point")


def _unblocked(it: Context) -> str:
    move = it.state.moves.all[it.move]
    return " (if nobody blocks it)" if move.special.may_be_blocked(it.state, move.target) else ""


def _spends(it: Context) -> str:
    if it.state.moves.all[it.move].verb == USE:
        return "spends a card that you could save for later"
    return f"uses up your last {_card(it)} card"


def _feeds(it: Context) -> str:
    points = it.state.points_on(Stick(it.about))
    return f"loses mallows worth {counted(points, 'point')}" if points else "loses its mallows"


def _rivals(it: Context) -> str:
    rivals = "rival" if it.state.players == 2 else "rivals"
    return f"leaves your {rivals} with {{}} (counting their sticks)"


def _harms(it: Context) -> str:
    if it.value == it.state.points_on(it.state.moves.all[it.move].target.stick):
        return f"wipes out a rival's stick worth {_points(it)}{_unblocked(it)}"
    return f"takes {_points(it)} off a rival's stick{_unblocked(it)}"


def _trades(it: Context) -> str:
    given = it.state.rules.stick(it.state.to_act, it.state.moves.all[it.move].target.own)
    gives = f"trades your {it.state.points_on(given)}-point stick"
    return f"{gives} for a rival's {it.value}-point stick{_unblocked(it)}"


def _uses(it: Context) -> str:
    move = it.state.moves.all[it.move]
    is_twin = move.verb == USE and move.cards[0] == it.about
    return f"use another {_card(it)} card" if is_twin else f"use {_card(it)}"


def _before_it_is_lost(it: Context) -> str:
    is_last = it.state.has_had_last_turn(it.state.to_act)
    loss = "goes to waste" if is_last else "burns"
    which = "another" if it.state.moves.all[it.move].verb == SMORE else "a"
    return f"make {which} s'more before your {it.value}-point stick {loss}"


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


def _certain(
    words: str | Callable[[Context], str], worth: float | Callable[[Context], float], proof: str
) -> FactSpec[RoastState]:
    """A certain fact that can be given as the reason for a move, if its `proof` agrees."""
    return FactSpec(FactKind.CERTAIN, words, worth, _MEASURED[proof].family or proof, proof)


def _describes(words: str | Callable[[Context], str], worth: float) -> FactSpec[RoastState]:
    """A certain fact that only says what a move does."""
    return FactSpec(FactKind.CERTAIN, words, worth)


def _befalls(words: str, share: float) -> FactSpec[RoastState]:
    """The chance that something happens to one of the mover's sticks."""

    def event(it: Context) -> str:
        beside, rules = it.state.moves.all[it.beside], it.state.rules
        is_fed = (
            beside.verb == FEED_STICK
            and rules.stick(it.state.to_act, beside.target.own) == it.about
        )
        return words.format(_stick(it)) + (" anyway" if is_fed and share < 0 else "")

    return FactSpec(FactKind.CHANCE, event, _stake(share), "stick")


_MEASURED: dict[str, FactSpec[RoastState]] = {
    "points": FactSpec(FactKind.AMOUNT, "leads to {} this turn", 0.45),
    "next_points": FactSpec(FactKind.AMOUNT, "leads to {} next turn", 0.45, "later"),
    "on_fire": FactSpec(FactKind.AMOUNT, "leaves {} on your sticks next turn", 0.3, "later"),
    "loaded": FactSpec(
        FactKind.AMOUNT, "puts {} on the fire this turn", 1.2, "later", unit="mallow"
    ),
    "rivals": FactSpec(FactKind.AMOUNT, _rivals, _per_rival(-0.7)),
    "wins": FactSpec(FactKind.CHANCE, "the game soon ends with you on top", 8.0),
    "fixings": FactSpec(
        FactKind.CHANCE, "you start your next turn with all you need for a s'more", _fixings
    ),
    "holds": FactSpec(FactKind.CHANCE, "", 0.8),
    "standing": FactSpec(FactKind.AMOUNT, "", 0.6, "points"),
    "grows": FactSpec(
        FactKind.CHANCE, lambda it: f"{_stick(it)} is worth more next turn", _growth, "later"
    ),
    "cashed": FactSpec(
        FactKind.CHANCE, lambda it: f"you soon score {_stick(it)}", _stake(0.2), "points"
    ),
    "burns": _befalls("{} burns", -1.0),
    "eaten": _befalls("the bears get {}", -1.0),
    "stranded": _befalls("the game ends before you score {}", -1.0),
    "raided": _befalls("a rival spoils {}", -0.8),
    # This weighs less than the causes above, so that a hint names the cause when one stands out.
    "saved": _befalls("{} does not go to waste", 0.7),
    "then_scores": FactSpec(FactKind.PLAN, "make a s'more", backs=("points", "stick", "wins")),
    "then_roasts": FactSpec(FactKind.PLAN, "roast", backs=("later",)),
    "then_uses": FactSpec(FactKind.PLAN, _uses, backs=("rivals", "stick")),
}
_CERTAIN: dict[str, FactSpec[RoastState]] = {
    "last_turn": FactSpec(FactKind.SETTING, "it is your last turn", backs=("points", "stick")),
    "scores": FactSpec(
        FactKind.CERTAIN,
        lambda it: f"scores {_points(it)} now",
        1.0,
        "points",
        "points",
        tempts=True,
    ),
    "must_score": FactSpec(FactKind.DUTY, lambda it: f"then {_before_it_is_lost(it)}"),
    "must_find": FactSpec(
        FactKind.DUTY, lambda it: f"then, if you get the food, {_before_it_is_lost(it)}"
    ),
    "trades": FactSpec(FactKind.CERTAIN, _trades, 0.5, leads=True),
    "roasts": _certain(lambda it: f"starts {counted(it.value, 'mallow')} roasting", 1.2, "loaded"),
    "bonus": _certain(lambda it: f"puts a bonus of {_points(it)} on the fire", 0.5, "on_fire"),
    "lets_burn": _certain(lambda it: f"lets {_stick(it)} burn", _stake(-1.0), "burns"),
    "spends": _certain(_spends, _special, "holds"),
    "spends_food": _certain(
        lambda it: f"leaves you no {_card(it)} for a s'more", lambda it: -_fixings(it), "holds"
    ),
    "feeds": _certain(_feeds, _stake(-0.7), "saved"),
    "improves": _certain(
        lambda it: f"adds {_points(it)} to your sticks{_unblocked(it)}", 0.5, "standing"
    ),
    "harms": _certain(_harms, _per_rival(0.7), "rivals"),
    "hurries": _certain(
        lambda it: f"pushes a rival's stick closer to burning{_unblocked(it)}", 0.5, "rivals"
    ),
    "cools": _certain(lambda it: f"cools {_stick(it)} so that it can roast longer", 0.5, "burns"),
    "completes": _certain("guarantees the food that you lack for a s'more", 3.0, "points"),
    "doomed": _describes(lambda it: f"gives up {_stick(it)}, since it is too late to save it", 9.0),
    "seeks": _describes(lambda it: f"looks for the {_card(it)} that you need for a s'more", 0.1),
    "swaps": _describes(lambda it: f"trades {counted(it.value, 'card')} for a fresh draw", 0.01),
    "spare": _describes(lambda it: f"still leaves you another {_card(it)} card", 0.01),
    "toasts": _describes(lambda it: f"lets the fire add {_points(it)} to your sticks", 0.01),
}


def _of_effect(hint: HintFact, may_be_blocked: bool) -> FactSpec[RoastState]:
    def words(it: Context) -> str:
        food = "" if it.about == NOTHING else _card(it)
        said = hint.words.format(amount=counted(it.value, hint.unit), food=food)
        return said + (_unblocked(it) if may_be_blocked else "")

    return _certain(words, hint.worth, hint.proof) if hint.proof else _describes(words, hint.worth)


_OF_EFFECTS = {e.hint.name: _of_effect(e.hint, e.picks_seat) for e in EFFECTS if e.hint}

REASONS = Reasons(
    _MEASURED | _CERTAIN | _OF_EFFECTS, certain, measured, name, lambda _, move: (move,)
)
