"""Finding tables: a person's own, by code and by QR code."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside.core.i18n import tr, tr_noop
from fireside.server.addresses import qr_code
from fireside.server.rates import counting_failures
from fireside.server.routes.shared import api_request
from fireside.server.storage import listings
from fireside.server.transport.http import address_of, allowance_of, backend_of, caller_of, site_of
from fireside.table import tokens
from fireside.table.model.stored import Conflict
from fireside.table.refusals import Refused, no_such_table
from fireside.table.route_shapes import TableId, TableListing, YourRooms, YourTables


async def your_tables(request: Request) -> Response:
    caller, skip = await caller_of(request), api_request(request).number("skip") or 0
    listed, more = await backend_of(request).store.run(listings.list_tables, caller, "tables", skip)
    return JSONResponse(YourTables(tables=_titled(listed), more=more))


async def your_rooms(request: Request) -> Response:
    caller, skip = await caller_of(request), api_request(request).number("skip") or 0
    store = backend_of(request).store
    answer = YourRooms(rooms=[], games=[], earlier=[], knocked=[], more=[])
    for section in ("rooms", "games", "earlier"):
        listed, more = await store.run(listings.list_tables, caller, section, skip)
        answer[section] = _titled(listed)
        if more:
            answer["more"].append(section)
    if caller.owner:
        answer["knocked"] = _titled(await store.run(listings.list_knocked, caller))
    return JSONResponse(answer)


def _titled(listed: list[TableListing]) -> list[TableListing]:
    return [{**each, "title": tr(each["title"])} for each in listed]


async def dismiss(request: Request) -> Response:
    caller, table_id = await caller_of(request), request.path_params["id"]
    if not tokens.is_table_id(table_id):
        raise no_such_table()
    # A conflict is the same request, made twice at once.
    with suppress(Conflict):
        gone = request.method == "PUT"
        await backend_of(request).store.write(listings.set_dismissed, caller, table_id, gone)
    return JSONResponse(TableId(id=table_id))


async def find_code(request: Request) -> Response:
    backend, address = backend_of(request), address_of(request)
    with counting_failures(backend.rates.guesses, address):
        code = tokens.read_code(request.path_params["code"])
        table_id = None if code is None else await backend.store.find_code(code)
        if table_id is None:
            raise Refused("missing", tr_noop("No table has that code. Check it with your host."))
    return JSONResponse(TableId(id=table_id))


async def invitation_qr(request: Request) -> Response:
    table_id = request.path_params["id"]
    if not tokens.is_table_id(table_id):
        raise no_such_table()
    drawing = await allowance_of(request).run(qr_code, site_of(request).invitation(table_id))
    return Response(drawing, media_type="image/svg+xml")


routes = [
    Route("/api/tables", your_tables),
    Route("/api/rooms", your_rooms),
    Route("/api/tables/{id}/dismissed", dismiss, methods=["PUT", "DELETE"]),
    Route("/api/tables/{id}/qr.svg", invitation_qr),
    Route("/api/codes/{code}", find_code),
]
