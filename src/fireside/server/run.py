"""Starting the server, and stopping it gracefully."""

import gc
import logging
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from fireside.server.addresses import Addresses, listen
from fireside.server.app import make_app
from fireside.server.backend import Backend
from fireside.server.config import DEFAULT_PORT, Config
from fireside.server.storage.database import describe, open_database
from fireside.server.storage.store import SqlStore

# A phone that has gone to sleep is noticed within twice this.
_PING_SECONDS = 15
_SHUTDOWN_SECONDS = 5


def serve(config: Config, open_browser: bool) -> None:
    """Serve until Ctrl-C or SIGTERM."""
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s", level=logging.WARNING)
    with listen(config.host, config.port) as listener:
        addresses = Addresses(config, listener)
        engine = open_database(config.db)
        app = make_app(lambda: Backend(config, SqlStore(engine), addresses))

        def ready() -> None:
            moved = config.port is None and listener.getsockname()[1] != DEFAULT_PORT
            print(_welcome(addresses, describe(engine.url), moved), flush=True)
            if open_browser and _has_screen():
                threading.Thread(target=webbrowser.open, args=[addresses.own], daemon=True).start()

        run_app(app, listener, config, ready)


def run_app(
    app: ASGIApp, listener: socket.socket, config: Config, ready: Callable[[], None]
) -> None:
    options = uvicorn.Config(
        app,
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
    )
    _allow_many_sockets()
    # Having stopped gracefully, uvicorn raises the signal again. That was a clean exit.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: None)
    _Server(options, ready).run([listener])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._ready = ready

    async def startup(self, *args: Any, **kwargs: Any) -> None:
        await super().startup(*args, **kwargs)
        # What is loaded by now stays for good, so the collector need not keep looking at it.
        gc.freeze()
        # With thousands of sockets a full collection stalls every table, so make them rare.
        gc.set_threshold(20_000, 10, 20)
        if self.started:
            self._ready()


def _welcome(addresses: Addresses, database: str, moved: bool) -> str:
    lines = [f"Fireside is ready at {addresses.own}"]
    if moved:
        lines.append(f"Port {DEFAULT_PORT} was busy, so this is the next free one.")
    if shared := addresses.public or addresses.network:
        lines.append(f"Friends can join at {shared}")
    else:
        lines.append("Only this computer can join. For phones on your Wi-Fi, start with --lan.")
    return "\n".join([*lines, f"Games are kept in {database}. Ctrl-C stops the server."])


def _has_screen() -> bool:
    """Without one, Python would start a text browser on top of the server's terminal."""
    desktops = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME")
    return sys.platform in ("darwin", "win32") or any(map(os.environ.get, desktops))


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
