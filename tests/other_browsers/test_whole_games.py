"""A game of each in Firefox and in WebKit, which is what every browser on an iPhone uses."""

import io
import json
import re
from contextlib import suppress

import pytest
from PIL import Image
from selenium.common.exceptions import (
    NoSuchElementException,
    StaleElementReferenceException,
    TimeoutException,
)
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

import fireside
from tests.browser.clicking import ROAST_CHOICES, ROOF_CHOICES
from tests.other_browsers.drivers import firefox, webkit
from tests.server.running import Server, eventually

pytestmark = [pytest.mark.browser, pytest.mark.sweep]

# Short games that still have every kind of step.
RULES = {
    "roast": {"long_night": True, "packs": 2},
    "roof": {"tiles_per_symbol": 2, "card_values": [1, 1, 2, 3, 4, 5], "smallest_deck": 50},
}
# Deals in which even someone who presses the first thing on offer scores.
SEEDS = {"roast": 5, "roof": 2}
VERBS = {
    "roast": {"roast", "smore", "end"},
    "roof": {"draw", "line", "keep", "discard", "carry", "end"},
}
CHOICES = {
    "roast": (*ROAST_CHOICES, "[data-key=end]"),
    "roof": ROOF_CHOICES,
}
MOST_PRESSES = 400
WATCH_FOR_FAULTS = """
window.faults = [];
for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(kind, (e) => faults.push(`${kind}: ${e.message ?? e.reason ?? e.blockedURI}`));
}
"""
SCENE = "return document.querySelector('.stage')?.innerHTML"
NEXT_TO_PRESS = """
const find = (selector) => document.querySelector(selector);
if (find(".standing")) return "over";
if (find(".live.ending")) return null;
if (!find(".stage[aria-busy=false] .kit-prompt.urgent")) return null;
return arguments[0].map(find).find(Boolean);
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def browser(request, server, tmp_path_factory):
    starting = firefox() if request.param == "firefox" else webkit(tmp_path_factory.mktemp("gtk"))
    with starting as driver:
        driver.token = server.post("/api/token").json()["token"]
        # Not the front page, which would register a token of its own. Ours would then join that
        # token's profile, and so not hold the seats that `deal` writes for it.
        driver.get(f"{server.url}/static/art/icon.svg")
        stored = {"fireside.token": json.dumps(driver.token), "fireside.pace": "0"}
        driver.execute_script("Object.assign(localStorage, arguments[0])", stored)
        yield driver


def sit_down(browser, server, name):
    game = fireside.new_game(name, 2, SEEDS[name], RULES[name])
    table = server.deal(game, [("Ana", browser.token), "medium"])
    browser.get(f"{server.url}/t/{table}")
    browser.execute_script(WATCH_FOR_FAULTS)
    next_to_press(browser, name)
    return table


def next_to_press(browser, name):
    return eventually(lambda: browser.execute_script(NEXT_TO_PRESS, CHOICES[name]))


def verbs_of_first_seat(finished):
    game, verbs = finished.rewound(0), set()
    for move in finished.history():
        if game.to_act == 0:
            verbs.add(str(move).split()[0])
        game.play(move)
    return verbs


@pytest.mark.parametrize("name", RULES)
def test_a_whole_game_is_played_by_pointing(browser, server, name):
    table = sit_down(browser, server, name)
    for count in range(MOST_PRESSES):
        if (button := next_to_press(browser, name)) == "over":
            break
        # At a place on the screen, so that whatever covers the button gets the press instead.
        with suppress(NoSuchElementException, StaleElementReferenceException):
            before = browser.execute_script(SCENE)
            pointer = ActionChains(browser, duration=0)
            pointer.move_to_element_with_offset(button, 4 if count % 2 else -4, 0).click().perform()
            # One that comes too soon after another in the same place is taken for a double click.
            with suppress(TimeoutException):
                WebDriverWait(browser, 0.6, 0.02).until(
                    lambda b, was=before: b.execute_script(SCENE) != was
                )
    else:
        pytest.fail(f"pressing does nothing: {button.get_attribute('outerHTML')}")
    game = fireside.parse_game(server.get(f"/api/tables/{table}/saved").content).game

    def scores():
        cells = (f".standing[data-seat='{seat}'] .standing-score" for seat in range(2))
        return [browser.find_element("css selector", cell).text for cell in cells]

    eventually(lambda: scores() == list(map(str, game.scores())))
    assert game.scores()[0] > 0
    assert verbs_of_first_seat(game) >= VERBS[name]
    assert browser.execute_script("return faults") == []


@pytest.mark.parametrize("name", RULES)
def test_nothing_is_painted_over_the_prompt_or_a_name(browser, server, name):
    sit_down(browser, server, name)
    screen = Image.open(io.BytesIO(browser.get_screenshot_as_png())).convert("RGB")
    for words in browser.find_elements("css selector", ".kit-prompt, .stage bdi"):
        ink = [int(n) for n in re.findall(r"\d+", words.value_of_css_property("color"))[:3]]
        x, y, width, height = (words.rect[side] for side in ("x", "y", "width", "height"))
        pixels = screen.crop((x, y, x + width, y + height)).getcolors(10**6)
        nearest = min(max(abs(a - b) for a, b in zip(ink, rgb, strict=True)) for _, rgb in pixels)
        assert nearest < 24, words.text


@pytest.mark.parametrize("name", RULES)
def test_a_double_tap_selects_no_text_in_the_scene(browser, server, name):
    sit_down(browser, server, name)
    prompt = browser.find_element("css selector", ".kit-prompt")
    ActionChains(browser, duration=0).double_click(prompt).perform()
    assert browser.execute_script("return getSelection().toString()") == ""
