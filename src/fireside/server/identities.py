"""Finding out whose a device is, and keeping that true for the sockets that it has open."""

from contextlib import suppress

from fireside.profiles.caller import Caller
from fireside.server.addresses import Addresses
from fireside.server.rates import Rates
from fireside.server.storage import peers, profiles
from fireside.server.storage.profiles import Browser
from fireside.server.storage.store import CHUNK, SqlStore
from fireside.table import tokens
from fireside.table.live.open_rooms import OpenRooms
from fireside.table.model.stored import Conflict
from fireside.table.refusals import Refused


class Identities:
    def __init__(
        self, store: SqlStore, rooms: OpenRooms, rates: Rates, addresses: Addresses
    ) -> None:
        self._store = store
        self._rooms = rooms
        self._rates = rates
        self._addresses = addresses

    async def identify(self, browser: Browser, owner_key: str, address: str) -> Caller:
        caller, news = await self._store.run(profiles.recognise, browser)
        if news:
            # A full disk or a busy network must not stop a game. The next request tries again.
            with suppress(Conflict, Refused):
                self._rates.devices.spend(address)
                caller = await self._store.write(profiles.register, browser)
                await self.recheck(caller)
        return caller._replace(owner=await self._is_owner(owner_key))

    async def recheck(self, changed: Caller | None = None) -> None:
        """After a key is used or a device signed out, an open socket may be someone else's."""
        clients = [
            (live, client)
            for live in self._rooms.occupied()
            for client in live.audience.clients
            if client.caller.token and (changed is None or changed.is_among(client.caller.holders))
        ]
        for start in range(0, len(clients), CHUNK):
            chunk = clients[start : start + CHUNK]
            now = await self._store.run(profiles.callers_of, {e.caller.token for _, e in chunk})
            for live, client in chunk:
                caller = now[client.caller.token]._replace(owner=client.caller.owner)
                if caller != client.caller:
                    client.caller = caller
                    live.audience.describe_again()
                    await live.recognise(caller)

    async def changed_hands(self, caller: Caller) -> None:
        """As `recheck`, on every process."""
        await self.recheck(caller)
        if self._store.shared:
            # They would find out by their next `sync` anyway.
            with suppress(Refused):
                await self._store.run(peers.announce_devices, self._store.process)

    async def sync(self) -> None:
        """Keep in step with the other processes on the same database."""
        key, limits = tokens.digest(self._addresses.owner_key), self._rooms.services.limits
        await self._store.run(peers.share_owner_key, key, limits.sync_seconds)
        await self.recheck()

    async def _is_owner(self, key: str) -> bool:
        if self._addresses.is_owner_key(key):
            return True
        shared = self._store.shared and bool(key) and key.isascii()
        return shared and await self._store.run(peers.is_owner_key, tokens.digest(key))
