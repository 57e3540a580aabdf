"""One WebSocket's connection: uvicorn's protocol, with a short way in for plain text.

Through ASGI and the library's parser, a message costs more than the move that it carries.
"""

from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import apply_mask  # type: ignore[attr-defined]
from websockets.http11 import Request
from websockets.protocol import OPEN

EXTENSION = "fireside.wire"
WHOLE_TEXT = 0x81
_FINAL = 0x80
_MASKED = 0x80


class Wire(WebSocketsSansIOProtocol):
    """The app finds it among its scope's extensions."""

    # Once the library has been given part of a message, only it knows where the next starts.
    _between_messages = True

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        scope: dict[str, Any] = getattr(self, "scope", {})
        scope.setdefault("extensions", {})[EXTENSION] = self

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated and self._between_messages:
            start, end = _payload_at(data, 0)
            # With messages waiting, uvicorn must see this one, to stop reading for a while.
            idle = self.queue.empty() and self.conn.state is OPEN
            if idle and data[0] == WHOLE_TEXT and end == len(data) <= self.config.ws_max_size:
                try:
                    text = apply_mask(data[start:], data[start - 4 : start]).decode()
                except UnicodeDecodeError:
                    pass  # The library refuses it.
                else:
                    self.queue.put_nowait({"type": "websocket.receive", "text": text})
                    return
            while end < len(data):
                _, end = _payload_at(data, end)
            self._between_messages = end == len(data)
        super().data_received(data)

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        # Closing waits for all to be read, and until then the player would count as present.
        self.transport.abort()

    def is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()


def _payload_at(data: bytes, at: int) -> tuple[int, int]:
    """Where a client's frame has its payload. An unusual one is said to end past the data."""
    size = data[at + 1] - _MASKED if at + 1 < len(data) and data[at] & _FINAL else -1
    if 0 <= size < 126:
        return at + 6, at + 6 + size
    if size == 126:
        return at + 8, at + 8 + int.from_bytes(data[at + 2 : at + 4])
    return at, len(data) + 1
