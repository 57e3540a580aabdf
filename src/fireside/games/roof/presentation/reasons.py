"""The words for Roof's facts, and roughly what each is worth."""

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

from fireside.core.presentation.narration import counted, tallied
from fireside.games.roof.components.board import DRAWING, MAY_CHAIN
from fireside.games.roof.components.symbols import SYMBOL_NAMES, size_of
from fireside.games.roof.play.moves import CARRY, DISCARD, DRAW_DECK, DRAW_MARKET, END, KEEP, LINE
from fireside.games.roof.play.turn import RoofState
from fireside.games.roof.presentation.facts import certain, measured
from fireside.games.roof.presentation.payments import suggested_gesture
from fireside.hooks.reasons import FactContext, FactKind, FactSpec, Gesture, Reasons

Context: TypeAlias = FactContext[RoofState]

# A deck of more cards than this is not why a game ends.
THIN_DECK = 12


def name(state: RoofState, gesture: Gesture, beside: Gesture) -> str:
    move, other = state.moves.all[gesture[0]], state.moves.all[beside[0]]
    if move.verb == END:
        return "ending your turn"
    if move.verb == DRAW_DECK:
        return "drawing from the deck"
    if move.verb == LINE and move is not other:
        length, others = (size_of(state.house.tiles_on(line.cells)) for line in (move, other))
        noun = "chain" if state.phase == MAY_CHAIN else "line"
        return f"the {'other ' if length == others else ''}{noun} of {length}"
    if move.verb == CARRY:
        tile, others = state.house.tiles[move.start], state.house.tiles[other.start]
        if move.start == other.start:
            return "carrying it to the other space"
        return f"carrying the {'other ' if tile == others else ''}{SYMBOL_NAMES[tile]}"
    if move.verb == DRAW_MARKET:
        return f"taking {state.rules.name_of(move.card)}"
    # A payment goes by the cards that it keeps and the other does not, or else those it discards.
    unshared = [state.moves.all[each] for each in (Counter(gesture) - Counter(beside)).elements()]
    verb = KEEP if any(each.verb == KEEP for each in unshared) else DISCARD
    cards = tallied(state.rules.name_of(each.card) for each in unshared if each.verb == verb)
    return f"{'keeping' if verb == KEEP else 'discarding'} {cards}"


def _points(it: Context) -> str:
    return counted(it.value, "point")


def _symbol(it: Context) -> str:
    return SYMBOL_NAMES[it.state.rules.symbol[it.state.moves.all[it.move].card]]


def _no_turn(it: Context) -> str:
    deck = f" (the deck is down to {counted(it.about, 'card')})" if it.about <= THIN_DECK else ""
    return f"the game ends before your next turn{deck}"


def _play(it: Context) -> str:
    return "play a line" if it.state.phase == DRAWING else "play a chain"


def _per_rival(worth: float) -> Callable[[Context], float]:
    return lambda it: worth / float(it.state.players - 1)


def _certain(
    words: Callable[[Context], str],
    worth: float,
    proof: str,
    *,
    tempts: bool = False,
    implies: tuple[str, ...] = (),
) -> FactSpec[RoofState]:
    family = _MEASURED[proof].family or proof
    return FactSpec(FactKind.CERTAIN, words, worth, family, proof, tempts=tempts, implies=implies)


_MEASURED: dict[str, FactSpec[RoofState]] = {
    "points": FactSpec(FactKind.AMOUNT, "leads to {} this turn", 0.8),
    "next_points": FactSpec(FactKind.AMOUNT, "leads to {} next turn", 0.7),
    "both_turns": FactSpec(FactKind.AMOUNT, "leads to {} over two turns", 0.35, "points"),
    "gift": FactSpec(FactKind.AMOUNT, "lets the next player score {}", _per_rival(-1.0), "rivals"),
    "rivals": FactSpec(FactKind.AMOUNT, "lets your rivals score {} between them", _per_rival(-0.7)),
    "hand": FactSpec(FactKind.AMOUNT, "saves up {} in your hand", 0.35),
    "next_hand": FactSpec(FactKind.AMOUNT, "leaves {} in your hand after next turn", 0.3, "hand"),
    "variety": FactSpec(FactKind.CHANCE, "you pick up a symbol that your hand lacks", 1.0),
    "trimmed": FactSpec(FactKind.AMOUNT, "loses {} to the hand limit", -1.0, unit="card"),
    "sets": FactSpec(FactKind.CHANCE, "you make a set this turn or next", 5.0),
    "chain": FactSpec(FactKind.CHANCE, "you go on to a chain", 3.0, implies=("then_plays",)),
    "wins": FactSpec(FactKind.CHANCE, "the game soon ends with you on top", 8.0),
    "no_turn": FactSpec(FactKind.CHANCE, _no_turn, -6.0, backs=("points",)),
    "then_plays": FactSpec(FactKind.PLAN, _play, backs=("points", "sets")),
}
_CERTAIN: dict[str, FactSpec[RoofState]] = {
    "last_turn": FactSpec(FactKind.SETTING, "it is the last turn of the game", backs=("points",)),
    "keeps": _certain(lambda it: f"scores {_points(it)} in cards", 0.8, "points", tempts=True),
    "set": FactSpec(
        FactKind.CERTAIN,
        lambda it: f"makes a set for a bonus of {it.value}",
        0.8,
        "sets",
        "points",
    ),
    "wastes": _certain(lambda it: f"spends {it.value} cards and scores nothing", -1.0, "hand"),
    "earns": _certain(lambda it: f"earns {counted(it.value, 'extra card')}", 0.5, "hand"),
    "takes": _certain(lambda it: f"guarantees a card worth {it.value}", 0.35, "hand"),
    "set_card": _certain(
        lambda it: f"guarantees the {_symbol(it)} that you need for a set bonus of {it.value}",
        0.5,
        "sets",
        implies=("lacks", "variety"),
    ),
    "matches": _certain(lambda it: f"guarantees a line of {it.value}", 1.5, "points"),
    "nears": FactSpec(
        FactKind.CERTAIN, lambda it: f"brings you within one card of a line of {it.value}", 0.5
    ),
    "lacks": _certain(
        lambda it: f"gives you the {_symbol(it)} that your hand lacks", 0.6, "variety"
    ),
    "chains": _certain(
        lambda it: f"guarantees a chain of {it.value}",
        2.0,
        "points",
        implies=("chain", "then_plays"),
    ),
    "overflows": _certain(
        lambda it: f"wastes {counted(it.value, 'card')} over the hand limit", -1.0, "trimmed"
    ),
    "throws": _certain(lambda it: f"throws away {_points(it)} in cards", -0.35, "hand"),
    "twins": FactSpec(
        FactKind.CERTAIN,
        lambda it: f"still leaves you {counted(it.value, f'{_symbol(it)} card')}",
        0.01,
    ),
}

REASONS = Reasons(_MEASURED | _CERTAIN, certain, measured, name, suggested_gesture)
