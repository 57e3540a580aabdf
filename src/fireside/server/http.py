"""What every route needs: who is asking, and what they sent."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

from starlette.requests import ClientDisconnect, HTTPConnection, Request

from fireside.core.errors import InputError, quoted
from fireside.core.validation import Model, validate
from fireside.server import tokens
from fireside.server.addresses import Site
from fireside.server.hall import Hall
from fireside.server.limits import network_of
from fireside.server.messages import read_object
from fireside.server.refusals import Refused

R = TypeVar("R")
# Room for the largest rules file, as JSON.
MAX_BODY_BYTES = 200_000
_BODY_SECONDS = 60
_BYTES_PER_REQUEST = 20_000


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.scope["state"]["hall"]
    return hall


def address_of(connection: HTTPConnection) -> str:
    return network_of(connection.client.host if connection.client else "")


def site_of(connection: HTTPConnection) -> Site:
    host = connection.headers.get("host", "").lower()
    return hall_of(connection).addresses.site(connection.scope["scheme"], host)


def holder_of(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return tokens.holder_of(token.strip() if scheme.lower() == "bearer" else "")


async def chore(request: Request, work: Callable[..., R], *args: Any) -> R:
    return await hall_of(request).chores.run(address_of(request), work, *args)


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
    body, rate = bytearray(), hall_of(request).rates.requests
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
