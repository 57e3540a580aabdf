"""A guided first game: a fixed deal, and what the newcomer is asked to do at each step."""

from collections.abc import Sequence
from dataclasses import dataclass

from fireside.core.box import Json
from fireside.core.errors import InputError
from fireside.core.game import Game
from fireside.core.i18n import tr


@dataclass(frozen=True, slots=True)
class Step:
    title: str
    text: str
    # The moves that the learner may make, the one to point at first. With none, they only read.
    offers: tuple[str, ...] = ()
    # How many of those make up the step's one gesture.
    length: int = 1
    # What to say to any other gesture, if more can be said than that it is the wrong one.
    nudge: str = ""
    # The rival's moves that follow.
    replies: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Lesson:
    """The learner has seat 0, and the last step is read once the game is over.

    Its words are in one language, so it is made afresh for each reader.
    """

    position: Json
    rival: str
    steps: tuple[Step, ...]

    def take(self, number: int, game: Game, gesture: Sequence[str]) -> None:
        """Play the learner's gesture for a step, counted from 0, and then the rival's replies."""
        if number >= len(self.steps) - 1:
            raise InputError(tr("the lesson is over"))
        step = self.steps[number]
        length = step.length if step.offers else 0
        if len(gesture) != length or not set(gesture) <= set(step.offers):
            raise InputError(step.nudge or tr("that is not the move for this step"))
        for move in (*gesture, *step.replies):
            game.play(move)
