"""Sparing each test the page's hundred files, which took half of all the tests' time."""

import socket
import threading
from collections import defaultdict
from contextlib import suppress

from tests.server.running import Server


class CachedServer(Server):
    """Its `url` is a relay, which lets a browser keep the page's files without asking again."""

    def __enter__(self):
        self._door = socket.create_server(("127.0.0.1", 0))
        _in_background(self._admit)
        return super().__enter__()

    def __exit__(self, *_):
        self._door.close()
        super().__exit__()

    @property
    def url(self):
        return f"http://127.0.0.1:{self._door.getsockname()[1]}"

    def _admit(self):
        with suppress(OSError):
            while True:
                _in_background(self._relay, self._door.accept()[0])

    def _relay(self, browser):
        with (
            suppress(OSError),
            browser,
            socket.create_connection(("127.0.0.1", self.port)) as server,
        ):
            asking = _in_background(_carry, browser, server)
            _carry(server, browser)
            asking.join()


def _carry(source, sink):
    with suppress(OSError):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        while data := source.recv(1 << 16):
            if data.startswith(b"HTTP/1.1 200"):
                data = data.replace(b"cache-control: no-cache", b"cache-control: max-age=3600", 1)
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


def _in_background(work, *arguments):
    thread = threading.Thread(target=work, args=arguments, daemon=True)
    thread.start()
    return thread


class Devices:
    """Browser contexts, which are handed on from test to test for the sake of their caches."""

    def __init__(self, browser, scale=1):
        self._browser = browser
        self._scale = scale
        self._spare = defaultdict(list)
        self._lent = []

    def lend(self, url, has_touch, stored):
        """A context with only this in its `localStorage`."""
        spare = self._spare[url, has_touch]
        keeper = spare.pop() if spare else self._new_keeper(url, has_touch)
        keeper.evaluate(
            "stored => { localStorage.clear(); Object.assign(localStorage, stored) }", stored
        )
        self._lent.append((keeper, spare))
        return keeper.context

    def take_back(self):
        while self._lent:
            keeper, spare = self._lent.pop()
            # Playwright cannot give a context its true clock back.
            if keeper.evaluate("Date.name") != "Date":
                keeper.context.close()
                continue
            for page in keeper.context.pages[1:]:
                page.close()
            spare.append(keeper)

    def _new_keeper(self, url, has_touch):
        """An idle tab, through which the context's storage can be reached."""
        keeper = self._browser.new_context(
            base_url=url, has_touch=has_touch, device_scale_factor=self._scale
        ).new_page()
        keeper.goto("/static/art/icon.svg")
        return keeper
