"""What every route needs: who is asking, what they sent, and how to refuse them."""

import asyncio

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse

from fireside import games
from fireside.core.box import AnyBox
from fireside.core.errors import InputError, quoted
from fireside.core.input.validation import Model, validate
from fireside.server.backend import Backend
from fireside.server.rates import AddressAllowance, network_of
from fireside.table import tokens
from fireside.table.interfaces import Allowance, Site
from fireside.table.messages import read_object
from fireside.table.refusals import Refused, refusal_for
from fireside.table.shapes import RefusalCode

# Enough for the largest rules file, as JSON.
MAX_BODY_BYTES = 200_000
_BODY_SECONDS = 60
_BYTES_PER_REQUEST = 20_000
_STATUS: dict[RefusalCode, int] = {
    "invalid": 400,
    "illegal": 400,
    "forbidden": 403,
    "missing": 404,
    "stale": 409,
    "too_large": 413,
    "limit": 429,
    "damaged": 500,
    "unavailable": 503,
}


def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.scope["state"]["backend"]
    return backend


def address_of(connection: HTTPConnection) -> str:
    return network_of(connection.client.host if connection.client else "")


def site_of(connection: HTTPConnection) -> Site:
    host = connection.headers.get("host", "").lower()
    return backend_of(connection).addresses.site(connection.scope["scheme"], host)


def holder_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return tokens.holder_of(token.strip() if scheme.lower() == "bearer" else "")


def allowance_of(connection: HTTPConnection) -> Allowance:
    return AddressAllowance(backend_of(connection).rates, address_of(connection))


def box_in(request: Request) -> AnyBox:
    try:
        return games.find(request.path_params["game"])
    except InputError as fault:
        raise Refused("missing", refusal_for(fault).message) from None


def error_response(refusal: Refused) -> JSONResponse:
    return JSONResponse(refusal.to_dict(), _STATUS[refusal.code])


def number_in(text: str | None, name: str) -> int | None:
    """A whole number from a path or a query, where it may be left out."""
    if text is None or text in ("", "null"):
        return None
    if not (text.isdecimal() and len(text) <= 9):
        raise InputError(f"{name} must be a whole number, not {quoted(text)}")
    return int(text)


async def read_upload(request: Request, limit: int) -> bytes:
    too_large = Refused("too_large", f"That is larger than the limit of {limit // 1000:,} kB.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and (len(declared) > 12 or int(declared) > limit):
        raise too_large
    body, rate = bytearray(), backend_of(request).rates.requests
    try:
        async with asyncio.timeout(_BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    raise too_large
                # Otherwise one address could fill the memory with bodies awaiting their turn.
                rate.spend(address_of(request), len(chunk) / _BYTES_PER_REQUEST)
    except (TimeoutError, ClientDisconnect):
        raise InputError("the upload did not finish") from None
    return bytes(body)


async def read_body(request: Request, model: type[Model]) -> Model:
    return validate(model, read_object(await read_upload(request, MAX_BODY_BYTES)), InputError)
