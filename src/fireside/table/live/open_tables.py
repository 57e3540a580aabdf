"""The tables in memory: making them, opening them, and letting them go."""

import time
from contextlib import suppress

from fireside.table import tokens
from fireside.table.interfaces import Allowance, Peers, Services
from fireside.table.live import length
from fireside.table.live.autoplay import Autoplay
from fireside.table.live.best_scores import BestScores
from fireside.table.live.live_table import LiveTable
from fireside.table.model.openings import Opening
from fireside.table.model.stored import Conflict, Damaged
from fireside.table.model.table import Table, new_table
from fireside.table.rate import Rate
from fireside.table.refusals import Refused, no_such_table
from fireside.table.reviews import Reviews

_CODES_TO_TRY = 5
# Rules that allow more different moves than this take megabytes. The default ones allow under 700.
_LARGE_RULES = 3000


class OpenTables:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.live: dict[str, LiveTable] = {}
        self.peers: Peers | None = None
        self._store = services.store
        self._limits = limits = services.limits
        self.reactions = Rate(limits.reactions_per_minute, 60, "That is a lot of reactions!")
        self.chat = Rate(limits.chat_per_minute, 60, "That is a lot at once. Wait a moment.")
        self.best_scores = BestScores(services.thinker)
        self.reviews = Reviews(services.thinker)
        self._autoplay = Autoplay(services)

    async def close(self) -> None:
        await self._autoplay.close()
        await self.best_scores.close()

    async def create(
        self, opening: Opening, allowance: Allowance, table_id: str | None = None
    ) -> Table:
        """Save a new room's table.

        With a `table_id`, it is made only once, and asking again gives that same table.
        """
        allowance.spend("table")
        for _ in range(_CODES_TO_TRY):
            if table_id is not None and await self._store.versions([table_id]):
                return (await self.open(table_id, allowance)).table
            if opening.seating.started:
                versions = await allowance.run(new_table, *opening, table_id)
            else:
                versions = new_table(*opening, table_id)
            with suppress(Conflict):
                await self._store.save(versions)
                table = versions[-1]
                # Its maker is about to come to it.
                if not (self._store.shared or _is_large(table)):
                    self.live.setdefault(table.id, LiveTable(table, [], self.services, self))
                await self.wake(table, allowance)
                return table
        raise Refused("unavailable", "No join code was free. Try again.")

    async def open(self, table_id: str, allowance: Allowance) -> LiveTable:
        """A table, up to date unless the store is out of reach."""
        if live := self.live.get(table_id):
            live.last_used = time.monotonic()
            await live.refresh()
        if table_id not in self.live:
            await self._load(table_id, allowance)
        if table_id not in self.live:
            raise no_such_table()
        return self.live[table_id]

    async def open_latest(self, table_id: str, allowance: Allowance) -> LiveTable:
        """The table at which this one's room is now."""
        latest = None
        if tokens.is_table_id(table_id):
            # With the store out of reach, the table in memory is the best there is.
            with suppress(Refused):
                latest = await self._store.latest(table_id)
        return await self.open(latest or table_id, allowance)

    async def wake(self, table: Table, allowance: Allowance) -> None:
        """Start a new slow game's bots. If it cannot be opened now, it will be later."""
        if table.bots_due:
            with suppress(Refused):
                self._autoplay.consider(await self.open(table.id, allowance))

    def occupied(self) -> list[LiveTable]:
        return [live for live in self.live.values() if live.clients]

    def make_space_for(self, table: Table) -> None:
        """Only so many tables with very large rules stay in memory. Others are never refused."""
        if _is_large(table):
            large = [live for live in self.live.values() if _is_large(live.table)]
            if len(large) >= self._limits.large_tables:
                idle = next((live for live in large if not live.clients), None)
                if idle is None:
                    raise Refused("limit", "Too many tables with rules this large are open.")
                self.forget(idle)

    def forget(self, live: LiveTable) -> None:
        if self.live.get(live.table.id) is live:
            del self.live[live.table.id]

    def forget_idle(self) -> None:
        long_ago = time.monotonic() - self._limits.idle_seconds
        for live in list(self.live.values()):
            if not live.clients and live.last_used < long_ago:
                self.forget(live)

    async def catch_up(self) -> None:
        """Take in whatever was missed: a lost notification, or a write in doubt."""
        known = {live: live.table.version for live in self.occupied()}
        stored = await self._store.versions([live.table.id for live in known])
        for live, version in known.items():
            if stored.get(live.table.id) not in (version, live.table.version):
                await live.refresh(behind=True)

    def table_changed(self, live: LiveTable) -> None:
        self._autoplay.consider(live)

    def clients_changed(self, live: LiveTable) -> None:
        if self.peers is not None:
            self.peers.publish_presence(live.table.id, live.presence.here)

    async def _load(self, table_id: str, allowance: Allowance) -> None:
        try:
            stored = await self._store.load(table_id) if tokens.is_table_id(table_id) else None
            if stored is None:
                return
            table = await allowance.run(stored.replayed)
        except Damaged as fault:
            raise fault.reported(table_id) from None
        # Someone else may have opened it meanwhile.
        if table_id in self.live:
            return
        if table.damaged:
            Damaged("a move is lost").log(table_id)
        self.make_space_for(table)
        live = self.live[table_id] = LiveTable(table, stored.history, self.services, self)
        if self.peers is not None:
            # From here on it hears of changes, but some may have come while it was loading.
            await self.peers.read_presence(table_id)
            await live.refresh()
        if table.seating.stopped:
            with suppress(Refused):
                await live.change(None, lambda now: length.resumed(now, self._limits))
        self._autoplay.consider(live)


def _is_large(table: Table) -> bool:
    return table.game is not None and len(table.game.all_moves()) > _LARGE_RULES
