"""The games on offer, their rules pages and cards, and checking a rules file."""

from functools import cache

from markdown_it import MarkdownIt
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside.core.box import AnyBox
from fireside.core.input import rules_file
from fireside.server.transport.http import allowance_of, box_in, number_in, read_body, read_upload
from fireside.table.messages import WantedRules
from fireside.table.presentation.catalogue import catalogue, check_rules_file, rules_wanted
from fireside.table.route_shapes import RulesPage


async def offer(_: Request) -> Response:
    return JSONResponse(catalogue())


async def rules_page(request: Request) -> Response:
    return JSONResponse(_rules_page(box_in(request)))


async def check_rules(request: Request) -> Response:
    box = box_in(request)
    players = number_in(request.query_params.get("players"), "players") or box.player_counts[0]
    content = await read_upload(request, rules_file.MAX_BYTES)
    return JSONResponse(await allowance_of(request).run(check_rules_file, box, players, content))


async def dealt(request: Request) -> Response:
    box, wanted = box_in(request), await read_body(request, WantedRules)
    return JSONResponse(await allowance_of(request).run(rules_wanted, box, wanted))


@cache
def _rules_page(box: AnyBox) -> RulesPage:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(box.how_to_play())
    for token in tokens:
        # An aligned column would have a style, which the page's security policy forbids.
        token.attrs.pop("style", None)
    return {"title": box.title, "html": markdown.renderer.render(tokens, markdown.options, {})}


routes = [
    Route("/api/games", offer),
    Route("/api/games/{game}/rules", rules_page),
    Route("/api/games/{game}/rules", check_rules, methods=["POST"]),
    Route("/api/games/{game}/dealt", dealt, methods=["POST"]),
]
