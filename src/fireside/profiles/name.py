"""What a person last called themselves, which any new room starts from."""

import json

from fireside.profiles.belongings import Belonging, Locker
from fireside.profiles.caller import Caller

_NAME = "name"


async def name_of(locker: Locker, caller: Caller) -> str | None:
    kept = await locker.belongings(caller.holders, _NAME, _NAME)
    return str(json.loads(kept[0].data)) if kept else None


async def keep_name(locker: Locker, caller: Caller, name: str) -> None:
    """Store a person's name. If two devices do so at once, either name may be kept."""
    kept = await locker.belongings(caller.holders, _NAME, _NAME)
    revision = kept[0].revision + 1 if kept else 1
    await locker.keep([Belonging(caller.holder, _NAME, _NAME, json.dumps(name), revision)])
