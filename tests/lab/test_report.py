import base64
import re
import shutil
from xml.etree import ElementTree

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import sync_playwright

import fireside
from fireside import lab
from fireside.lab.report import html_report
from fireside.lab.simulation import Simulation
from fireside.lab.tally import Tally
from tests.lab.running import brief_match, run

NAMES = {"blaze": "<img src=x onerror=a()>", "zippy": "$\\frac$ 火 & [/b]"}


@pytest.fixture(scope="module")
def report():
    rules = {"packs": 1, **{f"cards.{card}.name": name for card, name in NAMES.items()}}
    match = lab.Match(lab.Variant.of("roast", rules), ("medium", "easy"), 20)
    return html_report(lab.simulate(match, lab.rungs(match, games=2), workers=1))


def plots(report):
    found = re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', report)
    return [list(ElementTree.fromstring(base64.b64decode(svg)).itertext()) for svg in found]


def test_the_report_plots_every_question_with_names_kept_as_text(report):
    words = {text for plot in plots(report) for text in plot}
    assert {
        "Win rate by seat",
        "Win rate by bot",
        "Turns in a game",
        "Lead changes",
        "medium against easy",
        "Level of a s’more",
        "Special mallows (correlation)",
        *NAMES.values(),
    } <= words


def test_the_command_writes_a_report_for_a_single_game(capsys, tmp_path):
    path = tmp_path / "roof.html"
    run(capsys, "simulate", "roof", "--games", 1, "--ladder", "off", "--html", path)
    assert any("Tiles in a line" in plot for plot in plots(path.read_text(encoding="utf-8")))


def test_a_run_stopped_before_any_game_still_has_a_report_and_json():
    nothing = Simulation(Tally(brief_match("roof", "easy,easy", 10)), [], interrupted=True)
    assert "Stopped early, after 0 of 10 games." in html_report(nothing)
    assert nothing.to_dict()["bots"][0]["win_rate"] is None


@pytest.mark.browser
def test_the_report_stands_alone_in_a_browser_and_fits_a_phone(report, tmp_path):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("needs Chromium")
    path = tmp_path / "report.html"
    path.write_text(report, encoding="utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 360, "height": 640})
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(path.as_uri())
        assert fetched == [path.as_uri()]
        drawn = page.evaluate("[...document.images].map(image => image.naturalWidth > 0)")
        assert drawn == [True] * len(plots(report))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert set(NAMES.values()) <= set(page.get_by_role("rowheader").all_inner_texts())
        assert Axe().run(page).response["violations"] == []
        with page.expect_download() as download:
            page.get_by_role("link", name="roast-longest.json").click()
        assert fireside.load_game(download.value.path()).game.over
        browser.close()
