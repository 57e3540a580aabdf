"""Every move that a game's rules could allow, and what can stand in the way of one."""

from collections.abc import Callable, Mapping
from string import Formatter
from typing import Final, Generic, TypeVar

from mypy_extensions import mypyc_attr

from fireside.core.i18n import language, tr
from fireside.core.move import Move

M = TypeVar("M", bound=Move)
S = TypeVar("S")


@mypyc_attr(allow_interpreted_subclasses=True)
class Moves(Generic[M]):
    """A fixed action space: each move lies at its `index`."""

    def __init__(self) -> None:
        self.all: Final[list[M]] = []
        self.by_text: dict[str, M] = {}

    def add(self, move: M) -> M:
        self.all.append(move)
        self.by_text[move.text] = move
        return move


@mypyc_attr(allow_interpreted_subclasses=True)
class Obstacle:
    """A rule that can forbid a move, with the sentence that says so. That may have {blanks}.

    Mark the sentence with `tr_noop`, or only its `unlabelled` form if it has one.
    """

    def __init__(self, sentence: str, unlabelled: str | None = None) -> None:
        self.sentence = sentence
        # For the page, where a player points at a stick or a cell and has no name for it.
        self.unlabelled = unlabelled
        self._blanks = [name for _, name, _, _ in Formatter().parse(sentence) if name]

    def worded(
        self,
        fillers: Mapping[str, Callable[[S, M], object]],
        state: S,
        move: M,
        labels: bool = True,
    ) -> str:
        # Whoever names a language is reading the page.
        if self.unlabelled and not (labels and language() is None):
            return tr(self.unlabelled)
        return tr(self.sentence, **{name: fillers[name](state, move) for name in self._blanks})
