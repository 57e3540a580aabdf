"""The workshop. Decks live on the device, so these routes store nothing."""

from collections.abc import Awaitable, Callable

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from fireside.core.box import AnyBox
from fireside.core.input import rules_file
from fireside.server.transport.http import (
    address_of,
    allowance_of,
    backend_of,
    box_in,
    read_body,
    read_upload,
)
from fireside.workshop import rules_files, spreadsheets, trials
from fireside.workshop.checking import check_draft
from fireside.workshop.form import deck_form
from fireside.workshop.shapes import BatchToPlay, DeckFile, Draft, DraftToCheck

Endpoint = Callable[[Request], Awaitable[Response]]


async def form(request: Request) -> Response:
    return _answer(await allowance_of(request).run(deck_form, box_in(request)))


async def check(request: Request) -> Response:
    box, asked = box_in(request), await read_body(request, DraftToCheck)
    return _answer(await allowance_of(request).run(check_draft, box, asked.draft, asked.players))


async def test(request: Request) -> Response:
    box, backend = box_in(request), backend_of(request)
    asked = await read_body(request, BatchToPlay)
    backend.rates.test_batches.spend(address_of(request))
    return _answer(await backend.testers.run(trials.BATCH_SECONDS, trials.play_batch, box, asked))


def _reading(read: Callable[[AnyBox, bytes], object]) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        box, content = box_in(request), await read_upload(request, rules_file.MAX_BYTES)
        return _answer(await allowance_of(request).run(read, box, content))

    return endpoint


def _writing(write: Callable[[AnyBox, Draft], DeckFile]) -> Endpoint:
    async def endpoint(request: Request) -> Response:
        box, draft = box_in(request), await read_body(request, Draft)
        return _answer(await allowance_of(request).run(write, box, draft))

    return endpoint


def _answer(shape: object) -> Response:
    return Response(to_json(shape), media_type="application/json")


_POSTS: dict[str, Endpoint] = {
    "check": check,
    "test": test,
    "from-toml": _reading(rules_files.read_rules_file),
    "to-toml": _writing(rules_files.write_rules_file),
    "from-csv": _reading(spreadsheets.read_card_list),
    "to-csv": _writing(spreadsheets.write_card_list),
}
routes = [
    Route("/api/workshop/{game}", form),
    *(
        Route(f"/api/workshop/{{game}}/{name}", endpoint, methods=["POST"])
        for name, endpoint in _POSTS.items()
    ),
]
