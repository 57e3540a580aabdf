"""A room in memory, for tests that make many requests or must not wait for a grace to pass."""

import asyncio
import functools

from fireside.table.live import next_game
from fireside.table.messages import NextTable
from tests.server.running import caller_of, played_out, table_for
from tests.table.in_memory import OWNER_KEY, Page, Unlimited, memory_store, open_rooms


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
        self.store = memory_store()
        self.rooms = open_rooms(self.store, **{"grace_seconds": 0, **limits})

    async def deal(self, game, *seats, **options):
        """Each seat is a device's name, which is also its person's, or a bot's level."""
        seats = [each if each.islower() else (each, token_of(each)) for each in seats]
        commit = table_for(game, seats, **options)
        await self.store.save(commit)
        self.id = commit.table.id
        return self

    async def enter(self, device, owner=False):
        hello = {"token": token_of(device), "owner": OWNER_KEY if owner else ""}
        return await Page().join(self.rooms, self.id, **hello)

    async def live(self):
        return await self.rooms.open(self.id, Unlimited())

    async def set_next(self, device, **form):
        table_id, caller = (await self.live()).table.id, caller_of(token_of(device))
        await next_game.from_form(self.rooms, table_id, caller, Unlimited(), NextTable(**form))


def token_of(device):
    return device.ljust(43, "-")


def id_of(page, name):
    return next(each["id"] for each in page.latest["room"]["people"] if each["name"] == name)


async def claim(newcomer, name, friend):
    await newcomer.do("knock", person=id_of(newcomer, name))
    await friend.do("answer", knock=newcomer.latest["member"]["knock"], yes=True)
