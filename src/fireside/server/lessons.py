"""Guided first games. Nothing is stored: the page sends every gesture made so far."""

from typing import Annotated

from pydantic import Field
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from fireside import from_position, games
from fireside.core.lesson import Lesson
from fireside.core.validation import Strict
from fireside.server.frames import frame, narrated
from fireside.server.http import read_body

_LEARNER = 0


class _Progress(Strict):
    gestures: Annotated[list[Annotated[list[str], Field(max_length=20)]], Field(max_length=50)]


async def _lesson(request: Request) -> JSONResponse:
    """The table after these gestures, what the last of them set off, and the step to do next."""
    box = games.find(request.path_params["game"])
    lesson: Lesson = box.part("lesson").LESSON
    gestures = (await read_body(request, _Progress)).gestures
    game = from_position(lesson.position)
    seen = 0
    for number, gesture in enumerate(gestures):
        seen = game.move_count
        lesson.take(number, game, gesture)
    step = lesson.steps[len(gestures)]
    names = ["You", lesson.rival]
    seats = [{"name": name, "bot": None, "connected": True} for name in names]
    observation = game.observe(_LEARNER)
    return JSONResponse(
        {
            "frame": frame(game, _LEARNER, seats),
            "events": narrated(observation, observation.events(seen), names),
            "step": {"title": step.title, "text": step.text, "offers": step.offers},
            "steps": len(lesson.steps),
        }
    )


routes = [Route("/api/lessons/{game}", _lesson, methods=["POST"])]
