"""Every screen, in a made-up language that is 40% longer than English and has no plain letters.

It must all fit, and any word in plain letters has bypassed the catalogue.
"""

import re
import shutil
from pathlib import Path

import pytest
from babel.messages import pofile
from playwright.sync_api import expect

import fireside
from fireside.core.i18n import speaking
from fireside.table.model.seats import BOT_NAMES
from fireside.table.tokens import new_token
from tests import pseudo
from tests.browser import test_pages_fit, test_roast_fits, test_roof_fits
from tests.browser.acting import Puppet
from tests.browser.clicking import press
from tests.browser.fitting import SHELL, SIZES, TIGHTEST, Need, sweep
from tests.browser.test_lessons import PRESSES, expect_lesson_step
from tests.browser.test_pages_fit import page_needs
from tests.browser.test_record import RECORD
from tests.pseudo import lengthened
from tests.server import situations
from tests.server.running import Server, played_out

pytestmark = pytest.mark.sweep

# The browser writes Bulgarian's dates and lists with no plain letters either.
CODE = "bg"
NAMES = ["Άννα", "Βασίλης", "Γιώργος", "Δάφνη", "Ελένη"]
SCENES = {"roast": test_roast_fits.DECISION, "roof": test_roof_fits.SCENE}
FEW_SIZES = [*TIGHTEST, (360, 560), (1280, 800)]
# Words that are the same in any language, and codes, keys and addresses.
_NOT_ENGLISH = re.compile(
    rf"Fireside|Linux|{'|'.join(BOT_NAMES)}|https?://\S+|\b[A-Z]{{4,}}\b|\{{\w+\}}"
)
_ALL_WORDS = """() => {
    const found = [document.title];
    const own = "script, noscript, code, kbd, [lang]:not(html), [translate=no]";
    for (const element of document.body.querySelectorAll("*")) {
        if (element.closest(own)) continue;
        for (const node of element.childNodes) if (node.nodeType === 3) found.push(node.data);
        for (const name of ["aria-label", "aria-description", "title", "placeholder", "alt"]) {
            found.push(element.getAttribute(name) ?? "");
        }
    }
    return found;
}"""


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    """One with the language added, just as a translator would add it."""
    folder = tmp_path_factory.mktemp("long")
    shutil.copytree(Path(fireside.__file__).parent, folder / "fireside")
    with (folder / f"fireside/locales/{CODE}.po").open("wb") as file:
        pofile.write_po(file, pseudo.reworded_catalog(lengthened))
    pseudo.install_reworded(CODE, lengthened)
    with Server(folder, env={"PYTHONPATH": str(folder)}) as running:
        yield running


@pytest.fixture
def reader(person):
    return lambda name=NAMES[0], **options: person(name, language=CODE, **options)


@pytest.fixture
def check():
    """Gathers every fault of every screen, to report them together."""
    found = []

    def look(page, needs, sizes=FEW_SIZES, scrolls=False):
        texts = page.evaluate(_ALL_WORDS)
        english = (each for each in texts if re.search("[A-Za-z]{3}", _NOT_ENGLISH.sub("", each)))
        found.extend(f"in English: {each!r}" for each in english)
        found.extend(sweep(page, needs, sizes, scrolls=scrolls))

    yield look
    assert not found, "\n".join(dict.fromkeys(found))


def tap(reader, english):
    reader.button(lengthened(english), exact=True).last.click()


def check_sheet(reader, check, english):
    before = reader.page.get_by_role("dialog").count()
    tap(reader, english)
    expect(reader.page.get_by_role("dialog")).to_have_count(before + 1)
    reader.sheet.locator(".sheet-body :is(p, li, button)").first.wait_for()
    check(reader.page, page_needs("dialog:last-of-type"), scrolls=True)
    reader.page.keyboard.press("Escape")


