"""Daily deals and challenges: looking at one, playing it, and sending one."""

from fireside.api.request import Request, Route
from fireside.core.errors import InputError
from fireside.core.input.validation import validate
from fireside.table import tokens
from fireside.table.live.descriptions import describe_fixed
from fireside.table.messages import DealToPlay, WantedDeal
from fireside.table.model import challenge_codes, deals
from fireside.table.model.deals import Daily, Deal
from fireside.table.model.openings import Opening
from fireside.table.model.results import deal_of
from fireside.table.model.settings import summarise_settings
from fireside.table.model.table import Table, new_table
from fireside.table.refusals import Refused
from fireside.table.route_shapes import BestScore, ChallengeCode, DealOffer, TableId


async def look(request: Request) -> DealOffer:
    _, table, deal = await request.allowance.run(_rehearse, await request.body(WantedDeal))
    assert table.setup.fixed is not None
    return {
        **summarise_settings(table.setup.game, table.setup.settings),
        **describe_fixed(table.setup.fixed),
        "deal": deal,
        "game": table.setup.game,
        "title": table.box.title,
        "rivals": [seat.bot for seat in table.seating.seats if seat.bot],
        "site": request.site(),
    }


async def play(request: Request) -> TableId:
    holder, wanted, allowance = request.holder(), await request.body(DealToPlay), request.allowance
    opening, _, deal = await allowance.run(_rehearse, wanted, wanted.name, holder, wanted.practice)
    if wanted.practice:
        return TableId(id=(await request.tables.create(opening, allowance)).id)
    if wanted.begun is not None and await _is_own(request, wanted.begun, deal):
        return TableId(id=wanted.begun)
    table_id = tokens.first_try_id(request.token, deal)
    return TableId(id=(await request.tables.create(opening, allowance, table_id)).id)


async def best(request: Request) -> BestScore:
    wanted = validate(WantedDeal, dict(request.path), InputError)
    _, table, deal = await request.allowance.run(_rehearse, wanted)
    return BestScore(score=await request.tables.best_scores.at(deal, table, request.allowance))


async def challenge(request: Request) -> ChallengeCode:
    table, seat = (await request.table()).table, request.number("seat")
    if seat is None:
        raise InputError("say whose score is to be beaten")
    sent = await request.allowance.run(deals.challenge_from, table, seat)
    return ChallengeCode(code=challenge_codes.write_code(sent), site=request.site())


def _rehearse(
    wanted: WantedDeal, name: str = "Player", holder: str = "nobody", practice: bool = False
) -> tuple[Opening, Table, str]:
    """Deal it without saving it, which checks all that a link says."""
    opening = deals.opening_of(_chosen(wanted), name, holder, practice)
    [table] = new_table(*opening)
    if table.status != "playing":
        raise InputError("that challenge's game is over before it begins")
    return opening, table, deal_of(table.in_play())


def _chosen(wanted: WantedDeal) -> Daily | Deal:
    if wanted.code is not None:
        return challenge_codes.read_code(wanted.code)
    if wanted.game is None or wanted.day is None:
        raise InputError("give a game and a day, or a challenge's code")
    return Daily(game=wanted.game, day=wanted.day)


async def _is_own(request: Request, table_id: str, deal: str) -> bool:
    """A record may have come from another server, or outlived the table that it names."""
    try:
        table = (await request.tables.open(table_id, request.allowance)).table
    except Refused as refusal:
        if refusal.code in ("missing", "damaged"):
            return False
        raise
    held = table.seating.held_by(request.holder())
    return bool(held) and table.game is not None and deal_of(table.game) == deal


routes = [
    Route("POST", "/api/deals/look", look),
    Route("POST", "/api/deals", play),
    Route("GET", "/api/daily/{game}/{day}/best", best),
    Route("GET", "/api/tables/{id}/challenge", challenge),
]
