"""How uvicorn serves a listening socket."""

import asyncio
import selectors
import socket
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from fireside.server.config import Config

# A phone that has gone to sleep is noticed within twice this.
_PING_SECONDS = 15
_SHUTDOWN_SECONDS = 5
# On Windows, select() raises an error if it is given more than 512.
_SOCKETS_AT_ONCE = 500
_NAP_SECONDS = 0.005


def options_for(app: ASGIApp, config: Config, **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        loop=f"{__name__}:windows_loop" if sys.platform == "win32" else "auto",
        ws="websockets-sansio",
        ws_max_size=config.limits.message_bytes,
        ws_ping_interval=_PING_SECONDS,
        ws_ping_timeout=_PING_SECONDS,
        # Compression costs 100 kB or more a socket, and a message's size could leak its content.
        ws_per_message_deflate=False,
        forwarded_allow_ips=config.trusted_proxies,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        # Addresses hold table ids and join codes, so none is logged.
        access_log=False,
        log_config=None,
        log_level="warning",
        server_header=False,
        **more,
    )


class Server(uvicorn.Server):
    """One that says when it is ready."""

    def __init__(self, options: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(options)
        self._ready = ready

    async def startup(self, *args: Any, **kwargs: Any) -> None:
        await super().startup(*args, **kwargs)
        if self.started:
            self._ready()


class Entrance(Server):
    """A further way in to an app that is already running."""

    def __init__(self, app: ASGIApp, config: Config, listener: socket.socket) -> None:
        self.opened = asyncio.Event()
        options = options_for(app, config, lifespan="off", interface="asgi3")
        super().__init__(options, self.opened.set)
        self.serving = asyncio.create_task(self.serve([listener]))

    def close(self) -> None:
        """Its port is free at once, and `serving` ends when its connections have."""
        self.should_exit = True
        for server in self.servers if self.started else []:
            server.close()

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Ctrl-C is for the main server."""
        yield


def windows_loop() -> asyncio.AbstractEventLoop:
    """A selector loop. The default, Proactor, stops listening if a connection resets in accept."""
    return asyncio.SelectorEventLoop(_BatchSelector())


class _BatchSelector(selectors.SelectSelector):
    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        if len(self.get_map()) <= _SOCKETS_AT_ONCE:
            return super().select(timeout)
        keys, ready = list(self.get_map().values()), []
        for start in range(0, len(keys), _SOCKETS_AT_ONCE):
            with selectors.SelectSelector() as batch:
                for key in keys[start : start + _SOCKETS_AT_ONCE]:
                    batch.register(key.fileobj, key.events, key.data)
                ready += batch.select(0)
        if not ready:
            time.sleep(_NAP_SECONDS if timeout is None else min(timeout, _NAP_SECONDS))
        return ready
