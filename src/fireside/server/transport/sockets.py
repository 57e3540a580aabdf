"""A socket's life. It carries a table's `Connection`, and knows nothing of what is said."""

import asyncio
from contextlib import closing, suppress
from functools import partial

from starlette.websockets import WebSocket

from fireside.server.outbox import EXTENSION, SocketOutbox
from fireside.server.transport.http import address_of, allowance_of, backend_of, site_of
from fireside.table.connection import Connection, connect, explained
from fireside.table.live.client import Client
from fireside.table.refusals import Refused

_HELLO_SECONDS = 15
_FAREWELL_SECONDS = 5


class _Gone(Exception):
    """The other end has closed the socket."""


async def serve_socket(socket: WebSocket) -> None:
    backend, address = backend_of(socket), address_of(socket)
    outbox = SocketOutbox(socket.scope["extensions"].pop(EXTENSION), backend.limits.unread_bytes)
    await socket.accept()
    client = Client(outbox, allowance_of(socket), site_of(socket))
    backend.sites[client] = partial(site_of, socket)
    reader = asyncio.create_task(_read(socket, client))
    backend.sockets[address] += 1
    try:
        await asyncio.wait([reader, outbox.closed], return_when=asyncio.FIRST_COMPLETED)
        reader.cancel()
        outbox.close()
        await outbox.drain(_FAREWELL_SECONDS)
    finally:
        del backend.sites[client]
        backend.sockets[address] -= 1
        if not backend.sockets[address]:
            del backend.sockets[address]
        reader.cancel()
        await asyncio.gather(reader, return_exceptions=True)
    # The socket may be closed already, or its reader may never take the goodbye.
    with suppress(Exception):
        await asyncio.wait_for(socket.close(), 1)


async def _read(socket: WebSocket, client: Client) -> None:
    try:
        with closing(await _admit(socket, client)) as connection:
            while True:
                await connection.receive(await _next_message(socket))
    except _Gone:
        pass
    except Exception as fault:
        client.dismiss(explained(fault))


async def _admit(socket: WebSocket, client: Client) -> Connection:
    backend, address = backend_of(socket), address_of(socket)
    backend.rates.requests.spend(address)
    if backend.sockets[address] > backend.limits.sockets_per_address:
        raise Refused("limit", "Too many tables are open on your network. Close some tabs.")
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            hello = await _next_message(socket)
    except TimeoutError:
        raise Refused("unavailable", "The page did not say hello in time.") from None
    return await connect(backend.tables, socket.path_params["id"], client, hello)


async def _next_message(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] != "websocket.receive":
        raise _Gone
    data: str | bytes = message.get("text") or message.get("bytes") or ""
    return data
