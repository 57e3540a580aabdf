"""However a client's bytes are cut up, the short way in hears what the library's parser would."""

import asyncio
from unittest.mock import Mock

from hypothesis import given, settings
from hypothesis import strategies as st
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.frames import Frame, Opcode

from fireside.server.config import Config, Limits
from fireside.server.listening import options_for
from fireside.server.wire import Wire
from tests.server.test_outbox import HANDSHAKE


def sent(opcode, data, fin=True, mask=True):
    return Frame(opcode, data, fin).serialize(mask=mask)


FRAMES = [
    *(sent(Opcode.TEXT, b"x" * size) for size in (0, 1, 125, 126, 300, 301)),
    sent(Opcode.TEXT, "Zoë".encode()),
    sent(Opcode.TEXT, b"\xff"),
    sent(Opcode.TEXT, b"unmasked", mask=False),
    sent(Opcode.TEXT, b"first ", fin=False),
    sent(Opcode.CONT, b"last"),
    sent(Opcode.TEXT, b"", fin=False),
    # Compressed, which was never agreed on.
    b"\xc1" + sent(Opcode.TEXT, b"x")[1:],
    # Its length in eight bytes, and a length that no limit allows.
    b"\x81\xff" + (1).to_bytes(8) + b"\0\0\0\0x",
    b"\x81\xff" + (1 << 40).to_bytes(8),
    sent(Opcode.PING, b"ping"),
    sent(Opcode.CLOSE, b""),
    # Its payload is itself a frame, and a read may begin there.
    b"\x82\x88\0\0\0\0" + sent(Opcode.TEXT, b"in"),
]


async def accepted(protocol):
    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await asyncio.Future()

    options = options_for(app, Config(limits=Limits(message_bytes=300)))
    transport = Mock(get_extra_info=lambda *_: None)
    transport.is_closing = lambda: transport.close.called
    wire = protocol(options, ServerState(), {})
    wire.connection_made(transport)
    wire.data_received(HANDSHAKE)
    await asyncio.sleep(0)
    return wire, transport


async def heard_by(protocol, reads):
    (wire, transport), heard = await accepted(protocol), []
    for data in reads:
        if not transport.is_closing():
            wire.data_received(data)
        while not wire.queue.empty():
            heard.append(await wire.receive())
    return heard, transport.write.call_args_list[1:]


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.sampled_from(FRAMES), st.sampled_from([None, None, 0, 1, 3, 6]))))
def test_a_wire_hears_and_answers_as_the_library_does(frames):
    reads = [b""]
    for frame, cut in frames:
        # No cut gives a frame its own read, and a cut at 0 joins it to the next.
        reads[-1] += frame[: cut or None]
        reads += [] if cut == 0 else [frame[cut:], b""] if cut else [b""]
    reads = list(filter(None, reads))
    ours, theirs = (asyncio.run(heard_by(each, reads)) for each in (Wire, WebSocketsSansIOProtocol))
    assert ours == theirs


def test_a_client_that_sends_faster_than_it_is_answered_is_made_to_wait():
    async def flood():
        wire, transport = await accepted(Wire)
        for paused in (False, True):
            wire.data_received(sent(Opcode.TEXT, b"x"))
            assert transport.pause_reading.called == paused
        for resumed in (False, True):
            await wire.receive()
            assert transport.resume_reading.called == resumed

    asyncio.run(flood())
