"""What one socket has yet to read, written straight to its connection.

ASGI's own `send` is awaited, so each socket would need a task that woke for every message.
"""

from __future__ import annotations

import asyncio

from fireside.server.wire import WHOLE_TEXT, Wire


class Courier:
    """Writes out what has been put in any outbox, once in each turn of the event loop.

    A move's update and its `ok` then share a write, and a packet.
    """

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._due: list[SocketOutbox] = []

    def call_at(self, outbox: SocketOutbox) -> None:
        if not self._due:
            self._loop.call_soon(self._go_round)
        self._due.append(outbox)

    def _go_round(self) -> None:
        due, self._due = self._due, []
        for outbox in due:
            outbox.write()


class SocketOutbox:
    """Messages on their way out. Adding one never waits, so a slow reader delays nobody else."""

    def __init__(self, wire: Wire, courier: Courier, limit: int) -> None:
        self._wire = wire
        self._courier = courier
        self._limit = limit
        self._frames: list[bytes] = []
        self.closed = False

    def put(self, message: bytes) -> None:
        if self.closed:
            return
        if not self._frames:
            self._courier.call_at(self)
        self._frames += (text_header(len(message)), message)

    def close(self) -> None:
        """Send what has been put so far, and no more. Whoever awaits a message is woken."""
        self.write()
        self.closed = True
        self._wire.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})

    async def drain(self, seconds: float) -> None:
        """Give a slow reader so long to read the rest."""
        transport = self._wire.transport
        if self._wire.is_open() and transport.get_write_buffer_size():
            await asyncio.sleep(seconds)
        if transport.get_write_buffer_size():
            transport.abort()

    def write(self) -> None:
        frames, self._frames = self._frames, []
        transport = self._wire.transport
        if frames and self._wire.is_open():
            if transport.get_write_buffer_size() > self._limit:
                transport.abort()
            else:
                transport.write(b"".join(frames))


def text_header(size: int) -> bytes:
    """Of a server's frame, as in RFC 6455, section 5.2."""
    if size < 126:
        return (WHOLE_TEXT << 8 | size).to_bytes(2, "big")
    if size < 1 << 16:
        return (WHOLE_TEXT << 24 | 126 << 16 | size).to_bytes(4, "big")
    return bytes((WHOLE_TEXT, 127)) + size.to_bytes(8, "big")
