"""Making tables and finding them."""

from collections.abc import Sequence

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside import games
from fireside.bots import LEVELS
from fireside.core import saved_game
from fireside.core.errors import SavedGameError
from fireside.core.game import Game
from fireside.core.saved_game import Player, SavedGame
from fireside.server import seats, tokens
from fireside.server.addresses import qr_code
from fireside.server.http import (
    address_of,
    chore,
    hall_of,
    holder_of,
    read_body,
    read_upload,
    site_of,
)
from fireside.server.messages import NewTable
from fireside.server.records import Seat, Seating, Setup, check_house_rules, fresh_setup, setup_of
from fireside.server.refusals import Refused, no_such_table
from fireside.server.table import Table


async def new_token(_: Request) -> Response:
    return JSONResponse({"token": tokens.new_token()})


async def create(request: Request) -> Response:
    hall, holder = hall_of(request), holder_of(request)
    wanted = await read_body(request, NewTable)
    setup = await chore(request, _setup_for, wanted)
    table = await hall.create(address_of(request), setup, _seating_for(wanted, holder))
    return JSONResponse({"id": table.id})


async def mine(request: Request) -> Response:
    listings = await hall_of(request).store.tables_of(holder_of(request))
    tables = [
        {**listing._asdict(), "title": games.find(listing.game).title}
        for listing in listings
        if listing.game in games.names()
    ]
    return JSONResponse({"tables": tables})


async def find_code(request: Request) -> Response:
    hall, address = hall_of(request), address_of(request)
    # Paid first and refunded if right, so that guesses sent together are all counted.
    hall.rates.guesses.spend(address)
    code = tokens.read_code(request.path_params["code"])
    table_id = None if code is None else await hall.store.find_code(code)
    if table_id is None:
        raise Refused("missing", "No table has that code. Check it with your host.")
    hall.rates.guesses.charge(address, -1)
    return JSONResponse({"id": table_id})


async def invitation_qr(request: Request) -> Response:
    table_id = request.path_params["id"]
    if not tokens.is_table_id(table_id):
        raise no_such_table()
    drawing = await chore(request, qr_code, site_of(request).invitation(table_id))
    return Response(drawing, media_type="image/svg+xml")


async def open_saved(request: Request) -> Response:
    holder = holder_of(request)
    content = await read_upload(request, saved_game.MAX_BYTES)
    saved = await chore(request, _read_saved, content, hall_of(request).limits.moves_per_game)
    table = await carry_on(request, holder, saved.game, saved.players, saved.game.move_count)
    return JSONResponse({"id": table.id, "status": table.status})


async def carry_on(
    request: Request, holder: str, game: Game, players: Sequence[Player], move_count: int
) -> Table:
    """A new table from the first moves of a game, with this device in every person's seat."""
    setup, first = setup_of(game)
    seated = tuple(
        # A file may name any class as its bot. That is only a label, and is never imported.
        Seat(name=player.name, bot=player.bot if player.bot in LEVELS else seats.STAND_IN)
        if player.bot
        else Seat(name=player.name, holder=holder)
        for player in players
    )
    seating = Seating(host=holder, seats=seated, first=first, started=True)
    moves = [move.text for move in game.history()[:move_count]]
    return await hall_of(request).create(address_of(request), setup, seating, moves)


def _read_saved(content: bytes, most_moves: int) -> SavedGame:
    record = saved_game.read_record(content)
    if len(record.moves) > most_moves:
        raise SavedGameError(f"this server opens games of at most {most_moves:,} moves")
    return record.replay(games.find(record.game))


def _setup_for(wanted: NewTable) -> Setup:
    box = games.find(wanted.game)
    house_rules = wanted.house_rules or {}
    check_house_rules(box, house_rules)
    changes = {**(wanted.rules or {}), **house_rules}
    return fresh_setup(box.name, box.rules(len(wanted.seats), changes or None).settings)


def _seating_for(wanted: NewTable, holder: str) -> Seating:
    empty = tuple(Seat() for _ in wanted.seats)
    seating = Seating(host=holder, seats=empty, hints=wanted.hints, clock=wanted.clock)
    for number, seat in enumerate(wanted.seats):
        if seat.bot is None and seat.name is not None:
            seating = seats.sit(seating, holder, seat.name, number)
    for number, seat in enumerate(wanted.seats):
        if seat.bot is not None:
            seating = seats.set_seat(seating, number, seat.bot)
    if wanted.first is not None:
        seats.seat_at(seating, wanted.first)
    seating = seating.but(first=wanted.first)
    return seats.start(seating, None) if all(seating.names()) else seating


routes = [
    Route("/api/token", new_token, methods=["POST"]),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables", mine),
    Route("/api/tables/{id}/qr.svg", invitation_qr),
    Route("/api/codes/{code}", find_code),
    Route("/api/saved", open_saved, methods=["POST"]),
]
