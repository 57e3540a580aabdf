"""What Windows does differently, acted out."""

import asyncio
import errno
import select
import socket
import sys
from contextlib import ExitStack

import pytest

from fireside.core.errors import InputError
from fireside.server import listening
from fireside.server.addresses import listen
from fireside.server.config import Config


@pytest.mark.parametrize("number", [errno.EACCES, 10013])
def test_reserved_ports_are_passed_over_unless_one_was_asked_for(monkeypatch, number):
    create = socket.create_server
    tried = []

    def reserving(address, **options):
        tried.append(address[1])
        if address[1] < 8200:
            raise OSError(number, "forbidden by its access permissions")
        return create(("127.0.0.1", 0), **options)

    monkeypatch.setattr(socket, "create_server", reserving)
    with listen("127.0.0.1", None):
        assert tried[-1] == 8200
    with pytest.raises(InputError, match=r"port 8080: .*reserved.*--port"):
        listen("127.0.0.1", 8080)


def test_on_windows_the_listener_outlasts_resets_and_more_sockets_than_select_takes(
    monkeypatch, caplog
):
    accept = socket.socket.accept
    faults = [OSError(errno.ECONNRESET, "reset"), OSError(errno.ENOTCONN, "not connected")]

    def resetting(listener):
        if faults:
            raise faults.pop()
        return accept(listener)

    def small_select(readers, *others):
        assert len(readers) <= 3
        return select.select(readers, *others)

    async def greet(_, writer):
        writer.write(b"Hello")
        open_writers.callback(writer.close)

    async def greetings():
        heard = []
        listener = listen("127.0.0.1", 0)
        async with await asyncio.start_server(greet, sock=listener):
            with open_writers:
                for _ in range(8):
                    reader, writer = await asyncio.open_connection(*listener.getsockname())
                    open_writers.callback(writer.close)
                    heard.append(await reader.readexactly(5))
        return heard

    open_writers = ExitStack()
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        factory = listening.options_for(None, Config()).get_loop_factory()
    monkeypatch.setattr(listening, "_SOCKETS_AT_ONCE", 3)
    monkeypatch.setattr("selectors.SelectSelector._select", staticmethod(small_select))
    monkeypatch.setattr(socket.socket, "accept", resetting)
    with asyncio.Runner(loop_factory=factory) as runner:
        assert isinstance(runner.get_loop(), asyncio.SelectorEventLoop)
        assert runner.run(greetings()) == [b"Hello"] * 8
    assert faults == [] and caplog.text == ""