def test_the_pages_before_a_game(reader, server, check):
    ana = reader()
    page = ana.page
    server.deal(situations.roof(), [ana.seat, (NAMES[1], new_token())])
    page.goto("/")
    page.locator("input[type=file]").last.set_input_files(RECORD)
    ana.button(lengthened("Your record")).wait_for()
    page.reload()
    page.locator(".quick-options summary").first.click()
    check(page, page_needs(), test_pages_fit.SIZES, scrolls=True)
    for sheet in ("Language", "Your key and devices"):
        check_sheet(ana, check, sheet)
    ana.excuse("404")
    for route in ("new/roast", "new/roof", "daily/roast", "join", "rules/roast", "rules/roof", "x"):
        page.goto(f"/{route}")
        page.locator("#page :is(p, label)").first.wait_for()
        check(page, page_needs(), scrolls=True)


def test_a_lobby_for_its_host_and_a_guest(reader, server, check):
    ana, bo = reader(), reader(NAMES[1])
    seats = [{"name": ana.name}, {}, {"bot": "medium"}]
    made = server.post("/api/tables", ana.token, json={"game": "roast", "seats": seats})
    for each in (ana, bo):
        each.page.goto(f"/t/{made.json()['id']}")
        expect(each.page.locator(".seat")).to_have_count(3)
        check(each.page, page_needs(), test_pages_fit.SIZES, scrolls=True)


@pytest.mark.parametrize("game", SCENES)
def test_a_table_from_a_hint_to_the_review(reader, server, check, game):
    ana = reader()
    seats = [ana.seat, (NAMES[1], new_token()), "easy"]
    under_way = played_out(game, 3, until=lambda now: now.move_count > 30 and now.to_act == 0)
    page = ana.open(table := server.deal(under_way, seats, clock=120))
    check(page, SHELL + SCENES[game], SIZES)
    check_sheet(ana, check, "Menu")
    tap(ana, "Hint")
    ana.button(lengthened("OK"), exact=True).wait_for()
    check(page, SHELL)
    page.goto(f"/tv/{table}")
    page.locator(".kit-surface").wait_for()
    check(page, SHELL, [(1280, 720), (1920, 1080)])

    ana.open(table := server.deal(played_out(game, 3), seats))
    expect(page.locator(".standing.winner").first).to_be_visible()
    check(page, [*SHELL, Need(".results h2"), Need(".results-actions .button", tap=44)], SIZES)
    page.goto(f"/replay/{table}?move=30&seat=0")
    page.locator(".kit-surface").wait_for()
    check(page, SHELL)


def test_roasts_hardest_decisions(reader, check):
    with speaking(CODE):
        puppet = Puppet(reader(), fireside.new_game("roast", 2, seed=1))
        moments = test_roast_fits.hardest_moments(8)
    puppet.page.evaluate("() => { scene.commit = () => {}; }")
    for shown, keys in moments:
        puppet.show(shown, *keys)
        check(puppet.page, SCENES["roast"], TIGHTEST)


def test_roofs_fullest_table(reader, server, check):
    ana = reader()
    others = [(name, new_token()) for name in NAMES[1:]]
    page = ana.open(server.deal(test_roof_fits.crowded(), [ana.seat, *others]))
    page.locator(".roof-line").first.click()
    check(page, SHELL + SCENES["roof"])
    press(page, "confirm")
    page.locator(".roof-space.open").first.click()
    check(page, SHELL + SCENES["roof"])


@pytest.mark.parametrize("game", SCENES)
def test_a_lesson(reader, check, game):
    ana = reader()
    ana.page.goto(f"/learn/{game}")
    tap(ana, "Show me")
    for number, keys in enumerate(PRESSES[game], 1):
        expect_lesson_step(ana.page, number)
        check(ana.page, SHELL + SCENES[game], TIGHTEST)
        for key in keys:
            press(ana.page, key)


def test_the_workshop(reader, check):
    ana = reader()
    page = ana.page
    page.goto("/workshop")
    ana.button(lengthened("Campout")).wait_for()
    check(page, page_needs(), scrolls=True)
    ana.button(lengthened("Campout")).click()
    page.locator(".deck-status").wait_for()
    for part in page.locator(".parts input").all():
        part.check()
        check(page, [Need("#page :is(h1, h2, p, .button, .chip)")], TIGHTEST, scrolls=True)
