"""Rooms: a device's list of them, and moving to another device."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside.server.routes.shared import api_request
from fireside.server.routes.tables import listed
from fireside.server.storage import listings
from fireside.server.transport.http import allowance_of, backend_of, holder_of, read_upload, site_of
from fireside.table import tokens
from fireside.table.messages import Carry, read_object
from fireside.table.model import devices
from fireside.table.model.stored import Conflict
from fireside.table.refusals import Refused, no_such_table, require
from fireside.table.route_shapes import Carried, TableId, YourRooms

# Each has to be replayed, so a long history moves in several requests.
_CARRIED_AT_ONCE = 25
_MAX_RECORD_BYTES = 500_000


async def mine(request: Request) -> Response:
    rooms, games = await listed(request, "rooms"), await listed(request, "games")
    earlier = await listed(request, "earlier")
    return JSONResponse(YourRooms(rooms=rooms, games=games, earlier=earlier))


async def dismiss(request: Request) -> Response:
    holder, table_id = holder_of(request), request.path_params["id"]
    if not tokens.is_table_id(table_id):
        raise no_such_table()
    # A conflict is the same request, made twice at once.
    with suppress(Conflict):
        gone = request.method == "PUT"
        await backend_of(request).store.write(listings.set_dismissed, holder, table_id, gone)
    return JSONResponse(TableId(id=table_id))


async def make_link(request: Request) -> Response:
    backend, holder, key = backend_of(request), holder_of(request), tokens.new_token()
    record = await _record_sent(request)
    try:
        made = await backend.store.write(listings.make_link, holder, tokens.digest(key), record)
    except Conflict:
        raise Refused("unavailable", "Another link was being made. Try again.") from None
    require(made, "There are no games on this device to move.")
    url = f"{site_of(request).url}/carry#key={key}"
    return JSONResponse(await allowance_of(request).run(backend.tables.services.private_link, url))


async def _record_sent(request: Request) -> str | None:
    content = await read_upload(request, _MAX_RECORD_BYTES)
    if not content or not await allowance_of(request).run(read_object, content):
        return None
    # It takes as much space as a table, and needs none to be kept.
    allowance_of(request).spend("table")
    return content.decode()


async def carry(request: Request) -> Response:
    store, new = backend_of(request).store, holder_of(request)
    wanted = await api_request(request).body(Carry)
    key_hash = tokens.digest(wanted.key)
    try:
        old = await store.write(listings.take_link, key_hash, new)
    except Conflict:
        raise Refused("unavailable", "That link is being opened twice. Try again.") from None
    if old is None:
        raise Refused("forbidden", "That link has been used, or replaced by a newer one.")
    require(old != new, "Your games are already here. Open that link on the other device.")
    record = None if wanted.after else await store.run(listings.record_in, key_hash)
    held = await store.run(listings.held_tables, old, wanted.after, _CARRIED_AT_ONCE)
    moved = sum([await _carried(request, table_id, old, new) for table_id in held])
    after = held[-1] if len(held) == _CARRIED_AT_ONCE else None
    # What stayed behind can be fetched with the same link, once its game is over.
    if not await store.run(listings.held_tables, old, "", 1):
        after = None
        await store.write(listings.spend_link, key_hash)
    carried = Carried(moved=moved, stayed=len(held) - moved, after=after)
    if record is not None:
        carried["record"] = record
    return JSONResponse(carried)


async def _carried(request: Request, table_id: str, old: str, new: str) -> bool:
    try:
        live = await backend_of(request).tables.open(table_id, allowance_of(request))
        await live.change(None, lambda table: [table.next(devices.carry(table, old, new))])
    except Refused as refusal:
        if refusal.code in ("limit", "unavailable"):
            raise
        return False
    return True


routes = [
    Route("/api/rooms", mine),
    Route("/api/tables/{id}/dismissed", dismiss, methods=["PUT", "DELETE"]),
    Route("/api/carry/link", make_link, methods=["POST"]),
    Route("/api/carry", carry, methods=["POST"]),
]
