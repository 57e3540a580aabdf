"""A socket's life: its greeting, its requests and its end."""

import asyncio
import logging
from contextlib import suppress

from starlette.types import Receive
from starlette.websockets import WebSocket

from fireside.core.box import Json
from fireside.core.errors import InputError, quoted
from fireside.core.validation import validate
from fireside.server import messages, tokens
from fireside.server.client import Client, Outbox
from fireside.server.hall import Hall
from fireside.server.http import address_of, hall_of, site_of
from fireside.server.limits import Rate
from fireside.server.refusals import Refused, refusal_for
from fireside.server.requests import KINDS, Call, Kind
from fireside.server.room import Room

log = logging.getLogger(__name__)

_HELLO_SECONDS = 15
_FAREWELL_SECONDS = 5
_BURST_SECONDS = 3
_ERRANDS = 2


class _Gone(Exception):
    """The other end has closed the socket."""


async def serve_socket(socket: WebSocket) -> None:
    hall = hall_of(socket)
    client = Client(Outbox(hall.limits.unread_bytes), address_of(socket), site_of(socket))
    await socket.accept()
    writer = asyncio.create_task(client.outbox.pump(socket.send))
    reader = asyncio.create_task(_attend(hall, client, socket.path_params["id"], socket.receive))
    hall.sockets[client.address] += 1
    try:
        await asyncio.wait([reader, writer], return_when=asyncio.FIRST_COMPLETED)
        reader.cancel()
        client.outbox.close()
        await asyncio.wait([writer], timeout=_FAREWELL_SECONDS)
    finally:
        hall.sockets[client.address] -= 1
        if not hall.sockets[client.address]:
            del hall.sockets[client.address]
        for task in (reader, writer, *client.errands):
            task.cancel()
        await asyncio.gather(reader, writer, return_exceptions=True)
    # The socket may be closed already, or its reader may never take the goodbye.
    with suppress(Exception):
        await asyncio.wait_for(socket.close(), 1)


async def _attend(hall: Hall, client: Client, table_id: str, receive: Receive) -> None:
    try:
        room = await _admit(hall, client, table_id, receive)
        try:
            room.join(client)
            await _take_requests(hall, room, client, receive)
        finally:
            room.leave(client)
    except _Gone:
        pass
    except Exception as fault:
        client.dismiss(_explained(fault))


async def _admit(hall: Hall, client: Client, table_id: str, receive: Receive) -> Room:
    hall.rates.requests.spend(client.address)
    if hall.sockets[client.address] > hall.limits.sockets_per_address:
        raise Refused("limit", "Too many tables are open on your network. Close some tabs.")
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            fields = messages.read_object(await _next_message(receive))
    except TimeoutError:
        raise Refused("unavailable", "The page did not say hello in time.") from None
    if fields.pop("type", None) != "hello":
        raise InputError("the first message must be a hello")
    hello = validate(messages.Hello, fields, InputError)
    if hello.token is not None and not hello.watch:
        client.holder = tokens.holder_of(hello.token)
    client.looking = hello.seat
    return await hall.open(table_id, client.address)


async def _take_requests(hall: Hall, room: Room, client: Client, receive: Receive) -> None:
    burst = hall.limits.moves_per_second * _BURST_SECONDS
    pace = Rate(burst, _BURST_SECONDS, "That was too fast. Wait a moment and try again.")
    flood = Rate(2 * burst, _BURST_SECONDS, "This page is sending too much, too fast.")
    while True:
        data = await _next_message(receive)
        # Past this one the socket is closed, since even refusals cost something.
        flood.spend()
        request_id = None
        try:
            fields = messages.read_object(data)
            name = fields.pop("type", None)
            request_id = _id_in(fields)
            hall.rates.messages.spend(client.address)
            if name == "ping":
                client.send(type="pong", step=room.table.step)
                continue
            pace.spend()
            kind = KINDS.get(name) if isinstance(name, str) else None
            if kind is None:
                raise InputError(f"there is no request of type {quoted(name)}")
            request = validate(kind.model, fields, InputError)
            if kind.slow and len(client.errands) >= _ERRANDS:
                raise Refused("limit", "The last one is still being worked out.")
        except (Refused, InputError) as fault:
            client.refuse(request_id, refusal_for(fault))
            continue
        answer = _answer(Call(hall, room, client, request.id), kind, request)
        if kind.slow:
            errand = asyncio.create_task(answer)
            client.errands.add(errand)
            errand.add_done_callback(client.errands.discard)
        else:
            await answer


async def _answer(call: Call, kind: Kind, request: messages.Request) -> None:
    try:
        call.client.send(type="ok", id=call.id, **(await kind.handle(call, request) or {}))
    except Exception as fault:
        refusal = _explained(fault)
        if refusal.code == "stale":
            call.room.resync(call.client)
        call.client.refuse(call.id, refusal)


async def _next_message(receive: Receive) -> str | bytes:
    message = await receive()
    if message["type"] != "websocket.receive":
        raise _Gone
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data


def _id_in(fields: Json) -> str | None:
    """The id to answer to, even if the rest of the request is no good."""
    request_id = fields.get("id")
    return request_id if isinstance(request_id, str) and len(request_id) <= 40 else None


def _explained(fault: Exception) -> Refused:
    if isinstance(fault, Refused | InputError):
        return refusal_for(fault)
    log.error("A request failed", exc_info=fault)
    return Refused("unavailable", "Something went wrong on the server. Try again.")
