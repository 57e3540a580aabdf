"""Knowing the person who started the server, and opening it up, which only they may do."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside.core.i18n import tr_noop
from fireside.server.remote_access.shapes import AccessWanted
from fireside.server.routes.shared import api_request
from fireside.server.transport.http import backend_of, caller_of
from fireside.table.refusals import Refused


async def check_owner(request: Request) -> Response:
    if not (await caller_of(request)).owner:
        raise Refused(
            "forbidden", tr_noop("That is not the link that Fireside printed at its last start.")
        )
    return JSONResponse({})


async def change(request: Request) -> Response:
    backend, wanted = backend_of(request), await api_request(request).body(AccessWanted)
    if backend.addresses.public:
        raise Refused("forbidden", "A server with a public address has nothing to open up.")
    # The peer's address proves nothing: a proxy's visitors come from loopback too.
    if not backend.addresses.is_owner_key(wanted.key):
        raise Refused("forbidden", tr_noop("Only the person who started Fireside can do that."))
    return JSONResponse(await backend.remote_access.change(wanted))


routes = [Route("/api/owner", check_owner), Route("/api/reach", change, methods=["POST"])]
