"""What one socket has yet to read."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any


class SocketOutbox:
    """Messages on their way out. Adding one never waits, so a slow reader delays nobody else."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._unread = 0
        self._messages: deque[str] = deque()
        self._wake: asyncio.Future[None] | None = None
        self._closing = False
        self._pump: asyncio.Task[Any] | None = None

    def put(self, text: str) -> None:
        if self._closing:
            return
        if self._unread > self._limit:
            self._messages.clear()
            self._closing = True
            if self._pump is not None:
                self._pump.cancel()
            return
        self._messages.append(text)
        self._unread += len(text)
        self._rouse()

    def close(self) -> None:
        """Finish once everything so far has been sent."""
        self._closing = True
        self._rouse()

    async def pump(self, send: Callable[[dict[str, str]], Awaitable[None]]) -> None:
        """Send until closed. A reader that falls too far behind cancels this."""
        self._pump = asyncio.current_task()
        loop = asyncio.get_running_loop()
        while True:
            while self._messages:
                text = self._messages.popleft()
                self._unread -= len(text)
                await send({"type": "websocket.send", "text": text})
            if self._closing:
                return
            self._wake = loop.create_future()
            await self._wake

    def _rouse(self) -> None:
        if self._wake is not None and not self._wake.done():
            self._wake.set_result(None)
