"""Making tables, and a room's next game and tally."""

from fireside.api.request import Request, Route
from fireside.core import saved_game
from fireside.table import tokens
from fireside.table.live import next_game
from fireside.table.live.tally import tally
from fireside.table.messages import NewTable, NextTable
from fireside.table.model import openings
from fireside.table.presentation.settings import dealt_rules
from fireside.table.route_shapes import DealtRules, NewToken, OpenedGame, TableId
from fireside.table.shapes import Tally


async def new_token(_: Request) -> NewToken:
    return NewToken(token=tokens.new_token())


async def create(request: Request) -> TableId:
    holder, allowance = request.holder(), request.allowance
    opening = await allowance.run(openings.from_form, await request.body(NewTable), holder)
    return TableId(id=(await request.tables.create(opening, allowance)).id)


async def open_saved(request: Request) -> OpenedGame:
    holder, allowance = request.holder(), request.allowance
    content = await request.upload(saved_game.MAX_BYTES)
    most_moves = request.tables.services.limits.moves_per_game
    opening = await allowance.run(openings.from_saved_game, content, holder, most_moves)
    table = await request.tables.create(opening, allowance)
    return OpenedGame(id=table.id, status=table.status)


async def dealt(request: Request) -> DealtRules:
    table = (await request.table()).table
    players = len(table.seating.seats)
    return await request.allowance.run(dealt_rules, table.box, table.setup.settings, players)


async def set_next(request: Request) -> TableId:
    holder, wanted = request.holder(), await request.body(NextTable)
    live = await request.table()
    table_id = await next_game.from_form(request.tables, live, holder, request.allowance, wanted)
    return TableId(id=table_id)


async def add_up(request: Request) -> Tally:
    skip = request.number("skip") or 0
    return await tally(request.tables, request.path["id"], skip, request.allowance)


routes = [
    Route("POST", "/api/token", new_token),
    Route("POST", "/api/tables", create),
    Route("POST", "/api/saved", open_saved),
    Route("GET", "/api/tables/{id}/dealt", dealt),
    Route("POST", "/api/tables/{id}/next", set_next),
    Route("GET", "/api/tables/{id}/tally", add_up),
]
