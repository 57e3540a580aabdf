"""The games on offer, their rules pages, and checking a rules file."""

import json
from functools import cache

from markdown_it import MarkdownIt
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from fireside import games
from fireside.bots import LEVELS
from fireside.core import rules_file
from fireside.core.box import AnyBox, Json
from fireside.core.errors import InputError
from fireside.server.http import chore, number_in, read_upload
from fireside.server.messages import CLOCKS, REACTIONS
from fireside.server.refusals import Refused, refusal_for


async def catalogue(_: Request) -> Response:
    return JSONResponse(
        {
            "games": [_described(games.find(name)) for name in games.names()],
            "levels": list(LEVELS),
            "reactions": [
                {"name": name, "emoji": emoji, "label": label}
                for name, (emoji, label) in REACTIONS.items()
            ],
            "clocks": CLOCKS,
        }
    )


async def rules_page(request: Request) -> Response:
    return JSONResponse(_rules_page(_box_in(request)))


async def check_rules(request: Request) -> Response:
    box = _box_in(request)
    players = number_in(request.query_params.get("players"), "players") or box.player_counts[0]
    content = await read_upload(request, rules_file.MAX_BYTES)
    return JSONResponse(await chore(request, _checked_rules, box, players, content))


def _checked_rules(box: AnyBox, players: int, content: bytes) -> Json:
    changes = rules_file.parse_toml(content, box.name)
    settings = json.loads(box.rules(players, changes).settings)
    return {
        "rules": changes,
        "changed": list(rules_file.changes_from(box.defaults(), settings)),
        "house_rules": {rule.key: settings[rule.key] for rule in box.house_rules},
    }


def _box_in(request: Request) -> AnyBox:
    try:
        return games.find(request.path_params["game"])
    except InputError as fault:
        raise Refused("missing", refusal_for(fault).message) from None


def _described(box: AnyBox) -> Json:
    defaults = box.defaults()
    return {
        "name": box.name,
        "title": box.title,
        "blurb": box.blurb,
        "credit": box.credit,
        "players": list(box.player_counts),
        "first_player_question": box.first_player_question,
        "house_rules": [
            {
                "key": rule.key,
                "label": rule.label,
                "explanation": rule.explanation,
                "default": defaults[rule.key],
                "advised_for": rule.advised_for,
            }
            for rule in box.house_rules
        ],
    }


@cache
def _rules_page(box: AnyBox) -> Json:
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(box.text("rules.md"))
    for token in tokens:
        # An aligned column would have a style, which the page's security policy forbids.
        token.attrs.pop("style", None)
    return {"title": box.title, "html": markdown.renderer.render(tokens, markdown.options, {})}


routes = [
    Route("/api/games", catalogue),
    Route("/api/games/{game}/rules", rules_page),
    Route("/api/games/{game}/rules", check_rules, methods=["POST"]),
]
