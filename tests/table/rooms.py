"""A room in memory, for tests that make many requests or must not wait for a grace to pass."""

import asyncio
import functools

from fireside.table import tokens
from fireside.table.live import next_game
from fireside.table.messages import NextTable
from tests.server.running import played_out, table_for
from tests.table.in_memory import MemoryStore, Page, Unlimited, open_tables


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
        self.store = MemoryStore()
        self.tables = open_tables(self.store, **{"grace_seconds": 0, **limits})

    async def deal(self, game, *seats, **options):
        """Each seat is a device's name, which is also its person's, or a bot's level."""
        seats = [each if each.islower() else (each, token_of(each)) for each in seats]
        versions = table_for(game, seats, **options)
        await self.store.save(versions)
        self.id = versions[0].id
        return self

    async def enter(self, device):
        return await Page().join(self.tables, self.id, token=token_of(device), room=True)

    async def live(self):
        return await self.tables.open_latest(self.id, Unlimited())

    async def set_next(self, device, **form):
        live, wanted = await self.live(), NextTable(**form)
        await next_game.from_form(self.tables, live, holder_of(device), Unlimited(), wanted)


def token_of(device):
    return device.ljust(43, "-")


def holder_of(device):
    return tokens.holder_of(token_of(device))


def id_of(page, name):
    return next(each["id"] for each in page.latest["room"]["people"] if each["name"] == name)


async def claim(newcomer, name, friend):
    await newcomer.do("knock", person=id_of(newcomer, name))
    await friend.do("answer", knock=newcomer.latest["member"]["knock"], yes=True)
