"""The least that runs tables, as a browser's worker would: no network, database or threads."""

import asyncio
import itertools
import json

from fireside.table import thinking, tokens
from fireside.table.connection import connect
from fireside.table.interfaces import Services, Site
from fireside.table.limits import TableLimits
from fireside.table.live.client import Client
from fireside.table.live.open_tables import OpenTables
from fireside.table.messages import NewTable
from fireside.table.model import openings
from fireside.table.model.results import result_of
from fireside.table.model.stored import Conflict, Stored, StoredResult, dump_change, parse_change

SECONDS = 0.02


class MemoryStore:
    """It holds only text and numbers, so a table that it reopens has really been stored."""

    shared = False

    def __init__(self):
        self._setups, self._changes, self._results = {}, {}, {}

    async def save(self, versions):
        if versions[0].version != len(self._changes.get(versions[0].id, ())) + 1:
            raise Conflict
        for table in versions:
            self._setups.setdefault(table.id, (table.code, table.setup.to_json(), table.follows))
            self._changes.setdefault(table.id, []).append(dump_change(table.change))
            if table.status == "over":
                self._results[table.id] = result_of(table).to_json()

    async def load(self, table_id):
        if table_id not in self._setups:
            return None
        code, setup, follows = self._setups[table_id]
        return Stored(table_id, code, setup, self._read(table_id, 0), follows)

    async def latest(self, table_id):
        return self._in_room(self._room_of(table_id))[-1] if table_id in self._setups else None

    async def results(self, room):
        return [
            StoredResult(each, self._results[each])
            for each in self._in_room(room)
            if each in self._results
        ]

    async def changes_after(self, table):
        return self._read(table.id, table.version)

    async def versions(self, table_ids):
        return {each: len(self._changes[each]) for each in table_ids}

    def _room_of(self, table_id):
        follows = self._setups[table_id][-1]
        return follows.room if follows else table_id

    def _in_room(self, room):
        return [each for each in self._setups if self._room_of(each) == room]

    def _read(self, table_id, after):
        return [parse_change(*row) for row in self._changes[table_id][after:]]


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


def open_tables(store, **limits):
    limits = TableLimits(moves_per_second=100_000, **limits)
    return OpenTables(Services(store, InlineThinker(), lambda url: "<svg/>", limits, pace=0))


async def create(tables, token, seed, **form):
    opening = openings.from_form(NewTable(**form), tokens.holder_of(token))
    opening = opening._replace(setup=opening.setup.but(seed=seed, bot_seed=seed))
    return (await tables.create(opening, Unlimited())).id


class Page:
    """One client, and its own outbox."""

    _ids = itertools.count()

    def __init__(self):
        self.heard = []
        # All the updates so far, laid over one another.
        self.latest = {}
        self._arrived = asyncio.Event()

    def put(self, text):
        self.heard.append(message := json.loads(text))
        if message["type"] == "state":
            self.latest |= message
        self._arrived.set()

    def close(self):
        self.connection.close()

    async def join(self, tables, table_id, address="", **hello):
        client = Client(self, Unlimited(), Site("https://fireside.example", local_only=True))
        client.allowance.address = address
        hello = json.dumps({"type": "hello", **hello})
        self.connection = await connect(tables, table_id, client, hello)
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
