"""A quick tunnel's life: starting, open, lost and found again, and ended."""

import asyncio
from collections.abc import Callable
from functools import partial

from fireside.core.i18n import tr, tr_noop
from fireside.server.addresses import Addresses, listen
from fireside.server.remote_access import cloudflared
from fireside.server.remote_access.cloudflared import Cloudflared
from fireside.server.remote_access.entrances import Entrances
from fireside.server.remote_access.shapes import InternetStatus, TunnelState

_START_SECONDS = 60


class Tunnel:
    def __init__(
        self, addresses: Addresses, entrances: Entrances, changed: Callable[[], None]
    ) -> None:
        self.state: TunnelState = "off"
        # Why it is off, unless that was the owner's wish. It is worded when it is read.
        self.problem: Callable[[], str] | None = None
        # Its address, from when cloudflared prints it. Invitations carry it only while it is open.
        self.url: str | None = None
        self._addresses = addresses
        self._entrances = entrances
        self._changed = changed
        self._running: asyncio.Task[None] | None = None
        self._program: Cloudflared | None = None

    def status(self) -> InternetStatus:
        return InternetStatus(
            state=self.state, problem=None if self.problem is None else self.problem()
        )

    async def start(self) -> None:
        if self.state != "off":
            return
        path = cloudflared.find_cloudflared()
        listener = listen("127.0.0.1", 0)
        port = listener.getsockname()[1]
        entrance = await self._entrances.open_for_tunnel(listener)
        try:
            self._program = Cloudflared(path, port)
        except OSError as fault:
            entrance.close()
            # Translators: cloudflared is a program. {cause} is the operating system's error.
            problem = tr_noop("cloudflared could not be run: {cause}.")
            return self._become("off", partial(tr, problem, cause=fault.strerror))
        self._become("starting")
        self._running = asyncio.create_task(self._run(self._program))
        self._running.add_done_callback(lambda _: entrance.close())

    async def stop(self) -> None:
        if self._running is not None and self._program is not None:
            self._running.cancel()
            await asyncio.wait([self._running])
            await self._program.end()
        self._become("off")

    async def _run(self, program: Cloudflared) -> None:
        problem = await self._follow(program)
        await program.end()
        self._become("off", problem)

    async def _follow(self, program: Cloudflared) -> Callable[[], str]:
        """Follow cloudflared's output until the tunnel has ended for good, and return why."""
        said = ""
        try:
            async with asyncio.timeout(_START_SECONDS) as patience:
                while (line := await program.lines.get()) is not None:
                    if complaint := cloudflared.complaint_in(line):
                        said = complaint
                    if self.url is None:
                        self.url = found[0] if (found := cloudflared.ADDRESS.search(line)) else None
                    elif cloudflared.CONNECTED.search(line):
                        patience.reschedule(None)
                        said = ""
                        self._become("open")
                    elif self.state != "starting" and cloudflared.FORGOTTEN.search(line):
                        return lambda: tr(
                            "Cloudflare has ended the tunnel. A new one gets a new address."
                        )
                    elif self.state == "open" and cloudflared.DISCONNECTED.search(line):
                        self._become("lost")
        except TimeoutError:
            pass
        if self.state == "starting":
            why = tr_noop("The tunnel did not open. Is this computer online?")
        else:
            why = tr_noop("The tunnel has stopped. A new one gets a new address.")
        return partial(_with_complaint, why, said)

    def _become(self, state: TunnelState, problem: Callable[[], str] | None = None) -> None:
        if (state, problem) != (self.state, self.problem):
            self.state, self.problem = state, problem
            if state == "off":
                self.url = None
            self._addresses.tunnel = self.url if state == "open" else None
            self._changed()


def _with_complaint(why: str, complaint: str) -> str:
    if not complaint:
        return tr(why)
    # Translators: cloudflared is a program, and {error} is a line of its output, in English.
    said = tr("cloudflared said: {error}", error=complaint)
    return f"{tr(why)} {said}"
