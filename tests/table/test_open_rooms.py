"""When a table is read from its store, and when memory will do."""

import time
from unittest.mock import AsyncMock

import pytest

from fireside.table.model.edits import Edit
from tests.table.in_memory import Page, Unlimited, create, memory_store, open_rooms
from tests.table.rooms import in_a_loop, token_of

LOBBY = {"game": "roof", "seats": [{"name": "Ann"}, {}]}


@pytest.mark.parametrize("shared", [False, True])
@in_a_loop
async def test_a_new_table_is_read_back_only_if_another_process_may_have_changed_it(shared):
    store = AsyncMock(wraps=memory_store(), shared=shared)
    tables = open_rooms(store)
    page = await Page().join(tables, await create(tables, token_of("Ann"), 0, **LOBBY))
    assert page.latest["table"]["seats"][0]["name"] == "Ann"
    assert (store.load.called or store.changes_after.called) == shared


@in_a_loop
async def test_a_new_table_that_nobody_comes_to_is_checked_again_and_then_let_go(monkeypatch):
    store = AsyncMock(wraps=memory_store(), shared=False)
    tables = open_rooms(store, sync_seconds=5, idle_seconds=60)
    table_id = await create(tables, token_of("Ann"), 0, **LOBBY)
    live = tables.live[table_id]
    # It was saved, but that was never confirmed.
    (edit := Edit(live.room, live.table)).room = live.room.but(closed=True)
    await store.save(edit.commit(None))
    now = time.monotonic()
    monkeypatch.setattr(time, "monotonic", lambda: now + 6)
    assert (await tables.open(table_id, Unlimited())).room.closed
    monkeypatch.setattr(time, "monotonic", lambda: now + 70)
    tables.forget_idle()
    assert not tables.live
