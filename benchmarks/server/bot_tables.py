"""Tables of one person and three bots on a server with its default pace and thinking time.

First, whether a crowd of `hard` tables at one address holds up anyone else. Then capacity, with
each table at an address of its own. A wait runs from one update to the bot's gesture after it, so
it includes the pause of 0.5 to 2 seconds in which people take in the last one.
"""

import argparse
import asyncio
import random
import resource
import secrets
import statistics
import time
from typing import Any

import psutil
import uvloop
from pydantic_core import from_json, to_json

from benchmarks.server.load import fireside_server
from benchmarks.server.load_players import BareTable, Socket, Tally, hello
from fireside.core.build import COMPILED

WARM_UP_SECONDS = 4
WARM_UP_ROUNDS = 5
# How long a person takes over a move.
PERSON_SECONDS = 4.0
CROWD_ADDRESS = "10.255.0.1"


class BotTable(BareTable):
    """Even tables play Roast and odd ones Roof. Its tally's latencies are the waits for bots."""

    def __init__(self, port: int, number: int, level: str, person: float = PERSON_SECONDS) -> None:
        super().__init__(port, number, Tally())
        self.level, self.person = level, person
        self.step = -1
        # When the wait in progress began, if there is one.
        self.since: float | None = None
        self.refusals: list[str] = []
        self.ended = asyncio.Event()

    async def gather(self) -> None:
        self.close()
        self.step, token = -1, secrets.token_urlsafe(32)
        socket = await self._connect(f"/ws/{await self.create(token, self.form())}", token)
        self.sockets.append(socket)
        socket.send(hello(token))

    async def keep_playing(self) -> None:
        while await self.ended.wait():
            self.ended.clear()
            await self.gather()

    def heard(self, socket: Socket, message: bytes) -> None:
        update = from_json(message)
        if update["type"] == "refused":
            self.refusals.append(update["message"])
        elif update["type"] == "state" and update["step"] > self.step:
            self.step = update["step"]
            self.end_wait()
            if update["view"]["over"]:
                self.ended.set()
            elif update["view"]["legal_moves"]:
                self.take_turn(update["view"]["legal_moves"])
            else:
                self.since = time.perf_counter()

    def end_wait(self) -> None:
        if self.since is not None:
            self.tally.latencies.append(time.perf_counter() - self.since)
        self.since = None

    def take_turn(self, moves: list[str]) -> None:
        play = {"type": "play", "moves": [random.choice(moves)]}
        asyncio.get_running_loop().call_later(
            self.person * random.uniform(0.5, 1.5), self.say, play
        )

    def say(self, request: dict[str, Any]) -> None:
        for socket in self.sockets:
            socket.send(to_json(request | {"id": secrets.token_hex(6), "step": self.step}))

    def form(self) -> dict[str, Any]:
        seats = [{"name": "Ann"}, *[{"bot": self.level}] * 3]
        return {"seats": seats, "first": 1}


class HintTable(BotTable):
    """Its person only asks for hints, and its latencies are the waits for those."""

    def form(self) -> dict[str, Any]:
        return super().form() | {"first": 0}

    def take_turn(self, moves: list[str]) -> None:
        self.since = time.perf_counter()
        self.say({"type": "hint"})

    def heard(self, socket: Socket, message: bytes) -> None:
        if message.startswith(b'{"type":"ok"'):
            self.end_wait()
            asyncio.get_running_loop().call_later(self.person, self.take_turn, [])
        else:
            super().heard(socket, message)


def processor_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in processes)


async def run(server: psutil.Process, tables: list[BotTable], seconds: float) -> str:
    """Play for so long, and say what that cost."""
    for first in range(0, len(tables), 50):
        await asyncio.gather(*(table.gather() for table in tables[first : first + 50]))
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.keep_playing()) for table in tables]
        # A worker process starts when it is first needed, so the first answers are slow.
        for _ in range(WARM_UP_ROUNDS):
            await asyncio.sleep(WARM_UP_SECONDS)
            if all(table.tally.latencies for table in tables[:3]):
                break
        for table in tables:
            table.tally = Tally()
        own, workers = processor_seconds([server]), processor_seconds(server.children())
        await asyncio.sleep(seconds)
        own = processor_seconds([server]) - own
        workers = processor_seconds(server.children()) - workers
        for task in tasks:
            task.cancel()
    for table in tables:
        table.close()
        if table.refusals:
            raise RuntimeError(table.refusals[0])
    megabytes = sum(each.memory_info().rss for each in [server, *server.children()]) / 1e6
    return f"{own / seconds:.0%} | {workers / seconds:.0%} | {megabytes:.0f} MB"


def waits(tables: list[BotTable]) -> str:
    """The longest may be one that has not ended, so that a starved table shows."""
    ended = [wait for table in tables for wait in table.tally.latencies]
    unended = [time.perf_counter() - table.since for table in tables if table.since is not None]
    median = f"{statistics.median(ended):.2f} s" if ended else "none"
    return f"{len(ended):,} | {median} | {max(ended + unended, default=0):.2f} s"


async def beside(server: psutil.Process, port: int, crowd: int, seconds: float) -> None:
    watched = {
        "`medium`, at the crowd's address": BotTable(port, 0, "medium", person=0.1),
        "`hard`, at another": BotTable(port, 2, "hard", person=0.1),
        "Hints, at another": HintTable(port, 4, "medium", person=1),
    }
    others = [BotTable(port, 6 + number, "hard") for number in range(crowd)]
    for table in [next(iter(watched.values())), *others]:
        table.address = CROWD_ADDRESS
    await run(server, [*watched.values(), *others], seconds)
    for title, table in watched.items():
        print(f"| {crowd} | {title} | {waits([table])} |", flush=True)
    if others:
        print(f"| {crowd} | The crowd | {waits(others)} |", flush=True)


async def capacity(
    server: psutil.Process, port: int, level: str, count: int, seconds: float
) -> None:
    tables = [BotTable(port, number, level) for number in range(count)]
    cost = await run(server, tables, seconds)
    print(f"| {count:,} `{level}` | {waits(tables)} | {cost} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=15)
    parser.add_argument("--crowd", type=int, nargs="*", default=[0, 150], help="hard tables")
    parser.add_argument("--medium", type=int, nargs="*", default=[100, 500], help="tables")
    parser.add_argument("--hard", type=int, nargs="*", default=[20, 150], help="tables")
    options = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65_536) if most > 0 else 10_240, most))
    print(
        f"Engine: {'compiled' if COMPILED else 'pure Python'}. Each row is {options.seconds:g} s."
    )
    print("| Crowd | Table | Gestures or hints | Median wait | Longest |")
    for crowd in options.crowd:
        with fireside_server() as (server, port):
            uvloop.run(beside(server, port, crowd, options.seconds))
    print("| Tables | Bots' gestures | Median wait | Longest | Server | Workers | Memory |")
    for level in ("medium", "hard"):
        for count in getattr(options, level):
            with fireside_server() as (server, port):
                uvloop.run(capacity(server, port, level, count, options.seconds))


if __name__ == "__main__":
    main()
