"""The workshop. These routes store nothing: `profile.py` keeps decks."""

from collections.abc import Callable
from functools import partial

from fireside.api.request import Request, Route
from fireside.core.box import AnyBox
from fireside.core.input import rules_file
from fireside.workshop import rules_files, spreadsheets
from fireside.workshop.checking import check_draft
from fireside.workshop.form import deck_form
from fireside.workshop.shapes import (
    Batch,
    BatchToPlay,
    CheckedDraft,
    DeckFile,
    DeckForm,
    Draft,
    DraftToCheck,
)
from fireside.workshop.sheets import MAX_WORKBOOK_BYTES


async def form(request: Request) -> DeckForm:
    return await request.allowance.run(deck_form, request.box())


async def check(request: Request) -> CheckedDraft:
    box, asked = request.box(), await request.body(DraftToCheck)
    return await request.allowance.run(check_draft, box, asked.draft, asked.players)


async def test(request: Request) -> Batch:
    return await request.test_deck(request.box(), await request.body(BatchToPlay))


async def _read(read: Callable[[AnyBox, bytes], object], limit: int, request: Request) -> object:
    box, content = request.box(), await request.upload(limit)
    return await request.allowance.run(read, box, content)


async def _write(write: Callable[[AnyBox, Draft], DeckFile], request: Request) -> DeckFile:
    return await request.allowance.run(write, request.box(), await request.body(Draft))


_from_toml = partial(_read, rules_files.read_rules_file, rules_file.MAX_BYTES)
_from_csv = partial(_read, spreadsheets.read_card_list, MAX_WORKBOOK_BYTES)

routes = [
    Route("GET", "/api/workshop/{game}", form),
    Route("POST", "/api/workshop/{game}/check", check),
    Route("POST", "/api/workshop/{game}/test", test),
    Route("POST", "/api/workshop/{game}/from-toml", _from_toml),
    Route("POST", "/api/workshop/{game}/to-toml", partial(_write, rules_files.write_rules_file)),
    Route("POST", "/api/workshop/{game}/from-csv", _from_csv),
    Route("POST", "/api/workshop/{game}/to-csv", partial(_write, spreadsheets.write_card_list)),
]
