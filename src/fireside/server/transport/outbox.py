"""The messages that one socket has yet to be sent."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

import orjson
from starlette.websockets import WebSocket, WebSocketDisconnect


class SocketOutbox:
    """A bounded queue. Adding to it never waits, so a slow reader delays nobody else."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._size = 0
        # `None` comes after the last message.
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()
        self.closed = asyncio.Event()

    def put(self, message: Mapping[str, object]) -> None:
        """A reader that is too far behind is cut off. Its page reconnects, and starts afresh."""
        if self._size > self._limit:
            self.close()
        if not self.closed.is_set():
            text = orjson.dumps(message).decode()
            self._size += len(text)
            self._queue.put_nowait(text)

    def close(self) -> None:
        if not self.closed.is_set():
            self.closed.set()
            self._queue.put_nowait(None)

    async def send_to(self, socket: WebSocket) -> None:
        """Until it is closed and empty, or the other end has gone."""
        # uvicorn raises the second for a socket that it has itself begun to close.
        with suppress(WebSocketDisconnect, RuntimeError):
            while (message := await self._queue.get()) is not None:
                await socket.send_text(message)
                self._size -= len(message)
            await socket.close()
        self.close()
