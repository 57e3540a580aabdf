"""A room in memory, for tests that make many requests or must not wait for a grace to pass."""

import asyncio
import functools
from unittest.mock import AsyncMock

from fireside.pocket.store import DeviceStore
from fireside.table.live import next_game
from fireside.table.messages import NextTable
from tests.server.running import caller_of, played_out, table_for
from tests.table.in_memory import OWNER_KEY, MemoryDisk, Page, Unlimited, open_rooms


def in_a_loop(test):
    @functools.wraps(test)
    def run(*args, **fixtures):
        asyncio.run(test(*args, **fixtures))

    return run


@functools.cache
def finished_game():
    return played_out("roast")


class Room:
    """Devices go by name. Each has the same token whenever it enters."""

    def __init__(self, **limits):
        self.disk, self._devices = MemoryDisk(), {}
        self.store = DeviceStore(self.disk)
        self.rooms = open_rooms(self.store, **{"grace_seconds": 0, **limits})

    async def deal(self, game, *seats, **options):
        """Each seat is a device's name, which is also its person's, or a bot's level."""
        seats = [each if each.islower() else (each, token_of(each)) for each in seats]
        commit = table_for(game, seats, **options)
        await self.store.save(commit)
        self.id = commit.table.id
        return self

    async def enter(self, device, owner=False, key_of=None):
        """With `key_of`, the two devices are one profile, as after using a key."""
        self._devices[caller_of(token_of(device)).holder] = device
        hello = {"token": token_of(device), "owner": OWNER_KEY if owner else ""}
        if key_of is None:
            return await Page().join(self.rooms, self.id, **hello)
        own, other = caller_of(token_of(device)), caller_of(token_of(key_of))
        merged = other._replace(holders=own.holders | other.holders, token=own.token)
        return await Page().join(
            self.rooms, self.id, identify=AsyncMock(return_value=merged), **hello
        )

    def device_of(self, holder):
        return self._devices[holder]

    async def live(self):
        return await self.rooms.open(self.id, Unlimited())

    async def set_next(self, device, **form):
        table_id, caller = (await self.live()).table.id, caller_of(token_of(device))
        await next_game.from_form(self.rooms, table_id, caller, Unlimited(), NextTable(**form))


def token_of(device):
    return device.ljust(43, "-")


def id_of(page, name):
    return next(each["id"] for each in page.latest["room"]["people"] if each["name"] == name)


def people(page):
    return [each["name"] for each in page.latest["room"]["people"]]


def lines(page):
    return [line["text"] for each in page.heard for line in each.get("chat", [])]


async def claim(newcomer, name, friend):
    await newcomer.do("knock", person=id_of(newcomer, name))
    await friend.do("answer", knock=newcomer.latest["member"]["knock"], yes=True)
