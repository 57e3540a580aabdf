"""A finished game: its replay, its review, its file, and playing on from part-way."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside.core.errors import InputError
from fireside.server.transport.http import allowance_of, backend_of, holder_of, number_in, read_body
from fireside.table.live.live_table import LiveTable
from fireside.table.messages import PlayOn
from fireside.table.model import openings
from fireside.table.presentation import replays
from fireside.table.refusals import Refused
from fireside.table.route_shapes import TableId


async def overview(request: Request) -> Response:
    table, allowance = (await _finished(request)).table, allowance_of(request)
    room = table.seating.room
    # Trouble with a later game is no reason to withhold this one.
    with suppress(Refused):
        if table.seating.rematch is not None:
            latest = await backend_of(request).tables.open_latest(table.id, allowance)
            room = latest.table.seating.room
    return JSONResponse(await allowance.run(replays.overview, table, _asker(request), room))


async def moment(request: Request) -> Response:
    table, query = (await _finished(request)).table, request.query_params
    moves = number_in(request.path_params["moves"], "the move") or 0
    seat, since = number_in(query.get("seat"), "seat"), number_in(query.get("since"), "since")
    revealed = query.get("all", "").lower() in ("1", "true")
    allowance = allowance_of(request)
    return JSONResponse(await allowance.run(replays.moment, table, moves, seat, since, revealed))


async def review(request: Request) -> Response:
    live = await _finished(request)
    seat = number_in(request.query_params.get("seat"), "seat")
    if seat is None:
        raise InputError("say which seat to review")
    return JSONResponse(await live.review(seat, allowance_of(request)))


async def download(request: Request) -> Response:
    table = (await _table(request)).table
    name = f"{table.setup.game}-{table.code.lower()}.json"
    return Response(
        await allowance_of(request).run(replays.saved_text, table, _asker(request)),
        media_type="application/json",
        headers={"content-disposition": f'attachment; filename="{name}"'},
    )


async def play_on(request: Request) -> Response:
    holder = holder_of(request)
    wanted = await read_body(request, PlayOn)
    opening = openings.from_replay((await _finished(request)).table, wanted, holder)
    table = await backend_of(request).tables.create(opening, allowance_of(request))
    return JSONResponse(TableId(id=table.id))


def _asker(request: Request) -> str | None:
    try:
        return holder_of(request)
    except Refused:
        return None


async def _table(request: Request) -> LiveTable:
    return await backend_of(request).tables.open(request.path_params["id"], allowance_of(request))


async def _finished(request: Request) -> LiveTable:
    """Before the end, any of this would give away the seed or the deck."""
    live = await _table(request)
    live.table.finished()
    return live


routes = [
    Route("/api/tables/{id}/replay", overview),
    Route("/api/tables/{id}/replay/{moves}", moment),
    Route("/api/tables/{id}/review", review),
    Route("/api/tables/{id}/saved", download),
    Route("/api/tables/{id}/play-on", play_on, methods=["POST"]),
]
