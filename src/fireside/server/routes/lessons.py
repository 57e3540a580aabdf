"""A lesson's next step."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside import games
from fireside.server.transport.http import read_body
from fireside.table.messages import LessonProgress
from fireside.table.presentation.lessons import lesson_after


async def lesson(request: Request) -> Response:
    box = games.find(request.path_params["game"])
    progress = await read_body(request, LessonProgress)
    return JSONResponse(lesson_after(box, progress.gestures, progress.preset))


routes = [Route("/api/lessons/{game}", lesson, methods=["POST"])]
