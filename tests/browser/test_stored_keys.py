"""What earlier releases left in a browser's `localStorage`, under the keys that have no version."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.server import situations
from tests.server.guests import Guest

FIXTURES = Path(__file__).with_name("fixtures")

_RECALL = """async (keys) => {
    const { recall } = await import("/static/device/storage.js");
    return Object.fromEntries(keys.map((key) => [key, recall(key)]));
}"""
_BEST_BOT = """async () => {
    const { bestBotScore } = await import("/static/deals/best-bot.js");
    return bestBotScore("roof", "2025-03-01");
}"""


@pytest.mark.parametrize(
    ("release", "table"), [("first", "1" * 20), ("second", "2" * 20), ("third", "3" * 20)]
)
def test_all_that_a_release_stored_is_still_used(person, server, release, table):
    stored = json.loads((FIXTURES / f"storage-{release}-release.json").read_text("utf-8"))
    values = {key.removeprefix("fireside."): json.loads(text) for key, text in stored.items()}
    seats = [("Zoë", values["token"]), situations.PAIR[1]]
    server.deal(situations.roast(), seats, table_id=table)
    with Guest(server, table, situations.BO) as bo:
        for line in ("Hello.", "Your move."):
            bo.do("say", text=line)

    zoe = person(newcomer=True)
    zoe.page.goto("/static/art/icon.svg")
    zoe.page.evaluate("(stored) => { Object.assign(localStorage, stored) }", stored)
    page = zoe.open(table)
    expect(page.locator(".roast-me")).to_contain_text("Zoë")
    expect(page.locator(".tool.sound.muted")).to_have_count(1)
    expect(zoe.button(f"Chat, {1 if 'read' in values else 2} unread")).to_be_visible()
    zoe.button("Menu").click()
    expect(page.get_by_role("radio", name="Brisk")).to_be_checked()
    assert page.evaluate(_RECALL, list(values)) == values
    if "best_bot" in values:
        assert page.evaluate(_BEST_BOT) == values["best_bot"]["roof 2025-03-01"]
