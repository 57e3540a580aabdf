"""The page itself, and the health check."""

import mimetypes
from pathlib import Path

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

import fireside
from fireside.server.transport.http import backend_of

_WEB = Path(fireside.__file__).with_name("web")
_PAGES = (
    "/",
    "/new",
    "/new/{}",
    "/t/{}",
    "/tv/{}",
    "/replay/{}",
    "/join",
    "/join/{}",
    "/carry",
    "/daily/{}",
    "/challenge",
    "/rules/{}",
    "/learn/{}",
    "/workshop",
    "/workshop/{}",
)

# Windows takes these from its registry, where they are often wrong, and modules then fail to load.
for _type, _ending in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_type, _ending)


async def page(request: Request, status: int = 200) -> Response:
    base = request.scope.get("app_root_path", request.scope["root_path"])
    text = (_WEB / "index.html").read_text("utf-8")
    return HTMLResponse(text.replace('="./', f'="{base}/'), status)


async def health(request: Request) -> Response:
    backend = backend_of(request)
    await backend.store.check()
    return JSONResponse({"tables": len(backend.tables.live), "sockets": backend.sockets.total()})


routes: list[BaseRoute] = [
    *(Route(path.format("{name}"), page) for path in _PAGES),
    Route("/healthz", health),
    Mount("/static", StaticFiles(directory=_WEB), middleware=[Middleware(GZipMiddleware)]),
]
