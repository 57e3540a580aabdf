"""What each request on a socket does, and who may make it."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias
from urllib.parse import quote

from fireside.core.box import Json
from fireside.core.errors import IllegalMove
from fireside.server import jobs, messages, seats, tokens
from fireside.server.addresses import qr_code
from fireside.server.client import WATCHER, Client
from fireside.server.hall import Hall
from fireside.server.messages import AnyRequest
from fireside.server.records import Seating, Undo, fresh_setup
from fireside.server.refusals import Refused
from fireside.server.room import Room
from fireside.server.states import may_undo
from fireside.server.table import Table, new_table


@dataclass(slots=True)
class Call:
    """One request, and where it came from."""

    hall: Hall
    room: Room
    client: Client
    id: str

    @property
    def holder(self) -> str:
        _require(self.client.holder != WATCHER, "This screen is only watching.")
        return self.client.holder

    @property
    def key(self) -> str:
        """Unique to the device, so that nobody can use up another's request id."""
        return tokens.digest(f"{self.holder} {self.id}")[:16]

    async def reseat(self, decide: Callable[[Table], Seating], once: bool = True) -> None:
        key = self.key if once else None
        await self.room.change(key, lambda table: [table.next(decide(table), key)])

    def hosts(self, table: Table) -> bool:
        return self.room.presence.may_host(table.seating, self.holder)

    def holds(self, table: Table, seat: int) -> bool:
        return seats.seat_at(table.seating, seat).holder == self.holder

    def must_host(self, table: Table) -> None:
        _require(self.hosts(table), "Only the host can do that.")

    def must_hold(self, table: Table, seat: int) -> None:
        _require(self.holds(table, seat), "That seat is not yours.")

    def must_belong(self, table: Table) -> None:
        _require(self.holder in table.seating.holders(), "Only the table's players can do that.")

    def must_act(self, table: Table, step: int) -> int:
        """The seat to act, as long as it is the one that this socket is playing."""
        table.in_play(step)
        seat = self.client.seat
        if seat is None or seat != table.to_act or not self.holds(table, seat):
            raise Refused("forbidden", "It is not your move.")
        standing_in = table.seating.seats[seat].bot is not None
        _require(not standing_in, "A bot is playing your seat. Take it back first.")
        return seat


Handler: TypeAlias = Callable[[Call, AnyRequest], Awaitable[Json | None]]


class Kind(NamedTuple):
    model: type[messages.Request]
    handle: Handler[Any]
    # A slow request is answered out of turn.
    slow: bool


KINDS: dict[str, Kind] = {}


def _takes(
    model: type[AnyRequest], slow: bool = False
) -> Callable[[Handler[AnyRequest]], Handler[AnyRequest]]:
    """Registers a handler for the requests that have its name as their type."""

    def register(handle: Handler[AnyRequest]) -> Handler[AnyRequest]:
        KINDS[handle.__name__] = Kind(model, handle, slow)
        return handle

    return register


def _require(allowed: bool, otherwise: str) -> None:
    if not allowed:
        raise Refused("forbidden", otherwise)


def _lobby(table: Table) -> Seating:
    _require(not table.seating.started, "The game has already started.")
    return table.seating


@_takes(messages.Gesture)
async def play(call: Call, request: messages.Gesture) -> None:
    key = call.key
    cut_short: IllegalMove | None = None

    def decide(table: Table) -> list[Table]:
        nonlocal cut_short
        call.must_act(table, request.step)
        after, cut_short = table.play(request.moves, key)
        return [after]

    await call.room.change(key, decide)
    if cut_short is not None:
        raise cut_short


@_takes(messages.AtStep)
async def undo(call: Call, request: messages.AtStep) -> None:
    def decide(table: Table) -> list[Table]:
        seat = call.must_act(table, request.step)
        _require(may_undo(table, seat), "That cannot be taken back: it showed something new.")
        return [table.next(Undo(), call.key)]

    await call.room.change(call.key, decide)


@_takes(messages.AtStep, slow=True)
async def hint(call: Call, request: messages.AtStep) -> Json:
    hall = call.hall
    hall.rates.hints.spend(call.client.address)
    await call.room.refresh()
    table = call.room.table
    _require(table.seating.hints, "The host has turned hints off.")
    observation = table.in_play().observe(call.must_act(table, request.step))
    seconds = hall.hints.budget(hall.settings.think)
    return {**await hall.hints.run(seconds, jobs.hint, observation, seconds), "step": table.step}


@_takes(messages.AtSeatOrNone)
async def look(call: Call, request: messages.AtSeatOrNone) -> None:
    if request.seat is not None:
        call.must_hold(call.room.table, request.seat)
    call.client.looking = request.seat
    call.room.resync(call.client)


@_takes(messages.Sit)
async def sit(call: Call, request: messages.Sit) -> None:
    await call.reseat(
        lambda table: seats.sit(_lobby(table), call.holder, request.name, request.seat)
    )


