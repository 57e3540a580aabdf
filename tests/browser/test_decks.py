"""Keeping decks: from an earlier Fireside, in two tabs, on two devices and with no server."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_workshop import STORED, show
from tests.server.running import eventually

[OLD] = json.loads(STORED.read_text("utf-8"))["decks"]
SAVES = "**/api/me/decks/*"
ALL_CHECKED = "() => JSON.parse(localStorage['fireside.decks']).decks.every((deck) => deck.checked)"


def kept(person):
    """The hand size of each deck that the server has, as typed and as it would be dealt."""
    decks = person.server.get("/api/me", person.token).json()["decks"]
    return {
        deck["title"]: (deck["draft"]["numbers"]["hand_size"], deck["rules"]["hand_size"])
        for deck in decks
    }


def save_elsewhere(person, size, revision):
    draft = OLD["draft"] | {"numbers": OLD["draft"]["numbers"] | {"hand_size": size}}
    save = {
        "game": "roast",
        "draft": draft,
        "revision": revision,
        "writer": "tv",
        "edits": revision,
    }
    person.server.request("PUT", "/api/me/decks/box", person.token, json=save).raise_for_status()


def hand_size(page):
    return page.locator("[name=hand_size]")


def at_the_numbers(page):
    page.goto("/workshop/box")
    show(page, "Numbers")
    return page


@pytest.fixture
def ana(person):
    ana = person()
    save_elsewhere(ana, "7", 0)
    return ana


def outbox(page):
    return json.loads(page.evaluate("localStorage['fireside.decks']"))["decks"]


def test_an_earlier_firesides_decks_are_taken_in_and_checked_afresh(person):
    ana = person()
    stale = OLD | {"id": "new", "title": "Stale", "rules": OLD["rules"] | {"hand_size": 3}}
    stale["draft"] = OLD["draft"] | {"title": "Stale"}
    unreadable = OLD | {"id": "odd", "title": "Odd", "draft": {"title": "Odd"}}
    held = json.dumps({"version": 1, "decks": [stale, OLD, unreadable]})
    ana.excuse("400")
    ana.page.goto("/static/art/icon.svg")
    ana.page.evaluate("(text) => localStorage.setItem('fireside.decks', text)", held)
    ana.page.goto("/workshop")
    listed = [re.compile(each) for each in ("Odd.*Not checked", "Stale.*Ready", "Ours.*Ready")]
    expect(ana.page.locator(".listing")).to_have_text(listed)
    assert kept(ana) == {"Stale": ("7", 7), "Ours": ("7", 7)}
    assert outbox(ana.page) == [unreadable]


def test_a_deck_edited_with_no_server_is_not_dealt_until_it_has_been_checked(ana):
    page = at_the_numbers(ana.page)
    ana.excuse("ERR_FAILED")
    for route in (SAVES, "**/check"):
        page.route(route, lambda route: route.abort())
    hand_size(page).fill("5")
    expect(page.locator(".deck-status")).to_contain_text("Not checked")
    ana.link("Your decks").click()
    expect(page.locator(".listing")).to_contain_text("Not checked")
    page.goto("/new/roast")
    expect(page.get_by_role("radio", name="Campout")).to_be_checked()
    expect(page.get_by_role("radio", name="Ours")).to_have_count(0)

    page.unroute(SAVES)
    page.evaluate("dispatchEvent(new Event('online'))")
    page.get_by_role("radio", name="Ours").check()
    with page.expect_request("**/api/tables") as dealt:
        ana.button("Invite friends").click()
    # Closing a page in the middle of its leaving can hang the browser.
    page.get_by_role("button", name="Menu").wait_for()
    assert dealt.value.post_data_json["rules"]["hand_size"] == 5
    assert kept(ana) == {"Ours": ("5", 5)}


def test_a_save_whose_answer_is_lost_makes_no_copy(ana):
    page = at_the_numbers(ana.page)
    ana.excuse("ERR_FAILED")
    page.route(SAVES, lambda route: (route.fetch(), route.abort()), times=1)
    with page.expect_event("requestfailed"):
        hand_size(page).fill("5")
    hand_size(page).fill("6")
    eventually(lambda: not outbox(page))
    assert kept(ana) == {"Ours": ("6", 6)}


def test_tabs_share_their_edits_and_a_deleted_deck_stays_deleted(ana):
    first, second = at_the_numbers(ana.page), at_the_numbers(ana.context.new_page())
    for typing, watching, size in [(first, second, "5"), (second, first, "6")]:
        hand_size(typing).fill(size)
        expect(hand_size(watching)).to_have_value(size)
        # A tab stores its edit again once it is checked, sooner than a person could change tabs.
        watching.wait_for_function(ALL_CHECKED)
    show(first, "Files")
    ana.button("Delete this deck").click()
    ana.button("Delete", exact=True).click()
    expect(second.locator(".deck-status")).to_contain_text("This deck has been deleted")
    with second.expect_response("**/check"):
        hand_size(second).fill("4")
    assert (outbox(second), kept(ana)) == ([], {})

    show(second, "Files")
    second.get_by_role("button", name="Make a copy").click()
    expect(second).not_to_have_url(re.compile("/box$"))
    assert kept(ana) == {"Ours": ("4", 4)}


def test_edits_on_two_devices_are_both_kept(ana):
    page = at_the_numbers(ana.page)
    page.wait_for_load_state("networkidle")
    save_elsewhere(ana, "8", 1)
    hand_size(page).fill("5")
    expect(ana.toast).to_contain_text("Your changes are kept in “Ours (copy)”")
    expect(hand_size(page)).to_have_value("8")
    assert kept(ana) == {"Ours": ("8", 8), "Ours (copy)": ("5", 5)}


def test_a_browser_with_no_room_still_saves_and_says_when_it_cannot(ana):
    page = at_the_numbers(ana.page)
    page.evaluate(
        "() => { Storage.prototype.setItem = () => {"
        " throw new DOMException('', 'QuotaExceededError'); }; }"
    )
    with page.expect_response(SAVES):
        hand_size(page).fill("5")
    assert kept(ana) == {"Ours": ("5", 5)}
    ana.excuse("ERR_FAILED")
    page.route(SAVES, lambda route: route.abort())
    hand_size(page).fill("6")
    expect(page.locator(".deck-status")).to_contain_text("Not saved. Fireside cannot be reached")
    expect(hand_size(page)).to_have_value("6")
