from axe_playwright_python.sync_playwright import Axe

import fireside
from tests.browser.people import PHONE
from tests.lab.reports import NAMES, awkward_report, plots


def test_the_report_stands_alone_in_a_browser_and_fits_a_phone(browser, tmp_path):
    report, path = awkward_report(), tmp_path / "report.html"
    path.write_text(report, encoding="utf-8")
    with browser.new_page(viewport=PHONE) as page:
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
