"""A finished game: its replay, its review, its file, and playing on from part-way."""

import asyncio

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside.core.box import Json
from fireside.core.errors import InputError
from fireside.core.saved_game import Player, dump_game
from fireside.server import jobs, seats
from fireside.server.frames import frame, narrated
from fireside.server.http import address_of, chore, hall_of, holder_of, number_in, read_body
from fireside.server.messages import PlayOn
from fireside.server.refusals import Refused
from fireside.server.room import Room
from fireside.server.routes.tables import carry_on
from fireside.server.states import rules_in_force
from fireside.server.table import Table

# A review has this many times a bot's time for one turn.
_REVIEW_TURNS = 10


async def overview(request: Request) -> Response:
    table = (await _finished(request)).table
    try:
        yours = table.seating.held_by(holder_of(request))
    except Refused:
        yours = []
    return JSONResponse({**await chore(request, _overview, table), "yours": yours})


async def moment(request: Request) -> Response:
    table, query = (await _finished(request)).table, request.query_params
    moves = number_in(request.path_params["moves"], "the move") or 0
    seat, since = number_in(query.get("seat"), "seat"), number_in(query.get("since"), "since")
    revealed = query.get("all", "").lower() in ("1", "true")
    return JSONResponse(await chore(request, _moment, table, moves, seat, since, revealed))


async def review(request: Request) -> Response:
    hall, room = hall_of(request), await _finished(request)
    seat = number_in(request.query_params.get("seat"), "seat")
    if seat is None:
        raise InputError("say which seat to review")
    seats.seat_at(room.table.seating, seat)
    known = room.reviews.get(seat)
    if known is None or (known.done() and (known.cancelled() or known.exception())):
        hall.rates.reviews.spend(address_of(request))
        seconds = hall.reviews.budget(hall.settings.think * _REVIEW_TURNS)
        work = hall.reviews.run(seconds, jobs.review, room.table.finished(), seat, seconds)
        known = room.reviews[seat] = asyncio.create_task(work)
    return JSONResponse(await asyncio.shield(known))


async def download(request: Request) -> Response:
    table = (await _finished(request)).table
    name = f"{table.setup.game}-{table.code.lower()}.json"
    return Response(
        await chore(request, _saved_text, table),
        media_type="application/json",
        headers={"content-disposition": f'attachment; filename="{name}"'},
    )


async def play_on(request: Request) -> Response:
    holder = holder_of(request)
    wanted = await read_body(request, PlayOn)
    table = (await _finished(request)).table
    game = table.finished()
    seats.seat_at(table.seating, wanted.seat)
    if wanted.move >= game.move_count:
        raise InputError("the game was over by then: choose an earlier move")
    seating = table.seating
    if wanted.name is not None:
        seating = seats.rename(seating, wanted.seat, wanted.name)
    players = [
        Player(name, None if number == wanted.seat else wanted.level or seat.bot or seats.STAND_IN)
        for number, (name, seat) in enumerate(zip(seating.names(), seating.seats, strict=True))
    ]
    return JSONResponse({"id": (await carry_on(request, holder, game, players, wanted.move)).id})


async def _finished(request: Request) -> Room:
    """Before the end, any of this would give away the seed or the deck."""
    room = await hall_of(request).open(request.path_params["id"], address_of(request))
    room.table.finished()
    return room


def _players(table: Table) -> list[Player]:
    """A bot that only stood in for someone does not get the credit."""
    return [
        Player(seat.name or "", None if seat.holder else seat.bot) for seat in table.seating.seats
    ]


def _seats(table: Table) -> list[Json]:
    return [{"name": each.name, "bot": each.bot, "connected": True} for each in _players(table)]


def _saved_text(table: Table) -> str:
    return dump_game(table.finished(), _players(table))


def _overview(table: Table) -> Json:
    whole = table.finished()
    game = whole.rewound(0)
    moves, scores = [], [game.scores()]
    for move in whole.history():
        moves.append({"seat": game.to_act, "notation": move.text})
        game.play(move)
        scores.append(game.scores())
    return {
        "game": whole.name,
        "title": whole.box.title,
        "seats": _seats(table),
        "moves": moves,
        "turns": sorted({0, *(event.move for event in whole.events() if event.kind == "turn")}),
        "scores": scores,
        "winners": whole.winners(),
        "ending": whole.observe(None).to_dict()["ending"],
        **rules_in_force(table.setup.game, table.setup.rules),
    }


def _moment(table: Table, moves: int, seat: int | None, since: int | None, revealed: bool) -> Json:
    game = table.finished().rewound(moves)
    observation = game.observe(seat)
    if since is None and moves > 0:
        since = moves - 1
    events = game.events(since) if revealed else observation.events(since)
    return {
        "frame": frame(game, seat, _seats(table), revealed or game.over),
        "events": narrated(observation, events, table.seating.names()),
    }


routes = [
    Route("/api/tables/{id}/replay", overview),
    Route("/api/tables/{id}/replay/{moves}", moment),
    Route("/api/tables/{id}/review", review),
    Route("/api/tables/{id}/saved", download),
    Route("/api/tables/{id}/play-on", play_on, methods=["POST"]),
]
