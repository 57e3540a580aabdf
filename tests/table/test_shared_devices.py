"""A hand on a shared device is sent only after its own player asks, whatever happens to seats."""

import asyncio
import random
from collections import Counter

import pytest

from fireside.table import tokens
from fireside.table.model.changes import Play
from tests.table.in_memory import Page, Unlimited, create, memory_store, open_rooms

EVENTS = 250


class Tab(Page):
    """Judges each update by what the people at its screen have seen and done."""

    def __init__(self, night, token, asked=None):
        super().__init__()
        self.night, self.token, self.asked = night, token, asked

    @property
    def seats(self):
        return self.latest["you"]["seats"]

    def put(self, sent):
        before = self.latest.get("you")
        super().put(sent)
        view, night = self.latest.get("view"), self.night
        if self.heard[-1]["type"] != "state" or view is None or view["over"]:
            return
        if before and before["seats"] != self.seats:
            self.asked = None
        if self.token in night.shared:
            allowed = self.asked
            night.seen["shown" if allowed is not None else "hidden"] += 1
        else:
            allowed = self.seats[0] if self.seats else None
        if view["seat"] != allowed or (allowed is None and view["hand"] is not None):
            night.faults.append((night.story[-3:], view["seat"], allowed))
        to_act = view["to_act"]
        theirs = to_act in self.seats and not self.latest["table"]["seats"][to_act]["bot"]
        if theirs and to_act != self.asked:
            # "Pass to" is on the screen.
            self.asked = None


class Night:
    """Four people and three devices. Each method in `happenings` is one thing that may happen."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.devices = [tokens.new_token() for _ in range(3)]
        self.store = memory_store()
        self.tables = open_rooms(self.store)
        self.tabs, self.story, self.faults, self.seen = [], [], [], Counter()
        self.shared = set()
        self.happenings = {
            self.play: 12,
            self.look: 8,
            self.clock_runs_out: 3,
            self.stand_in: 1,
            self.take_back: 3,
            self.transfer: 2,
            self.undo: 2,
            self.reload: 1,
            self.reconnect: 1,
            self.restart: 0.3,
        }

    async def run(self, game, seed):
        host = self.devices[0]
        seats = [{"name": name} for name in ("Ann", "Bo", "Cy", "Di")]
        self.shared = {host}
        await self.gather(await create(self.tables, host, seed, game=game, seats=seats, first=0))
        for _ in range(EVENTS):
            [happen] = self.chance.choices([*self.happenings], [*self.happenings.values()])
            happen = self.rematch if self.live.table.status == "over" else happen
            self.story.append(happen.__name__)
            await happen(self.chance.choice([tab for tab in self.tabs if tab.seats]))
        for tab in self.tabs:
            tab.close()

    async def gather(self, table_id):
        for tab in self.tabs:
            tab.close()
        self.id = table_id
        self.tabs = [await self.open(token) for token in self.devices * 2]
        self.live = await self.tables.open(table_id, Unlimited())

    async def open(self, token, seat=None):
        return await Tab(self, token, seat).join(self.tables, self.id, token=token, seat=seat)

    def acting_tab(self):
        return next((tab for tab in self.tabs if tab.latest["view"]["legal_moves"]), None)

    async def play(self, _):
        table = self.live.table
        if table.acting.bot:
            await self.tabs[0].until(lambda: self.live.table.step > table.step)
        elif tab := self.acting_tab():
            await tab.do("play", moves=[self.chance.choice(tab.latest["view"]["legal_moves"])])

    async def look(self, tab):
        to_act = self.live.table.to_act
        seat = to_act if to_act in tab.seats else self.chance.choice([None, *tab.seats])
        tab.asked = seat
        await tab.do("look", seat=seat)

    async def clock_runs_out(self, _):
        def decide(edit):
            move = self.chance.choice(edit.table.game.legal_moves())
            edit.played = edit.table.next(Play(moves=(move.text,), late=True))

        await self.live.change(None, decide)

    async def stand_in(self, tab):
        await tab.do("stand_in", seat=self.chance.choice(tab.seats), bot="easy")

    async def take_back(self, tab):
        await tab.do("take_back", seat=self.chance.choice(tab.seats))

    async def transfer(self, tab):
        offer = await tab.do("transfer", seat=self.chance.choice(tab.seats))
        other = self.chance.choice([each for each in self.tabs if each.token != tab.token])
        if other.seats:
            self.shared.add(other.token)
        else:
            # Everyone who shared it has gone.
            self.shared.discard(other.token)
        await other.do("redeem", key=offer["url"].partition("#key=")[2])

    async def undo(self, _):
        if (tab := self.acting_tab()) and tab.latest["can_undo"]:
            await tab.do("undo")

    async def reload(self, tab, seat=None):
        tab.close()
        self.tabs[self.tabs.index(tab)] = await self.open(tab.token, seat)

    async def reconnect(self, tab):
        await self.reload(tab, tab.asked)

    async def restart(self, _):
        self.tables = open_rooms(self.store)
        await self.gather(self.id)

    async def rematch(self, tab):
        self.shared = {each.token for each in self.tabs if len(each.seats) > 1}
        table_id = (await tab.do("rematch"))["table"]
        await self.gather(table_id)
        if self.live.table.status == "waiting":
            await next(each for each in self.tabs if each.latest["you"]["host"]).do("start")


@pytest.mark.parametrize("game", ["roast", "roof"])
@pytest.mark.parametrize("seed", range(8))
def test_a_shared_device_is_sent_the_hand_that_was_asked_for_and_no_other(game, seed):
    night = Night(seed)
    asyncio.run(night.run(game, seed))
    assert night.faults == []
    assert night.seen["shown"] and night.seen["hidden"]
