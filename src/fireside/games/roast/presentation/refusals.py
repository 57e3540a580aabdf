"""Filling in the sentence of an obstacle. The state here holds only what the mover can see."""

from collections.abc import Callable

from fireside.core.i18n import listed
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import hand
from fireside.core.presentation.narration import counted
from fireside.games.roast.components.sticks import LETTERS
from fireside.games.roast.play.moves import RoastMove
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.narration import portion


def refusal(state: RoastState, index: int) -> str:
    obstacle = state.obstacle(index)
    assert obstacle is not None
    return worded(obstacle, state, state.moves.all[index])


def worded(obstacle: Obstacle, state: RoastState, move: RoastMove) -> str:
    return obstacle.worded(_BLANKS, state, move)


def _too_few(state: RoastState, move: RoastMove) -> str:
    names, wanted = state.rules.names, list(move.cards)
    return listed(
        f"only {counted(held, names[card] + ' card')}" if held else f"no {names[card]}"
        for card in dict.fromkeys(wanted)
        if (held := state.cards.count(hand(state.to_act), card)) < wanted.count(card)
    )


_BLANKS: dict[str, Callable[[RoastState, RoastMove], str]] = {
    "too_few": _too_few,
    "letter": lambda _, move: LETTERS[move.target.own],
    "fixings": lambda state, move: listed(
        portion(state.rules.names[card], 1) for card in move.cards
    ),
    "special": lambda state, move: state.rules.names[move.cards[0]],
    "food": lambda state, move: state.rules.names[move.target.food],
}
