"""What waits to be sent to a socket, even one whose other end has stopped reading."""

import asyncio
import json

from fireside.server.transport.outbox import SocketOutbox
from tests.table.rooms import in_a_loop


class Reader:
    def __init__(self):
        self.heard, self.reading = [], asyncio.Event()

    async def send_text(self, text):
        await self.reading.wait()
        self.heard.append(json.loads(text)["said"])

    async def close(self):
        self.heard.append("closed")


@in_a_loop
async def test_a_reader_that_keeps_up_can_be_sent_any_amount_and_then_a_goodbye():
    outbox, reader = SocketOutbox(limit=10), Reader()
    reader.reading.set()
    sending = asyncio.create_task(outbox.send_to(reader))
    for _ in range(5):
        outbox.put({"said": "x" * 20})
        await asyncio.sleep(0)
    outbox.close()
    outbox.put({"said": "too late"})
    await sending
    assert reader.heard == [*["x" * 20] * 5, "closed"]


@in_a_loop
async def test_a_reader_that_falls_behind_is_cut_off_with_no_gap_in_what_it_gets():
    outbox, reader = SocketOutbox(limit=2 * len('{"said":"0"}')), Reader()
    sending = asyncio.create_task(outbox.send_to(reader))
    for number in range(9):
        outbox.put({"said": str(number)})
    assert outbox.closed.is_set()
    reader.reading.set()
    await sending
    assert reader.heard == ["0", "1", "2", "closed"]
