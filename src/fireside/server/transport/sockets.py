"""A socket's life. It carries a table's `Connection`, and knows nothing of what is said."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from functools import partial
from typing import TypeAlias

from starlette.websockets import WebSocket

from fireside.server.outbox import SocketOutbox
from fireside.server.transport.http import address_of, allowance_of, backend_of, identify, site_of
from fireside.server.wire import EXTENSION, Wire
from fireside.table.connection import Connection, connect, explained
from fireside.table.live.client import Client
from fireside.table.refusals import Refused

_HELLO_SECONDS = 15
_FAREWELL_SECONDS = 5
_Source: TypeAlias = Callable[[], Awaitable[str | bytes]]


class _Gone(Exception):
    """The socket has been closed, at either end."""


async def serve_socket(socket: WebSocket) -> None:
    backend, address = backend_of(socket), address_of(socket)
    wire: Wire = socket.scope["extensions"].pop(EXTENSION)
    outbox = SocketOutbox(wire, backend.courier, backend.limits.unread_bytes)
    await socket.accept()
    client = Client(outbox, allowance_of(socket), site_of(socket))
    backend.sites[client] = partial(site_of, socket)
    backend.sockets[address] += 1
    try:
        # In this task, each message would be resumed through every layer of middleware.
        await asyncio.create_task(_read(socket, client, partial(_next_message, wire, outbox)))
        outbox.close()
        await outbox.drain(_FAREWELL_SECONDS)
    finally:
        del backend.sites[client]
        backend.sockets[address] -= 1
        if not backend.sockets[address]:
            del backend.sockets[address]
    if wire.is_open():
        # Its reader may never take the goodbye.
        with suppress(Exception):
            await asyncio.wait_for(socket.close(), 1)


async def _read(socket: WebSocket, client: Client, next_message: _Source) -> None:
    try:
        with closing(await _admit(socket, client, next_message)) as connection:
            while True:
                await connection.receive(await next_message())
    except _Gone:
        pass
    except Exception as fault:
        client.dismiss(explained(fault))


async def _admit(socket: WebSocket, client: Client, next_message: _Source) -> Connection:
    backend, address = backend_of(socket), address_of(socket)
    backend.rates.requests.spend(address)
    if backend.sockets[address] > backend.limits.sockets_per_address:
        raise Refused("limit", "Too many tables are open on your network. Close some tabs.")
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = await next_message()
    except TimeoutError:
        raise Refused("unavailable", "The page did not say hello in time.") from None
    table_id = socket.path_params["id"]
    return await connect(backend.rooms, table_id, client, hello, partial(identify, socket))


async def _next_message(wire: Wire, outbox: SocketOutbox) -> str | bytes:
    message = await wire.receive()
    if message["type"] != "websocket.receive" or outbox.closed:
        raise _Gone
    return message.get("text") or message.get("bytes") or ""
