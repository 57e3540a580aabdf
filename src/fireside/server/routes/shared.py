"""The routes of `fireside.api`, carried over HTTP."""

from dataclasses import dataclass
from functools import partial

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fireside.api import request as api
from fireside.api.routes import ROUTES
from fireside.core.box import AnyBox
from fireside.profiles.caller import Caller
from fireside.server.transport.http import (
    address_of,
    allowance_of,
    backend_of,
    caller_of,
    read_upload,
    site_of,
)
from fireside.table.interfaces import Asker
from fireside.workshop import playtest
from fireside.workshop.shapes import Batch, BatchToPlay


@dataclass
class HttpRequest(api.Request):
    http: Request

    async def upload(self, limit: int) -> bytes:
        return await read_upload(self.http, limit)

    async def caller(self) -> Caller:
        return await caller_of(self.http)

    def site(self) -> str:
        return site_of(self.http).url

    async def test_deck(self, box: AnyBox, asked: BatchToPlay) -> Batch:
        backend, address = backend_of(self.http), address_of(self.http)
        backend.rates.test_batches.spend(address)
        batch = partial(playtest.play_batch, box, asked)
        return await backend.testers.run(Asker(address), playtest.BATCH_SECONDS, batch)


def api_request(http: Request) -> HttpRequest:
    rooms, allowance = backend_of(http).rooms, allowance_of(http)
    return HttpRequest(rooms, allowance, http.path_params, http.query_params, http)


async def _serve(route: api.Route, http: Request) -> Response:
    answer = await route.answer(api_request(http))
    if isinstance(answer, api.Download):
        headers = {"content-disposition": f'attachment; filename="{answer.name}"'}
        return Response(answer.json, headers=headers, media_type="application/json")
    return Response(to_json(answer), media_type="application/json")


routes = [Route(each.path, partial(_serve, each), methods=[each.method]) for each in ROUTES]
