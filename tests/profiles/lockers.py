"""A locker in memory, for tests of what is kept in one."""

import asyncio

from fireside.profiles.belongings import highest
from fireside.profiles.caller import Caller, lone_device
from fireside.profiles.record import Record, stored_record

ANA, HER_PHONE = lone_device("ana"), lone_device("phone")
JOINED = Caller("ana", frozenset({"ana", "phone"}), "ana")


class MemoryLocker:
    def __init__(self):
        self.rows = {}

    async def belongings(self, holders, kind, key=None):
        found = highest(
            each
            for each in self.rows.values()
            if each.holder in holders and each.kind == kind and key in (None, each.key)
        )
        # As with a database, something else may be stored before the answer is acted on.
        await asyncio.sleep(0)
        return found

    async def keep(self, belongings):
        kept = 0
        for each in belongings:
            before = self.rows.get(each[:3])
            if before is None or before.revision < each.revision:
                self.rows[each[:3]] = each
                kept += 1
        return kept


def record_with(*batches, caller=JOINED):
    async def run():
        locker = MemoryLocker()
        for batch in batches:
            await locker.keep(batch)
        return Record.of(await stored_record(locker, caller))

    return asyncio.run(run())
