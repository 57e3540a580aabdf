"""Filling in the sentence of an obstacle. The state here holds only what the mover can see."""

from collections.abc import Callable

from fireside.core.i18n import listed
from fireside.core.play.moves import Obstacle
from fireside.core.play.places import hand
from fireside.games.roast.components.sticks import LETTERS
from fireside.games.roast.play.moves import RoastMove
from fireside.games.roast.play.turn import RoastState
from fireside.games.roast.presentation.narration import portion


def refusal(state: RoastState, index: int) -> str:
    obstacle = state.obstacle(index)
    assert obstacle is not None
    return worded(obstacle, state, state.moves.all[index])


def worded(obstacle: Obstacle, state: RoastState, move: RoastMove, labels: bool = True) -> str:
    return obstacle.worded(_BLANKS, state, move, labels)


def _missing(state: RoastState, move: RoastMove) -> str:
    wanted = list(move.cards)
    return listed(
        portion(state.rules.name_of(card), short)
        for card in dict.fromkeys(wanted)
        if (short := wanted.count(card) - state.cards.count(hand(state.to_act), card)) > 0
    )


_BLANKS: dict[str, Callable[[RoastState, RoastMove], str]] = {
    "missing": _missing,
    "letter": lambda _, move: LETTERS[move.target.own],
    "chocolate": lambda state, _: state.rules.name_of(state.rules.chocolate_card),
    "gram": lambda state, _: state.rules.name_of(state.rules.gram_card),
    "special": lambda state, move: state.rules.name_of(move.cards[0]),
    "food": lambda state, move: state.rules.name_of(move.target.food),
}
