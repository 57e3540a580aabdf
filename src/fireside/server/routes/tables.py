"""Making tables and finding them."""

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside import games
from fireside.core import saved_game
from fireside.server.addresses import qr_code
from fireside.server.storage.listings import Shelf
from fireside.server.transport.http import (
    address_of,
    allowance_of,
    backend_of,
    holder_of,
    read_body,
    read_upload,
    site_of,
)
from fireside.table import tokens
from fireside.table.messages import NewTable
from fireside.table.model import openings
from fireside.table.presentation.settings import dealt_rules
from fireside.table.refusals import Refused, no_such_table
from fireside.table.route_shapes import NewToken, OpenedGame, TableId, TableListing, YourTables


async def new_token(_: Request) -> Response:
    return JSONResponse(NewToken(token=tokens.new_token()))


async def create(request: Request) -> Response:
    holder, allowance = holder_of(request), allowance_of(request)
    opening = await allowance.run(openings.from_form, await read_body(request, NewTable), holder)
    table = await backend_of(request).tables.create(opening, allowance)
    return JSONResponse(TableId(id=table.id))


async def mine(request: Request) -> Response:
    return JSONResponse(YourTables(tables=await listed(request, "tables")))


async def listed(request: Request, shelf: Shelf) -> list[TableListing]:
    return [
        TableListing(
            id=each.id,
            game=each.game,
            title=games.find(each.game).title,
            status=each.status,
            names=each.names,
            your_move=each.your_move,
            updated=each.updated,
        )
        for each in await backend_of(request).store.tables_of(holder_of(request), shelf)
        if each.game in games.names()
    ]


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


async def dealt(request: Request) -> Response:
    allowance = allowance_of(request)
    table = (await backend_of(request).tables.open(request.path_params["id"], allowance)).table
    players = len(table.seating.seats)
    return JSONResponse(await allowance.run(dealt_rules, table.box, table.setup.settings, players))


async def invitation_qr(request: Request) -> Response:
    table_id = request.path_params["id"]
    if not tokens.is_table_id(table_id):
        raise no_such_table()
    drawing = await allowance_of(request).run(qr_code, site_of(request).invitation(table_id))
    return Response(drawing, media_type="image/svg+xml")


async def open_saved(request: Request) -> Response:
    backend, holder, allowance = backend_of(request), holder_of(request), allowance_of(request)
    content = await read_upload(request, saved_game.MAX_BYTES)
    most_moves = backend.limits.moves_per_game
    opening = await allowance.run(openings.from_saved_game, content, holder, most_moves)
    table = await backend.tables.create(opening, allowance)
    return JSONResponse(OpenedGame(id=table.id, status=table.status))


routes = [
    Route("/api/token", new_token, methods=["POST"]),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables", mine),
    Route("/api/tables/{id}/dealt", dealt),
    Route("/api/tables/{id}/qr.svg", invitation_qr),
    Route("/api/codes/{code}", find_code),
    Route("/api/saved", open_saved, methods=["POST"]),
]