@_takes(messages.Rename)
async def rename(call: Call, request: messages.Rename) -> None:
    def decide(table: Table) -> Seating:
        call.must_hold(table, request.seat)
        return seats.rename(table.seating, request.seat, request.name)

    await call.reseat(decide)


@_takes(messages.SetSeat)
async def set_seat(call: Call, request: messages.SetSeat) -> None:
    def decide(table: Table) -> Seating:
        if not call.holds(table, request.seat):
            call.must_host(table)
        return seats.set_seat(_lobby(table), request.seat, request.bot)

    await call.reseat(decide)


@_takes(messages.AtSeatOrNone)
async def first(call: Call, request: messages.AtSeatOrNone) -> None:
    def decide(table: Table) -> Seating:
        call.must_belong(table)
        if request.seat is not None:
            seats.seat_at(table.seating, request.seat)
        return _lobby(table).but(first=request.seat)

    await call.reseat(decide)


@_takes(messages.Options)
async def options(call: Call, request: messages.Options) -> None:
    def decide(table: Table) -> Seating:
        call.must_host(table)
        return table.seating.but(**request.model_dump(exclude={"id"}, exclude_unset=True))

    await call.reseat(decide)


@_takes(messages.Begin)
async def start(call: Call, request: messages.Begin) -> None:
    def decide(table: Table) -> Seating:
        call.must_host(table)
        return seats.start(_lobby(table), request.fill).but(house_rules=request.house_rules or {})

    await call.room.refresh()
    hall, table = call.hall, call.room.table
    if call.hosts(table) and not table.seating.started:
        # Large rules are slow to work out but then stay cached, so rehearse off the event loop.
        hall.make_space_for(await hall.chores.run(call.client.address, table.next, decide(table)))
    await call.reseat(decide)


@_takes(messages.SetSeat)
async def stand_in(call: Call, request: messages.SetSeat) -> None:
    def decide(table: Table) -> Seating:
        call.must_belong(table)
        table.in_play()
        seat = seats.seat_at(table.seating, request.seat)
        _require(seat.holder is not None, "A bot already has that seat.")
        presence, patience = call.room.presence, call.hall.limits.patience_seconds
        waited = time.time() - max(table.waiting_since, presence.occupied_since)
        dawdling = table.to_act == request.seat and waited >= patience
        _require(
            seat.holder == call.holder or dawdling or not presence.connected(seat),
            f"{seat.name} is still here. Give them a little longer.",
        )
        return table.seating.with_seat(request.seat, seat.but(bot=request.bot or seats.STAND_IN))

    await call.reseat(decide)


@_takes(messages.AtSeat)
async def take_back(call: Call, request: messages.AtSeat) -> None:
    def decide(table: Table) -> Seating:
        call.must_hold(table, request.seat)
        seating = table.seating
        return seating.with_seat(request.seat, seating.seats[request.seat].but(bot=None))

    await call.reseat(decide)


@_takes(messages.AtSeat)
async def transfer(call: Call, request: messages.AtSeat) -> Json:
    key = tokens.new_token()

    def decide(table: Table) -> Seating:
        call.must_hold(table, request.seat)
        return seats.offer_transfer(table.seating, request.seat, tokens.digest(key))

    # Only the key's hash is kept, so a repeat has to make a new key.
    await call.reseat(decide, once=False)
    # After the #, so that it reaches no log.
    url = f"{call.client.site.invitation(call.room.table.id)}#key={key}"
    return {"url": url, "qr": f"data:image/svg+xml,{quote(qr_code(url))}"}


@_takes(messages.Redeem)
async def redeem(call: Call, request: messages.Redeem) -> None:
    key_hash = tokens.digest(request.key)
    await call.reseat(lambda table: seats.redeem(table.seating, call.holder, key_hash))


@_takes(messages.React)
async def react(call: Call, request: messages.React) -> None:
    held = call.room.table.seating.held_by(call.holder)
    _require(bool(held), "Only the table's players can do that.")
    call.hall.rates.reactions.spend(call.holder)
    seat = held[0] if call.client.seat is None else call.client.seat
    call.room.say(type="reaction", seat=seat, name=request.name)
    if call.hall.relay is not None:
        await call.hall.relay.react(call.room, seat, request.name)


class _AlreadyAgreed(Exception):
    """Someone else asked for the rematch first."""


@_takes(messages.Request)
async def rematch(call: Call, request: messages.Request) -> Json:
    await call.room.refresh()
    hall, address, table = call.hall, call.client.address, call.room.table
    call.must_belong(table)
    table.finished()
    if table.seating.rematch is None:
        hall.rates.tables.spend(address)
        setup = fresh_setup(table.setup.game, table.setup.rules)
        [again] = await hall.chores.run(address, new_table, setup, seats.for_rematch(table.seating))

        def decide(table: Table) -> list[Table]:
            if table.seating.rematch is not None:
                raise _AlreadyAgreed
            return [table.next(table.seating.but(rematch=again.id)), again]

        with suppress(_AlreadyAgreed):
            await call.room.change(None, decide)
    return {"table": call.room.table.seating.rematch}
