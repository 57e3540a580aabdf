"""Finding tables: a device's own, by code and by QR code."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside import games
from fireside.server.addresses import qr_code
from fireside.server.storage.listings import Listing, Shelf
from fireside.server.transport.http import address_of, allowance_of, backend_of, holder_of, site_of
from fireside.table import tokens
from fireside.table.refusals import Refused, no_such_table
from fireside.table.route_shapes import TableId, TableListing, YourTables


async def mine(request: Request) -> Response:
    return JSONResponse(YourTables(tables=await listed(request, "tables")))


async def listed(request: Request, shelf: Shelf) -> list[TableListing]:
    holder = holder_of(request)
    found = await backend_of(request).store.tables_of(holder, shelf)
    return [_described(each, holder) for each in found if each.game in games.names()]


def _described(listing: Listing, holder: str) -> TableListing:
    result = listing.result
    return TableListing(
        id=listing.id,
        game=listing.game,
        title=games.find(listing.game).title,
        status=listing.status,
        names=listing.names,
        your_move=listing.your_move,
        updated=listing.updated,
        outcome=None if result is None else result.outcome(),
        yours=[] if result is None else result.held_by(holder),
    )


async def find_code(request: Request) -> Response:
    backend, address = backend_of(request), address_of(request)
    # Paid first and refunded if right, so that guesses sent together are all counted.
    backend.rates.guesses.spend(address)
    code = tokens.read_code(request.path_params["code"])
    table_id = None if code is None else await backend.store.find_code(code)
    if table_id is None:
        raise Refused("missing", "No table has that code. Check it with your host.")
    backend.rates.guesses.charge(address, -1)
    return JSONResponse(TableId(id=table_id))


async def invitation_qr(request: Request) -> Response:
    table_id = request.path_params["id"]
    if not tokens.is_table_id(table_id):
        raise no_such_table()
    drawing = await allowance_of(request).run(qr_code, site_of(request).invitation(table_id))
    return Response(drawing, media_type="image/svg+xml")


routes = [
    Route("/api/tables", mine),
    Route("/api/tables/{id}/qr.svg", invitation_qr),
    Route("/api/codes/{code}", find_code),
]
