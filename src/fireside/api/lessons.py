"""A lesson's next step."""

from fireside import games
from fireside.api.request import Request, Route
from fireside.table.messages import LessonProgress
from fireside.table.presentation.lessons import lesson_after
from fireside.table.route_shapes import LessonMoment


async def lesson(request: Request) -> LessonMoment:
    box = games.find(request.path["game"])
    progress = await request.body(LessonProgress)
    return lesson_after(box, progress.gestures, progress.preset)


routes = [Route("POST", "/api/lessons/{game}", lesson)]
