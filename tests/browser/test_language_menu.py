"""Changing a device's language, and what has to outlast the reload."""

from playwright.sync_api import expect

from fireside.core.i18n import call_speaking, tr
from tests.browser.clicking import press
from tests.browser.people import check_accessible, settle
from tests.server import situations


def spanish(message):
    return call_speaking("es", tr, message)


def choose(page, opener, name):
    page.get_by_role("button", name=opener, exact=True).last.click()
    with page.expect_event("load"):
        page.get_by_role("button", name=name).click()


def test_a_half_set_table_outlasts_a_change_of_language_and_a_failed_one(person):
    ana = person()
    page = ana.page
    page.goto("/new/roast")
    page.get_by_label("Your name").fill("Anas")
    page.get_by_role("radio", name="Little campers").check()

    ana.excuse("Failed to load resource")
    page.route("**/locales/es.json", lambda route: route.abort(), times=1)
    ana.button("Language").click()
    check_accessible(page)
    ana.button("español").click()
    expect(ana.toast).to_contain_text("could not be downloaded")
    ana.button("Close").click()

    choose(page, "Language", "español")
    expect(page.locator("html")).to_have_attribute("lang", "es")
    expect(page.get_by_label(spanish("Your name"), exact=True)).to_have_value("Anas")
    choose(page, spanish("Language"), "English")
    expect(page.get_by_role("radio", name="Little campers")).to_be_checked()
    # English is this browser's own, so the page follows the browser again.
    assert page.evaluate("localStorage['fireside.language']") == '""'


def test_a_game_and_a_half_typed_message_outlast_a_change_of_language(person, server):
    ana = person()
    page = ana.open(server.deal(situations.roast(), [ana.seat, situations.PAIR[1]]))
    press(page, "roast")
    expect(page.locator(".live")).to_have_attribute("data-step", "1")
    ana.button("Chat").click()
    page.get_by_label("Message", exact=True).fill("Nearly th")
    ana.button("Close").click()
    ana.button("Menu").click()
    choose(page, "Language", "español")
    assert settle(page) == 1
    page.locator(".chat-opener button").click()
    expect(page.locator(".chat input")).to_have_value("Nearly th")
