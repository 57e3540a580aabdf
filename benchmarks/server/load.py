"""Load on one server process, from real games over real sockets on loopback.

`paced` has four-player tables each move every few seconds, with the page's pings, and times a
move's way to all four screens. `peak` has them move as fast as they can, turn about with
boardgame.io's server, on disk and in memory, and with a bare broadcast. It installs the peer with
npm. Each run starts a server of its own on a new SQLite file, and is bounded in time.
"""

import argparse
import asyncio
import gc
import random
import resource
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import NamedTuple

import psutil
import uvloop

from benchmarks.server.load_players import (
    PING_SECONDS,
    SEATS,
    BareTable,
    GameTable,
    PeerTable,
    Tally,
)
from fireside.core.build import COMPILED

GATHERING_SECONDS = 120
# Long enough for Node to compile what it runs most.
WARM_UP_SECONDS = 4
BARE = "a bare broadcast"
# The second is what its file store needs.
PEER = ("boardgame.io@0.50.2", "node-persist@3")
# Tables that play flat out would otherwise be told to slow down.
FLAT_OUT = "moves_per_second=9999,messages_per_second=9999,chat_per_minute=9999"

# A process, and its port.
Server = tuple[psutil.Process, int]


class Result(NamedTuple):
    tally: Tally
    seconds: float
    server_cpu: float
    generator_cpu: float
    megabytes: float

    @property
    def rate(self) -> float:
        return len(self.tally.latencies) / self.seconds

    @property
    def cost(self) -> float:
        """The server's processor seconds a move, in all its threads."""
        return self.server_cpu / len(self.tally.latencies)

    def __str__(self) -> str:
        cuts = statistics.quantiles(self.tally.latencies, n=100)
        return (
            f"{self.rate:6,.0f} moves/s  p50 {cuts[49] * 1000:5.1f} ms  "
            f"p99 {cuts[98] * 1000:5.1f} ms  worst {max(self.tally.latencies) * 1000:4.0f} ms  "
            f"{self.megabytes:4.0f} MB  CPU: server {self.server_cpu / self.seconds:.0%} "
            f"({self.cost * 1e6:,.0f} µs a move), "
            f"generator {self.generator_cpu / self.seconds:.0%}  {self.tally.games} games ended"
        )


@contextmanager
def serving(*arguments: str, program: str = sys.executable) -> Iterator[Server]:
    process = subprocess.Popen([program, *arguments], stdout=subprocess.PIPE, text=True)
    assert process.stdout is not None
    try:
        yield psutil.Process(process.pid), int(process.stdout.readline().rpartition(":")[2])
    finally:
        process.kill()
        process.wait()


@contextmanager
def fireside_server(*arguments: str) -> Iterator[Server]:
    with (
        tempfile.TemporaryDirectory() as folder,
        serving(
            *("-m", "fireside", "serve", "--no-browser", "--host", "127.0.0.1", "--port", "0"),
            *("--db", f"{folder}/load.db", *arguments),
        ) as server,
    ):
        yield server


async def every(seconds: float, act: Callable[[float], Awaitable[None]]) -> None:
    """Act on a fixed beat that starts at a random moment, or with no `seconds` flat out."""
    due = time.perf_counter() + random.uniform(0, seconds)
    while True:
        if seconds:
            await asyncio.sleep(due - time.perf_counter())
        await act(min(due, time.perf_counter()) if seconds else time.perf_counter())
        due += seconds


