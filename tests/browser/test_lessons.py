"""The guided first games, followed by pressing only what their words name."""

import re

import pytest
from playwright.sync_api import expect

from fireside import games
from tests.browser.clicking import expect_fits, press
from tests.browser.fitting import Need, faults
from tests.browser.people import check_accessible
from tests.server import situations

PRESSES = {
    "roast": [
        ["hand mallow 0", "hand mallow 1", "hand sprinkles 0", "roast"],
        ["hand gram 1", "swap"],
        ["smore a"],
        ["hand blaze 0", "use", "point seat 1", "aim stick 1a"],
        ["end"],
        ["feed gram"],
        ["smore b"],
        ["end"],
    ],
    "roof": [
        ["market 0"],
        ["deck"],
        ["g6", "confirm"],
        ["f5"],
        ["f8", "confirm"],
        ["market 1"],
        ["h7"],
        ["end"],
        ["deck"],
        ["deck"],
        ["end"],
    ],
}


def expect_lesson_step(page, number):
    expect(page.locator(".lesson-guide")).to_have_attribute("data-step", str(number))


@pytest.mark.parametrize("game", PRESSES)
def test_a_newcomer_finishes_the_lesson_and_goes_on_to_a_real_game(person, game):
    ana = person(newcomer=True)
    page = ana.page
    page.goto(f"/learn/{game}")
    ana.button("Show me").click()
    for number, keys in enumerate(PRESSES[game], 1):
        expect_lesson_step(page, number)
        expect(page.locator(".kit-hinted").first).to_be_visible()
        expect_fits(page)
        if number == 3:
            check_accessible(page)
        for key in keys:
            press(page, key)
    expect(page.get_by_role("heading", name="You won")).to_be_visible()
    # The learner is called "You", which no sentence may take for a name.
    expect(page.locator(".lesson")).not_to_contain_text(re.compile("by You|You’s"))
    assert faults(page, [Need(".crowned bdi", cut="none", present=True)]) == []
    check_accessible(page)
    ana.button("Play a real game").click()
    expect(page).to_have_url(re.compile("/t/"))
    expect(page.locator(f".{game}")).to_be_visible()
    ana.button("Rules").click()
    expect(page.get_by_role("dialog")).to_contain_text(f"Deck: {games.find(game).presets[0].title}")


def test_a_move_that_is_not_the_steps_is_turned_down_kindly(person):
    ana = person()
    ana.page.goto("/learn/roast")
    ana.button("Show me").click()
    expect_lesson_step(ana.page, 1)
    press(ana.page, "end")
    expect(ana.toast).to_contain_text("follow the guide")
    expect_lesson_step(ana.page, 1)


def test_a_reload_carries_on_unless_the_lesson_has_changed(person):
    ana = person()
    ana.excuse("status of 400")
    ana.page.goto("/learn/roof")
    ana.button("Show me").click()
    expect_lesson_step(ana.page, 1)
    ana.page.reload()
    expect_lesson_step(ana.page, 1)
    ana.page.evaluate("history.replaceState({ ...history.state, gestures: [['end']] }, '')")
    ana.page.reload()
    expect_lesson_step(ana.page, 0)


def test_ones_own_seat_is_marked_whatever_its_name_except_in_a_lesson(person, server):
    you = person("You")
    page = you.open(server.deal(situations.roast(), [you.seat, "easy"]))
    mark = page.locator("[data-seat='0'] .kit-name").get_by_text("you", exact=True)
    expect(mark).to_be_visible()
    page.goto("/learn/roast")
    expect(page.locator("[data-seat='0'] .kit-name bdi")).to_have_text("You")
    expect(mark).to_be_hidden()
