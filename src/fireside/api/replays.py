"""A finished game: its replay, review and file, second tries, and playing on from part-way."""

from contextlib import suppress

from fireside.api.request import Download, Request, Route, number_in
from fireside.bots.retry import attempt_at
from fireside.core.errors import InputError
from fireside.table.interfaces import Asker
from fireside.table.live.live_table import LiveTable
from fireside.table.messages import PlayOn, Retry
from fireside.table.model import openings
from fireside.table.presentation import replays
from fireside.table.refusals import Refused
from fireside.table.route_shapes import Moment, Replay, Review, TableId, Verdict


async def overview(request: Request) -> Replay:
    table, allowance = (await _finished(request)).table, request.allowance
    room = table.seating.room
    # Trouble with a later game is no reason to withhold this one.
    with suppress(Refused):
        if table.seating.rematch is not None:
            latest = await request.tables.open_latest(table.id, allowance)
            room = latest.table.seating.room
    return await allowance.run(replays.overview, table, _asker(request), room)


async def moment(request: Request) -> Moment:
    table = (await _finished(request)).table
    moves = number_in(request.path["moves"], "the move") or 0
    seat, since = request.number("seat"), request.number("since")
    revealed = _is_on(request, "all")
    return await request.allowance.run(replays.moment, table, moves, seat, since, revealed)


async def review(request: Request) -> Review:
    live = await _finished(request)
    seat = request.number("seat")
    if seat is None:
        raise InputError("say which seat to review")
    reviews = request.tables.reviews
    work = reviews.further if _is_on(request, "partial") else reviews.whole
    return await work(live.table, seat, request.allowance)


async def retry(request: Request) -> Verdict:
    """The page says which gesture to beat, so no process has to remember the review."""
    table, asked = (await _finished(request)).table, await request.body(Retry)
    game, allowance = table.finished(), request.allowance
    allowance.spend("hint")
    attempt = await allowance.run(attempt_at, game, asked.move_number, asked.moves, asked.better)
    verdict = await request.tables.services.thinker.retry(
        Asker(allowance.address, table.id), attempt
    )
    if verdict is None:
        raise Refused("unavailable", "There was no time to judge that move. Try it again.")
    return verdict


async def download(request: Request) -> Download:
    table = (await request.table()).table
    name = f"{table.setup.game}-{table.code.lower()}.json"
    return Download(name, await request.allowance.run(replays.saved_text, table, _asker(request)))


async def play_on(request: Request) -> TableId:
    holder, wanted = request.holder(), await request.body(PlayOn)
    opening = openings.from_replay((await _finished(request)).table, wanted, holder)
    return TableId(id=(await request.tables.create(opening, request.allowance)).id)


def _is_on(request: Request, option: str) -> bool:
    return request.query.get(option, "").lower() in ("1", "true")


def _asker(request: Request) -> str | None:
    try:
        return request.holder()
    except Refused:
        return None


async def _finished(request: Request) -> LiveTable:
    """Before the end, any of this would give away the seed or the deck."""
    live = await request.table()
    live.table.finished()
    return live


routes = [
    Route("GET", "/api/tables/{id}/replay", overview),
    Route("GET", "/api/tables/{id}/replay/{moves}", moment),
    Route("GET", "/api/tables/{id}/review", review),
    Route("POST", "/api/tables/{id}/retry", retry),
    Route("GET", "/api/tables/{id}/saved", download),
    Route("POST", "/api/tables/{id}/play-on", play_on),
]
