"""Who can reach the server: what its owner asks for, and telling everyone what came of it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from fireside.core.i18n import speaking, tr_noop
from fireside.server.addresses import Addresses
from fireside.server.remote_access.entrances import Entrances
from fireside.server.remote_access.phones import Phones
from fireside.server.remote_access.shapes import AccessStatus, AccessWanted
from fireside.server.remote_access.tunnel import Tunnel

_LOOK_EVERY_SECONDS = 2
_TUNNEL_NEWS = {
    "off": "The tunnel is closed.",
    "open": "Friends anywhere can join at {url}",
    "lost": "The tunnel has lost its connection, and is trying again.",
}


class RemoteAccess:
    """`changed` is called when invitations may need a new address, with any warning for players."""

    def __init__(
        self, addresses: Addresses, entrances: Entrances, changed: Callable[[str | None], None]
    ) -> None:
        self._addresses = addresses
        self._entrances = entrances
        self._changed = changed
        self._phones = Phones(addresses, entrances, self._network_changed)
        self.tunnel = Tunnel(addresses, entrances, self._tunnel_changed)
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def running(self, share: bool) -> AsyncIterator[None]:
        watching = asyncio.create_task(self._watch_networks())
        try:
            if share:
                await self.tunnel.start()
            yield
        finally:
            watching.cancel()
            await asyncio.wait([watching])
            await self._entrances.close()
            await self.tunnel.stop()

    async def change(self, wanted: AccessWanted) -> AccessStatus:
        async with self._lock:
            if wanted.phones is False:
                await self._phones.shut_out()
            elif wanted.phones or wanted.address is not None:
                await self._phones.let_in(wanted.address)
            if wanted.internet is not None:
                await (self.tunnel.start() if wanted.internet else self.tunnel.stop())
            return AccessStatus(phones=self._phones.status(), internet=self.tunnel.status())

    async def _watch_networks(self) -> None:
        while self._addresses.public is None:
            async with self._lock:
                # Adapters that are just changing may fail to be listed.
                with suppress(OSError):
                    await self._phones.look_again()
            await asyncio.sleep(_LOOK_EVERY_SECONDS)

    def _network_changed(self) -> None:
        url = self._addresses.network
        self._changed(None)
        _say(f"Phones can join at {url}" if url else "Phones can no longer join.")

    def _tunnel_changed(self) -> None:
        tunnel = self.tunnel
        broken = tunnel.state == "lost" or tunnel.problem is not None
        self._changed(
            tr_noop("Friends cannot join over the internet just now.") if broken else None
        )
        if tunnel.state != "starting":
            # The console is English, whoever's request brought this about.
            with speaking(None):
                _say(
                    tunnel.status()["problem"] or _TUNNEL_NEWS[tunnel.state].format(url=tunnel.url)
                )


def _say(news: str) -> None:
    # The terminal may have gone, or lack a letter, and the games must go on.
    with suppress(OSError, UnicodeError):
        print(news, flush=True)
