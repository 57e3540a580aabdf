"""The least that runs rooms, as a browser's worker would: no network, database or threads."""

import asyncio
import itertools
import json
from bisect import bisect_left, bisect_right, insort

from fireside.pocket.store import DeviceStore
from fireside.profiles.caller import lone_device
from fireside.table import thinking, tokens
from fireside.table.connection import connect
from fireside.table.interfaces import Services, Site
from fireside.table.limits import TableLimits
from fireside.table.live.client import Client
from fireside.table.live.open_rooms import OpenRooms
from fireside.table.messages import NewTable
from fireside.table.model import openings
from fireside.table.refusals import Refused

OWNER_KEY = "the owner's key"
SECONDS = 0.02


class MemoryDisk:
    def __init__(self, rows=()):
        self.rows, self.full = dict(rows), False
        self._keys = sorted(self.rows)

    async def read(self, first, last):
        if len(self._keys) != len(self.rows):
            self._keys = sorted(self.rows)
        keys = self._keys[bisect_left(self._keys, first) : bisect_right(self._keys, last)]
        return [self.rows[key] for key in keys]

    async def write(self, added, replaced):
        if self.full:
            raise Refused("unavailable", "No space.")
        if added.keys() & self.rows.keys():
            return False
        for key, row in (added | replaced).items():
            if row is None:
                del self.rows[key]
                self._keys.remove(key)
                continue
            if key not in self.rows:
                insort(self._keys, key)
            self.rows[key] = row
        return True

    def listings(self):
        return [json.loads(row) for key, row in self.rows.items() if key.startswith("listing/")]


def memory_store():
    """It holds only text, so a table that it reopens has really been stored."""
    return DeviceStore(MemoryDisk())


async def identify(token, owner_key=""):
    return lone_device(tokens.token_digest(token), owner_key == OWNER_KEY)


class InlineThinker:
    async def gesture(self, asker, game, level, seed):
        return thinking.bot_gesture(game, level, seed, SECONDS)

    async def hint(self, asker, observation):
        return thinking.hint(observation, SECONDS)

    async def review(self, asker, game, seat, so_far):
        return thinking.review(game, seat, so_far, 60, SECONDS)

    async def retry(self, asker, attempt):
        return thinking.retry(attempt, SECONDS)


class Unlimited:
    address = ""

    def spend(self, expense):
        pass

    async def run(self, work, *args):
        return work(*args)


def open_rooms(store, pace=0, **limits):
    limits = TableLimits(moves_per_second=100_000, **limits)
    return OpenRooms(Services(store, InlineThinker(), lambda url: "<svg/>", limits, pace))


async def create(rooms, token, seed, **form):
    opening = openings.from_form(NewTable(**form), await identify(token))
    opening = opening._replace(setup=opening.setup.but(seed=seed, bot_seed=seed))
    return (await rooms.create(opening, Unlimited())).id


class Page:
    """One client, and its own outbox."""

    _ids = itertools.count()

    def __init__(self):
        self.heard = []
        # All the updates so far, laid over one another.
        self.latest = {}
        self._arrived = asyncio.Event()

    def put(self, sent):
        self.heard.append(message := json.loads(json.dumps(sent)))
        if message["type"] == "state":
            self.latest |= message
        self._arrived.set()

    def close(self):
        self.connection.close()

    async def join(self, rooms, table_id, address="", identify=identify, **hello):
        client = Client(self, Unlimited(), Site("https://fireside.example", local_only=True))
        client.allowance.address = address
        hello = json.dumps({"type": "hello", "room": True, **hello})
        self.connection = await connect(rooms, table_id, client, hello, identify)
        return self

    async def until(self, check):
        while not (found := check()):
            self._arrived.clear()
            await self._arrived.wait()
        return found

    async def ask(self, kind, **fields):
        request = {"type": kind, "id": str(next(self._ids)), **fields}
        if kind in ("play", "undo", "hint"):
            request["step"] = self.latest["step"]
        start = len(self.heard)
        await self.connection.receive(json.dumps(request))
        [answer] = await self.until(
            lambda: [each for each in self.heard[start:] if each.get("id") == request["id"]]
        )
        return answer

    async def do(self, kind, **fields):
        answer = await self.ask(kind, **fields)
        assert answer["type"] == "ok", answer
        return answer

    async def refused(self, kind, **fields):
        """The message of the refusal that this request must meet."""
        answer = await self.ask(kind, **fields)
        assert answer["type"] == "refused", answer
        return answer["message"]