async def measure(
    server: Server, kind: type[BareTable], count: int, seconds: float, interval: float
) -> Result:
    process, port = server
    tables = [kind(port, number, Tally()) for number in range(count)]
    async with asyncio.timeout(GATHERING_SECONDS):
        for first in range(0, count, 50):
            await asyncio.gather(*(table.gather() for table in tables[first : first + 50]))
    gc.freeze()
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(every(interval, table.move)) for table in tables]
        if interval:
            tasks.append(group.create_task(ping_all(tables)))
        await asyncio.sleep(min(WARM_UP_SECONDS, seconds))
        tally = Tally()
        for table in tables:
            table.tally = tally
        start, server_cpu, own_cpu = time.perf_counter(), cpu_of(process), time.process_time()
        await asyncio.sleep(seconds)
        result = Result(
            tally,
            time.perf_counter() - start,
            cpu_of(process) - server_cpu,
            time.process_time() - own_cpu,
            sum(each.memory_info().rss for each in [process, *process.children()]) / 1e6,
        )
        for task in tasks:
            task.cancel()
    for table in tables:
        table.close()
    if interval and result.rate < 0.95 * count / interval:
        print("The tables fell behind their pace, so the slowest moves are not counted.")
    return result


async def ping_all(tables: list[BareTable]) -> None:
    async def ping(table: BareTable, seat: int, _due: float) -> None:
        table.ping(seat)

    await asyncio.gather(
        *(
            every(PING_SECONDS, partial(ping, table, seat))
            for table in tables
            for seat in range(SEATS)
        )
    )


def cpu_of(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


def paced(options: argparse.Namespace) -> None:
    for count in options.tables or [100, 1000]:
        with fireside_server() as server:
            result = uvloop.run(measure(server, GameTable, count, options.seconds or 30, 4))
        print(f"{count:5,} tables {result}")


@contextmanager
def peer_installed() -> Iterator[str]:
    """The peer's script, in a folder with what it needs."""
    if shutil.which("npm") is None:
        sys.exit("The peer needs Node and npm.")
    with tempfile.TemporaryDirectory() as folder:
        quietly = ("--silent", "--no-audit", "--no-fund", "--ignore-scripts")
        subprocess.run(["npm", "install", "--prefix", folder, *quietly, *PEER], check=True)
        yield shutil.copy(Path(__file__).with_name("load_peer.cjs"), folder)


@contextmanager
def peer_server(script: str, on_disk: bool) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        command = ("NODE_ENV=production", "node", script, *([folder] if on_disk else []))
        with serving(*command, program="env") as server:
            yield server


def peak(options: argparse.Namespace) -> None:
    [count, *_], seconds = options.tables or [100], options.seconds or 10
    ratios: dict[str, list[float]] = {}

    def run(name: str, server: Server, kind: type[BareTable]) -> Result:
        result = uvloop.run(measure(server, kind, count, seconds, 0))
        print(f"{name:22} {result}")
        return result

    with nullcontext("") if options.no_peer else peer_installed() as script:
        for _ in range(options.rounds):
            with fireside_server("--limit", FLAT_OUT) as server:
                ours, others = run("Fireside", server, GameTable), {}
            for place in ("on disk", "in memory") if script else ():
                name = f"boardgame.io {place}"
                with peer_server(script, on_disk=place == "on disk") as server:
                    others[name] = run(name, server, PeerTable)
            size = ours.tally.bytes_to_screens // (SEATS * len(ours.tally.latencies))
            with serving(str(Path(__file__).with_name("load_baseline.py")), str(size)) as server:
                others[BARE] = run(BARE, server, BareTable)
            for name, other in others.items():
                ratios.setdefault(name, []).append(other.cost / ours.cost)
    print(f"Fireside's moves a processor second, with {size:,}-byte messages:")
    for name, each in ratios.items():
        print(f"{statistics.median(each):.2f} times {name} ({min(each):.2f} to {max(each):.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["paced", "peak"])
    parser.add_argument("--tables", type=int, nargs="+", help="paced: 100 and 1000; peak: 100")
    parser.add_argument("--seconds", type=float, help="paced: 30; peak: 10")
    parser.add_argument("--rounds", type=int, default=3, help="of peak")
    parser.add_argument("--no-peer", action="store_true", help="peak without npm")
    options = parser.parse_args()
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65_536) if hard > 0 else 10_240, hard))
    print(f"Engine: {'compiled' if COMPILED else 'pure Python'}")
    {"paced": paced, "peak": peak}[options.mode](options)


if __name__ == "__main__":
    main()
