"""The games on offer, their rules pages and cards, and checking a rules file."""

from fireside.api.request import Request, Route
from fireside.api.rules_pages import rules_page
from fireside.core.input import rules_file
from fireside.table.messages import WantedRules
from fireside.table.presentation.catalogue import catalogue, check_rules_file, rules_wanted
from fireside.table.route_shapes import Catalogue, CheckedRulesFile, DealtRules, RulesPage


async def offer(_: Request) -> Catalogue:
    return catalogue()


async def how_to_play(request: Request) -> RulesPage:
    return rules_page(request.box())


async def check_rules(request: Request) -> CheckedRulesFile:
    box = request.box()
    players = request.number("players") or box.player_counts[0]
    content = await request.upload(rules_file.MAX_BYTES)
    return await request.allowance.run(check_rules_file, box, players, content)


async def dealt(request: Request) -> DealtRules:
    box, wanted = request.box(), await request.body(WantedRules)
    return await request.allowance.run(rules_wanted, box, wanted)


routes = [
    Route("GET", "/api/games", offer),
    Route("GET", "/api/games/{game}/rules", how_to_play),
    Route("POST", "/api/games/{game}/rules", check_rules),
    Route("POST", "/api/games/{game}/dealt", dealt),
]
