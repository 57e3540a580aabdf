"""Reviews of finished games. Each is worked out once, whoever asks."""

import asyncio

from fireside.table.interfaces import Allowance, Asker, Thinker
from fireside.table.model import seats
from fireside.table.model.table import Table
from fireside.table.route_shapes import Review

_REMEMBERED = 1000


class Reviews:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        # By table and seat, oldest first.
        self._known: dict[tuple[str, int], asyncio.Task[Review]] = {}

    async def of(self, table: Table, seat: int, allowance: Allowance) -> Review:
        game = table.finished()
        seats.seat_at(table.seating, seat)
        known = self._known.get((table.id, seat))
        if known is None or (known.done() and (known.cancelled() or known.exception())):
            allowance.spend("review")
            thinking = self._thinker.review(Asker(allowance.address, table.id), game, seat)
            known = self._known[table.id, seat] = asyncio.create_task(thinking)
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
        return await asyncio.shield(known)
