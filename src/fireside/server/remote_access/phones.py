"""Letting in the local network, and following this computer's address on it."""

import asyncio
from collections.abc import Callable
from functools import partial

from fireside.core.errors import InputError, quoted
from fireside.core.i18n import tr, tr_noop
from fireside.server.addresses import Addresses, listen
from fireside.server.listening import Entrance
from fireside.server.networks import Network, find_networks
from fireside.server.remote_access.entrances import Entrances
from fireside.server.remote_access.shapes import PhonesStatus


class Phones:
    """Listens on the local network's address, and on any that earlier invitations carried.

    It has nothing to do if a flag has already opened every address.
    """

    def __init__(
        self, addresses: Addresses, entrances: Entrances, changed: Callable[[], None]
    ) -> None:
        self._addresses = addresses
        self._entrances = entrances
        self._changed = changed
        self._fixed = self._on = not addresses.loopback_only
        self._networks: list[Network] = []
        self._chosen: str | None = None
        # An address to use while there is no real network, and to drop once there is one.
        self._makeshift: str | None = None
        self._address: str | None = None
        # It is worded when it is read, in its reader's language.
        self._problem: Callable[[], str] | None = None
        self._open: dict[str, Entrance] = {}

    def status(self) -> PhonesStatus:
        return PhonesStatus(
            on=self._on,
            fixed=self._fixed,
            address=self._address,
            networks=self._networks,
            problem=None if self._problem is None else self._problem(),
        )

    async def let_in(self, address: str | None) -> None:
        if self._is_pinned():
            # Translators: {option} is --host.
            pinned = tr(
                "Fireside was started with {option}, which settles its address.", option="--host"
            )
            raise InputError(pinned)
        networks = await asyncio.to_thread(find_networks)
        if address is not None and address not in [each["address"] for each in networks]:
            raise InputError(
                tr("{address} is not an address of this computer now.", address=quoted(address))
            )
        # Either may be the room's network after all, as under Hyper-V. A VPN leads somewhere else.
        possible = (each["address"] for each in networks if each["doubt"] in ("wsl", "virtual"))
        self._on, self._chosen, self._makeshift = True, address, next(possible, None)
        await self._settle(networks)

    async def shut_out(self) -> None:
        if self._fixed:
            # Translators: A flag is an option on the command line.
            raise InputError(tr("A flag has let phones in, so start Fireside again without it."))
        self._on = False
        await self._settle([])

    async def look_again(self) -> None:
        if self._on and not self._is_pinned():
            await self._settle(await asyncio.to_thread(find_networks))

    def _is_pinned(self) -> bool:
        return self._fixed and not self._addresses.everywhere

    async def _settle(self, networks: list[Network]) -> None:
        self._networks, self._problem = networks, None
        present = [each["address"] for each in networks]
        for gone in self._open.keys() - present:
            self._open.pop(gone).close()
        # When the Wi-Fi drops, a VPN must not be opened in its place unasked.
        usable = [each["address"] for each in networks if self._fixed or not each["doubt"]]
        wishes = (self._chosen, *usable, self._makeshift)
        address = next((each for each in wishes if each in present), None)
        if address is None and self._on:
            self._problem = lambda: tr(
                "This computer is not on a local network. Connect it to the Wi-Fi."
            )
        if address is not None and not self._fixed and address not in self._open:
            try:
                listener = listen(address, self._addresses.port)
            except InputError as fault:
                # Translators: {cause} is the operating system's error, in English.
                problem = tr_noop("Phones cannot join at {address}: {cause}.")
                address, self._problem = None, partial(tr, problem, address=address, cause=fault)
            else:
                self._open[address] = await self._entrances.open(listener)
        self._address = address
        url = None if address is None else self._addresses.url_at(address)
        if url != self._addresses.network:
            self._addresses.network = url
            self._changed()
