"""What the best bot scores in a daily deal. Each is worked out once, whoever asks."""

import asyncio

from fireside.table.interfaces import Allowance, Asker, Thinker
from fireside.table.model.seats import STEADY
from fireside.table.model.table import Table

_REMEMBERED = 1000


class BestScores:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._known: dict[str, asyncio.Task[int]] = {}

    async def at(self, deal: str, table: Table, allowance: Allowance) -> int:
        """The score that the bot reaches in the person's seat of this fresh table."""
        known = self._known.get(deal)
        if known is None or (known.done() and (known.cancelled() or known.exception())):
            allowance.spend("review")
            known = self._known[deal] = asyncio.create_task(
                self._play(Asker(allowance.address, deal), table)
            )
            if len(self._known) > _REMEMBERED:
                del self._known[next(iter(self._known))]
        return await asyncio.shield(known)

    async def close(self) -> None:
        for task in self._known.values():
            task.cancel()
        await asyncio.gather(*self._known.values(), return_exceptions=True)

    async def _play(self, asker: Asker, table: Table) -> int:
        """Play the deal out, one job for each gesture so that live tables' bots need not wait."""
        game, levels = table.in_play().copy(), [seat.bot for seat in table.seating.seats]
        while (seat := game.to_act) is not None:
            level = levels[seat] or STEADY["hard"]
            for move in await self._thinker.gesture(asker, game, level, table.setup.bot_seed):
                game.play(move)
        return game.scores()[levels.index(None)]
