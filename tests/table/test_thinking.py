"""Whose share a table's thinking comes out of, and how long a bot's gesture runs."""

import asyncio

from fireside.table import tokens
from fireside.table.interfaces import Asker
from tests.table.in_memory import InlineThinker, Page, create, memory_store, open_rooms


def test_bots_think_at_the_expense_of_a_player_and_not_of_a_watcher(monkeypatch):
    askers, gesture = [], InlineThinker.gesture

    def noting(thinker, asker, *job):
        askers.append(asker)
        return gesture(thinker, asker, *job)

    async def run():
        tables, token = open_rooms(memory_store()), tokens.new_token()
        seats = [{"name": "Ann"}, {"bot": "medium"}]
        table_id = await create(tables, token, seed=1, game="roast", seats=seats, first=0)
        await Page().join(tables, table_id, "pub", watch=True)
        ann = await Page().join(tables, table_id, "home", token=token)
        await ann.do("play", moves=["end"])
        await ann.until(lambda: ann.latest["step"] > 1)
        await tables.close()
        return table_id

    monkeypatch.setattr(InlineThinker, "gesture", noting)
    table_id = asyncio.run(run())
    assert set(askers) == {Asker("home", table_id)}
