"""What one socket has yet to read, written straight to its connection.

ASGI's own `send` is awaited, so each socket would need a task that woke for every message.
"""

import asyncio

from fireside.server.wire import Wire, text_frame


class SocketOutbox:
    """Messages on their way out. Adding one never waits, so a slow reader delays nobody else."""

    def __init__(self, wire: Wire, limit: int) -> None:
        self._wire = wire
        self._limit = limit
        self._frames: list[bytes] = []
        self.closed = False

    def put(self, text: str) -> None:
        if self.closed:
            return
        # A move's update and its `ok` then share a write, and a packet.
        if not self._frames:
            self._wire.loop.call_soon(self._write)
        self._frames.append(text_frame(text))

    def close(self) -> None:
        """Send what has been put so far, and no more. Whoever awaits a message is woken."""
        self._write()
        self.closed = True
        self._wire.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})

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
