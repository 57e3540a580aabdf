"""What one socket has yet to read, written straight to its connection.

ASGI's own `send` is awaited, so each socket would need a task that woke for every message.
"""

import asyncio
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

EXTENSION = "fireside.wire"
_WHOLE_TEXT = 0x81


class Wire(WebSocketsSansIOProtocol):
    """uvicorn's protocol, which the app then finds among its scope's extensions."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        scope: dict[str, Any] = getattr(self, "scope", {})
        scope.setdefault("extensions", {})[EXTENSION] = self

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing waits for all to be read, and until then the player would count as present.
        self.transport.abort()

    def is_open(self) -> bool:
        return self.conn.state is State.OPEN and not self.transport.is_closing()


class SocketOutbox:
    """Messages on their way out. Adding one never waits, so a slow reader delays nobody else."""

    def __init__(self, wire: Wire, limit: int) -> None:
        self._wire = wire
        self._limit = limit
        self._frames: list[bytes] = []
        self.closed: asyncio.Future[None] = wire.loop.create_future()

    def put(self, text: str) -> None:
        if self.closed.done():
            return
        # A move's update and its `ok` then share a write, and a packet.
        if not self._frames:
            self._wire.loop.call_soon(self._write)
        payload = text.encode()
        self._frames += (_header(len(payload)), payload)

    def close(self) -> None:
        """Send what has been put so far, and no more."""
        self._write()
        if not self.closed.done():
            self.closed.set_result(None)

    async def drain(self, seconds: float) -> None:
        """Give a slow reader so long to read the rest."""
        transport = self._wire.transport
        if self._wire.is_open() and transport.get_write_buffer_size():
            await asyncio.sleep(seconds)
        if transport.get_write_buffer_size():
            transport.abort()

    def _write(self) -> None:
        frames, self._frames, transport = self._frames, [], self._wire.transport
        if frames and self._wire.is_open():
            if transport.get_write_buffer_size() > self._limit:
                transport.abort()
            else:
                transport.write(b"".join(frames))


def _header(size: int) -> bytes:
    """Of an unmasked frame, as in RFC 6455, section 5.2."""
    if size < 126:
        return bytes((_WHOLE_TEXT, size))
    code, width = (126, 2) if size < 1 << 16 else (127, 8)
    return bytes((_WHOLE_TEXT, code)) + size.to_bytes(width)
