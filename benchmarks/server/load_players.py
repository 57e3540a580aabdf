"""The load generator's tables: four real sockets each, playing real games at random."""

from __future__ import annotations

import asyncio
import random
import secrets
import time
from dataclasses import dataclass, field
from typing import Any, cast

from pydantic_core import from_json, to_json

SEATS = 4
# As often as the page does.
PING_SECONDS = 3
_HANDSHAKE = (
    "GET {path} HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Forwarded-For: {address}\r\n{cookie}"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: bG9hZC1nZW5lcmF0b3IhIQ==\r\n\r\n"
)


def hello(token: str) -> bytes:
    """What `web/server/connection.js` sends."""
    fields = {"token": token, "watch": False, "seat": None, "room": True, "owner": ""}
    return to_json({"type": "hello", **fields})


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    bytes_to_screens: int = 0
    games: int = 0


class Socket(asyncio.Protocol):
    """The least of a WebSocket client.

    A library's client costs more for each message than the bare server does, so with one the
    baseline would measure the generator.
    """

    def __init__(self, table: BareTable) -> None:
        self._table = table
        self._buffer = b""
        self.open: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.latest = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, _: Exception | None) -> None:
        if self in self._table.sockets:
            self._table.fail("the server closed a socket")

    def send(self, payload: bytes, opcode: int = 1) -> None:
        size = len(payload)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        # A mask of zeros leaves the payload as it is.
        self.transport.write(bytes([0x80 | opcode]) + length + b"\0\0\0\0" + payload)

    def data_received(self, data: bytes) -> None:
        data = self._buffer + data
        if not self.open.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self.open.set_result(None)
        while self.open.done() and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (data[1] if start == 2 else int.from_bytes(data[2:start]))
            if len(data) < end:
                break
            if data[0] == 0x89:
                self.send(data[start:end], opcode=10)
            elif data[0] == 0x81:
                self._table.heard(self, data[start:end])
            data = data[end:]
        self._buffer = data


class BareTable:
    """Four sockets on the baseline, where any message goes out to all four."""

    def __init__(self, port: int, number: int, tally: Tally) -> None:
        self.port, self.number, self.tally = port, number, tally
        # Each table is a household of its own behind a proxy, so the usual limits stay on.
        self.address = f"10.{number >> 16}.{number >> 8 & 255}.{number & 255}"
        self.sockets: list[Socket] = []
        self._awaited = b"-"
        self._missing: set[Socket] = set()
        self._arrived: asyncio.Future[float] = asyncio.get_running_loop().create_future()
        self._arrived.cancel()

    async def gather(self) -> None:
        for _ in range(SEATS):
            self.sockets.append(await self._connect(f"/ws/{self.number}"))

    async def move(self, due: float) -> None:
        await self._time(due, self.sockets[0], b'{"type":"play","moves":["draw deck"]}', b"")

    def ping(self, seat: int) -> None:
        if seat < len(self.sockets):
            self.sockets[seat].send(b'{"type":"ping"}')

    def close(self) -> None:
        sockets, self.sockets = self.sockets, []
        for socket in sockets:
            socket.transport.close()

    def heard(self, socket: Socket, message: bytes) -> None:
        if socket in self._missing and message.startswith(self._awaited):
            socket.latest = message
            self._missing.remove(socket)
            if not self._missing and not self._arrived.done():
                self._arrived.set_result(time.perf_counter())
        elif message.startswith(b'{"type":"refused"'):
            self.fail(message.decode())

    def fail(self, why: str) -> None:
        if not self._arrived.done():
            self._arrived.set_exception(RuntimeError(why))

    async def create(self, token: str, form: dict[str, Any]) -> str:
        """A new table on Fireside: even ones play Roast and odd ones Roof."""
        body = to_json({"game": ("roast", "roof")[self.number % 2], **form})
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        head = (
            f"POST /api/tables HTTP/1.1\r\nHost: 127.0.0.1\r\nX-Forwarded-For: {self.address}\r\n"
            f"Authorization: Bearer {token}\r\nContent-Length: {len(body)}\r\n"
            f"{_cookie(token)}Connection: close\r\n\r\n"
        )
        writer.write(head.encode() + body)
        answer = from_json((await reader.read()).partition(b"\r\n\r\n")[2])
        writer.close()
        if "id" not in answer:
            raise RuntimeError(answer["message"])
        return str(answer["id"])

    async def _connect(self, path: str, token: str = "") -> Socket:
        loop = asyncio.get_running_loop()
        _, socket = await loop.create_connection(lambda: Socket(self), "127.0.0.1", self.port)
        head = _HANDSHAKE.format(path=path, address=self.address, cookie=_cookie(token))
        socket.transport.write(head.encode())
        await socket.open
        return socket

    def _ask(
        self, socket: Socket, message: bytes, awaited: bytes, of: list[Socket]
    ) -> asyncio.Future[float]:
        """A future for the moment when each of some sockets has heard what is awaited."""
        self._awaited, self._missing = awaited, set(of)
        self._arrived = asyncio.get_running_loop().create_future()
        socket.send(message)
        return self._arrived

    async def _time(self, due: float, socket: Socket, message: bytes, awaited: bytes) -> None:
        # From when the move was due, so that a stalled generator cannot flatter the server.
        self.tally.latencies.append(await self._ask(socket, message, awaited, self.sockets) - due)
        self.tally.bytes_to_screens += sum(len(each.latest) for each in self.sockets)


