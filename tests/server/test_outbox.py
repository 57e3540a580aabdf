"""The frames that an outbox writes for itself."""

import pytest
from websockets.frames import Frame, Opcode

from fireside.server.outbox import _header


@pytest.mark.parametrize("size", [0, 125, 126, 65_535, 65_536, 200_000])
def test_a_frame_is_what_the_library_would_send(size):
    payload = b"x" * size
    assert _header(size) + payload == Frame(Opcode.TEXT, payload).serialize(mask=False)
