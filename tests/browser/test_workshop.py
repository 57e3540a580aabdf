"""Making a deck in the workshop. tests/workshop has its logic."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.people import check_accessible
from tests.server.running import eventually
from tests.workshop.lists import workbook

STORED = Path(__file__).with_name("fixtures") / "decks-v1.json"
MM = 96 / 25.4


def show(page, part):
    page.get_by_role("radio", name=part, exact=True).check()


def test_a_card_is_typed_kept_printed_and_played(person):
    ana = person()
    page = ana.page
    page.goto("/workshop")
    ana.button("Empty deck").click()
    ana.button("Add a card").click()
    page.get_by_label("Name", exact=True).fill("<b>" + "W" * 37)
    page.get_by_label("A line of flavour").fill("W" * 100)
    for effect in ("Steal", "Heat"):
        ana.button("Add an effect").click()
        page.locator(".picks").get_by_role("button", name=effect).first.click()
    page.get_by_label("Count in each pack").fill("lots")
    expect(page.locator(".card-preview")).to_contain_text("Take 1 random card from a rival.")
    expect(page.locator("dialog .fault")).to_contain_text("not 'lots'")
    check_accessible(page)

    page.reload()
    page.locator(".to-mend").click()
    expect(page.get_by_label("Count in each pack")).to_have_value("lots")
    page.get_by_label("Count in each pack").fill("3")
    ana.button("Done").click()

    show(page, "Print")
    expect(page.get_by_text("Saved. Choose it")).to_be_visible()
    # Nine to a sheet, and no blank one after the last.
    pdf = page.pdf(prefer_css_page_size=True, page_ranges="14-")
    assert len(re.findall(rb"/Type /Page\b", pdf)) == 1
    page.emulate_media(media="print")
    expect(page.locator(".printed")).to_have_count(122)
    card = page.locator(".printed").first.bounding_box()
    assert (card["width"], card["height"]) == pytest.approx((63.5 * MM, 88.9 * MM), abs=0.1)
    words = page.locator(".printed .roast-card-flavour").first.bounding_box()
    assert words["y"] + words["height"] < card["y"] + card["height"]
    page.emulate_media(media="screen")

    ana.button("Play").click()
    expect(page).to_have_url(re.compile("/t/"))


def test_a_workbooks_doubtful_row_is_named_and_made_the_gram_by_keyboard(person):
    ana = person()
    page = ana.page
    page.goto("/workshop")
    rows = [["Name", "Count"], ["Biscuit", 21], ["Owl", 2]]
    file = {"name": "box.xlsx", "mimeType": "application/zip", "buffer": workbook(Cards=rows)}
    page.get_by_role("region", name="Roast").locator("[type=file]").set_input_files(file)
    expect(page.locator(".file-notes")).to_contain_text("Biscuit (row 2) and Owl (row 3)")
    page.locator(".deck-card", has_text="Biscuit").click()
    ana.button("It is a basic card").click()
    check_accessible(page)
    page.get_by_role("button", name="Gram Replaces Gram, count 30").press("Enter")
    expect(page.locator(".card-preview")).to_contain_text("one Chocolate card and one Biscuit card")
    ana.button("Done").click()
    expect(page.get_by_text("112 cards for")).to_be_visible()

    page.locator(".deck-card", has_text="Owl").click()
    ana.button("Add an effect").focus()
    for key in ("ArrowDown", "ArrowDown", "Enter", "Tab", "ArrowDown", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".effect .entry-label")).to_have_text(["Heat"])
    expect(ana.button("Add an effect")).to_be_focused()


def test_a_stored_deck_takes_a_spreadsheet_and_keeps_its_old_cards_in_a_copy(person):
    ana = person()
    page = ana.page
    page.goto("/static/art/icon.svg")
    page.evaluate("(text) => localStorage.setItem('fireside.decks', text)", STORED.read_text())
    page.goto("/workshop/box")
    show(page, "Test")
    ana.button("Test this deck").click()
    ana.button("Stop").click()
    expect(page.get_by_text("Two kinds of bot")).to_be_visible()

    show(page, "Files")
    rows = {"name": "cards.csv", "mimeType": "text/csv", "buffer": b"Name;Count\nOwl;two\n"}
    page.locator("input[type=file]").set_input_files(rows)
    ana.button("Replace").click()
    expect(page.locator(".file-notes")).to_contain_text("Row 2, Owl, Count")
    expect(page.locator(".to-mend")).to_contain_text("Owl, count: Write")
    page.get_by_label("Deck’s name").fill("Still here")

    def kept():
        decks = ana.server.get("/api/me", ana.token).json()["decks"]
        return [(deck["draft"]["cards"][-1]["name"], bool(deck["rules"])) for deck in decks]

    eventually(lambda: kept() == [("Raccoon", True), ("Owl", False)])
    with page.expect_download() as saved:
        ana.button("Save as CSV").click()
    assert saved.value.suggested_filename == "still-here.csv"
    assert '"Owl","two"' in saved.value.path().read_text(encoding="utf-8")