class GameTable(BareTable):
    """Four people on Fireside, game after game."""

    def __init__(self, port: int, number: int, tally: Tally) -> None:
        super().__init__(port, number, tally)
        self._tokens = [secrets.token_urlsafe(32) for _ in range(SEATS)]

    async def gather(self) -> None:
        self.close()
        tokens = self._tokens
        table_id = await self.create(tokens[0], {"seats": [{}] * SEATS})
        for seat, token in enumerate(tokens):
            socket = await self._connect(f"/ws/{table_id}", token)
            socket.send(hello(token))
            self.sockets.append(socket)
            sit = {"type": "sit", "id": "sit", "name": f"Player {seat}"}
            await self._ask(socket, to_json(sit), b'{"type":"ok"', [socket])
        start = b'{"type":"start","id":"start"}'
        await self._ask(self.sockets[0], start, b'{"type":"state","step":0,"view":{', self.sockets)
        self._seat = 0

    async def move(self, due: float) -> None:
        update = from_json(self.sockets[self._seat].latest)
        if update["view"]["over"]:
            self.tally.games += 1
            return await self.gather()
        if update["view"]["to_act"] != self._seat:
            self._seat = update["view"]["to_act"]
            update = from_json(self.sockets[self._seat].latest)
        step, move = update["step"], random.choice(update["view"]["legal_moves"])
        play = to_json({"type": "play", "id": str(step), "step": step, "moves": [move]})
        awaited = b'{"type":"state","step":%d,' % (step + 1)
        await self._time(due, self.sockets[self._seat], play, awaited)


class PeerTable(BareTable):
    """Four people on boardgame.io, in Socket.IO's words. Their one game never ends."""

    async def gather(self) -> None:
        self._step = 0
        for seat in range(SEATS):
            socket = await self._connect("/socket.io/?EIO=4&transport=websocket")
            self.sockets.append(socket)
            await self._ask(socket, b"40/tally,", b"40/tally,", [socket])
            sync = _emit("sync", str(self.number), str(seat), None, SEATS)
            await self._ask(socket, sync, b'42/tally,["sync"', [socket])

    async def move(self, due: float) -> None:
        seat = self._step % SEATS
        move = {"type": "add", "args": [1], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": move}
        update = _emit("update", action, self._step, str(self.number), str(seat))
        self._step += 1
        await self._time(due, self.sockets[seat], update, b'42/tally,["update"')

    def heard(self, socket: Socket, message: bytes) -> None:
        # Socket.IO's ping.
        if message == b"2":
            socket.send(b"3")
        super().heard(socket, message)


def _cookie(token: str) -> str:
    """A browser has one from its first page. It has a token's form, so this one is made of that."""
    return f"Cookie: fireside={token[::-1]}\r\n" if token else ""


def _emit(*fields: object) -> bytes:
    return b"42/tally," + to_json(fields)
