"""The pocket edition's stand-in for the server: the same routes and sockets, as plain calls."""

import asyncio
import math
import re
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import NoReturn, ParamSpec, TypeVar
from urllib.parse import parse_qsl, unquote

from pydantic_core import to_json

from fireside.api.request import Download, Request, Route, too_large
from fireside.api.routes import ROUTES
from fireside.bots.retry import Attempt
from fireside.bots.review import Reviewer
from fireside.core.box import AnyBox
from fireside.core.game import Game, Observation
from fireside.core.i18n import tr_noop
from fireside.pocket.rows import DEVICE, Disk
from fireside.pocket.store import DeviceStore
from fireside.profiles.caller import Caller
from fireside.table import thinking
from fireside.table.connection import connect, explained
from fireside.table.interfaces import Asker, Expense, Outbox, Services, Site
from fireside.table.limits import TableLimits
from fireside.table.live.client import Client
from fireside.table.live.open_rooms import OpenRooms
from fireside.table.refusals import Refused
from fireside.table.route_shapes import RetryGrade, Review
from fireside.table.shapes import Advice
from fireside.workshop.shapes import Batch, BatchToPlay

P = ParamSpec("P")
R = TypeVar("R")

# The most that a bot may think in a turn. The worker answers nothing meanwhile.
THINK_SECONDS = 1.0
_RETRY_SECONDS = 3
# Nobody else can reach this engine, so there is no flood to hold back.
_LIMITS = TableLimits(moves_per_second=1000, chat_per_minute=1000)


class Engine:
    def __init__(self, disk: Disk, pace: float = 1.0) -> None:
        services = Services(DeviceStore(disk), InlineThinker(), _needs_host, _LIMITS, pace)
        self._rooms = OpenRooms(services)

    async def answer(self, method: str, address: str, body: bytes) -> tuple[bool, str]:
        """Whether a request was met, and its answer or refusal as JSON."""
        path, _, query = address.partition("?")
        try:
            route, parts = _route_to(method, path)
            asked = _Request(self._rooms, Unlimited(), parts, dict(parse_qsl(query)), body)
            answer = await route.answer(asked)
            return True, answer.json if isinstance(answer, Download) else to_json(answer).decode()
        except Exception as fault:
            return False, to_json(explained(fault).to_dict()).decode()

    def open(self, table_id: str, outbox: Outbox) -> "Socket":
        client = Client(outbox, Unlimited(), Site("", local_only=True))
        return Socket(self._rooms, table_id, client)

    async def catch_up(self) -> None:
        """Take in what another tab has stored."""
        with suppress(Refused):
            await self._rooms.catch_up()


class Socket:
    """Answers a page's messages one at a time, as they would come down a wire."""

    def __init__(self, rooms: OpenRooms, table_id: str, client: Client) -> None:
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        # The loop holds a task only weakly, so this keeps it alive.
        self._reading = asyncio.create_task(self._read(rooms, table_id, client))

    def send(self, text: str) -> None:
        self._inbox.put_nowait(text)

    def close(self) -> None:
        self._inbox.put_nowait(None)

    async def _read(self, rooms: OpenRooms, table_id: str, client: Client) -> None:
        try:
            if (hello := await self._inbox.get()) is None:
                return
            with closing(await connect(rooms, table_id, client, hello, _identify)) as connection:
                while (text := await self._inbox.get()) is not None:
                    await connection.receive(text)
        except Exception as fault:
            client.dismiss(explained(fault))


class InlineThinker:
    async def gesture(self, asker: Asker, game: Game, level: str, seed: int) -> list[str]:
        return thinking.bot_gesture(game, level, seed, THINK_SECONDS)

    async def hint(self, asker: Asker, observation: Observation) -> Advice:
        return thinking.hint(observation, THINK_SECONDS)

    async def review(
        self, asker: Asker, game: Game, seat: int, so_far: Reviewer | None
    ) -> tuple[Reviewer, Review]:
        # A phone may sleep in mid-step, and nobody else is waiting, so no step is given up.
        return thinking.review(game, seat, so_far, math.inf, THINK_SECONDS)

    async def retry(self, asker: Asker, attempt: Attempt) -> RetryGrade | None:
        return thinking.retry(attempt, _RETRY_SECONDS)


class Unlimited:
    address = ""

    def spend(self, expense: Expense) -> None:
        pass

    async def run(self, work: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
        return work(*args, **kwargs)


@dataclass
class _Request(Request):
    content: bytes

    async def caller(self) -> Caller:
        return DEVICE

    async def upload(self, limit: int) -> bytes:
        if len(self.content) > limit:
            raise too_large(limit)
        return self.content

    async def test_deck(self, box: AnyBox, asked: BatchToPlay) -> Batch:
        # It brings the whole lab with it, which a game does not need to wait for.
        from fireside.workshop import playtest

        return playtest.play_batch(box, asked)


async def _identify(token: str, owner_key: str) -> Caller:
    return DEVICE


def _route_to(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for route in ROUTES:
        found = re.fullmatch(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", route.path), path)
        if found and route.method == method:
            return route, {name: unquote(part) for name, part in found.groupdict().items()}
    _needs_host(path)


def _needs_host(_: str) -> NoReturn:
    raise Refused(
        "forbidden",
        tr_noop(
            "This is Fireside's pocket edition, which plays on one device. "
            "To play across several, someone runs Fireside on a computer and invites the others."
        ),
    )
