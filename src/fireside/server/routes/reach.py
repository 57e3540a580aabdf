"""Opening the server up, which only the person who started it may do."""

import secrets

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside.server.reach.shapes import ReachWanted
from fireside.server.routes.shared import api_request
from fireside.server.transport.http import backend_of
from fireside.table.refusals import Refused


async def change(request: Request) -> Response:
    backend, wanted = backend_of(request), await api_request(request).body(ReachWanted)
    key = backend.addresses.owner_key
    # The peer's address proves nothing: a proxy's visitors come from loopback too.
    if key is None or not (wanted.key.isascii() and secrets.compare_digest(wanted.key, key)):
        raise Refused("forbidden", "Only the person who started Fireside can do that.")
    return JSONResponse(await backend.reach.change(wanted))


routes = [Route("/api/reach", change, methods=["POST"])]
