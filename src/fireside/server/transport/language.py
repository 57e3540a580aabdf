"""Serving each request and each socket in the language that it asks for."""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from fireside.core.i18n import speaking
from fireside.core.po_files import best_language


class Language:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with speaking(_wanted(scope)):
            await self._app(scope, receive, send)


def _wanted(scope: Scope) -> str | None:
    if scope["type"] == "websocket":
        # A page cannot set a socket's headers, so it names its language in the address.
        return best_language([HTTPConnection(scope).query_params.get("language", "")])
    if scope["type"] == "http":
        # Browsers list the most wanted first, so the weights after ";" add nothing.
        tags = HTTPConnection(scope).headers.get("accept-language", "").split(",")
        return best_language(tag.partition(";")[0] for tag in tags)
    return None
