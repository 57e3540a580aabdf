"""What is written to a socket, even one whose other end has stopped reading."""

import asyncio
import socket

import pytest
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from fireside.server.config import Config
from fireside.server.listening import options_for
from fireside.server.outbox import Courier, SocketOutbox, text_header
from fireside.server.wire import Wire

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)
CLOSE = b"\x88\x80\0\0\0\0"


@pytest.mark.parametrize("ending", ["keepalive_timeout", "shutdown", "goodbye"])
def test_closing_does_not_wait_for_what_will_never_be_read(ending):
    async def app(scope, receive, send):
        wire = next(iter(state.connections))
        outbox = SocketOutbox(wire, Courier(), limit=1_000_000)
        await receive()
        await send({"type": "websocket.accept"})
        outbox.put(b"x" * 900_000)
        await asyncio.sleep(0)
        assert wire.transport.get_write_buffer_size()
        if ending == "goodbye":
            theirs.sendall(CLOSE)
        else:
            getattr(wire, ending)()
        heard.append((await receive())["type"])
        outbox.close()
        await outbox.drain(3600)

    async def serve(ours):
        wire = Wire(options, state, {})
        await asyncio.get_running_loop().connect_accepted_socket(lambda: wire, ours)
        async with asyncio.timeout(10):
            while state.connections or state.tasks:
                await asyncio.sleep(0.01)

    options, state, heard = options_for(app, Config()), ServerState(), []
    ours, theirs = socket.socketpair()
    with ours, theirs, asyncio.Runner(loop_factory=options.get_loop_factory()) as runner:
        theirs.sendall(HANDSHAKE)
        runner.run(serve(ours))
    assert heard == ["websocket.disconnect"]


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536])
def test_a_text_is_framed_as_the_library_would(size):
    assert text_header(size) + b"x" * size == Frame(Opcode.TEXT, b"x" * size).serialize(mask=False)
