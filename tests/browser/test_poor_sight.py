"""Both games under a high-contrast theme, by pixels, and with text at 200%, by geometry."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from tests.browser.acting import Puppet, frame_of
from tests.browser.camps import camp, stick
from tests.browser.clicking import press, sit_down
from tests.browser.fitting import Need, faults, resize
from tests.browser.people import DESKTOP
from tests.browser.test_roast_fits import full_table
from tests.browser.test_roof_fits import crowded

# Of 255 greys. A smaller step than this is too faint to count.
PLAIN = 90
THEMES = ["light", pytest.param("dark", marks=pytest.mark.sweep)]
SCREENS = [(320, 500), (390, 664), (1280, 720)]

_BROKEN_WORDS = """(elements) => elements.flatMap((element) => {
    const text = element.firstChild;
    return [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
        const range = new Range();
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return range.getClientRects().length > 1;
    }).map(([word]) => word);
})"""


def greys(page):
    return Image.open(BytesIO(page.screenshot())).convert("L")


def area(page, selector, margin=0):
    """Where the first match is, with a margin that may be negative."""
    x, y, width, height = page.locator(selector).first.bounding_box().values()
    return [round(n) for n in (x - margin, y - margin, x + width + margin, y + height + margin)]


def change(before, after):
    """The share of pixels that plainly differ."""
    counts = ImageChops.difference(before, after).histogram()
    return sum(counts[PLAIN:]) / sum(counts)


def ink(picture):
    """The share of pixels that stand out from the commonest grey."""
    _, ground = max(picture.getcolors())
    return change(picture, Image.new("L", picture.size, ground))


def high_contrast(person, theme, game):
    ana = person(size=DESKTOP)
    ana.page.emulate_media(forced_colors="active", color_scheme=theme)
    return Puppet(ana, game)


@pytest.mark.parametrize("theme", THEMES)
def test_roofs_symbols_lines_and_spaces_show_in_high_contrast(person, theme):
    game = crowded(2)
    puppet = high_contrast(person, theme, game)
    page = puppet.page
    lit = greys(page)
    for symbol in ("drop", "hammers", "logs", "bricks", "wheel", "arrow"):
        for piece in (".roof-tile:not(.stack)", ".roof-hand .roof-card"):
            assert ink(lit.crop(area(page, f"{piece}.of-{symbol} > .kit-art", -3))) > 0.15, symbol
    line, space = area(page, ".roof-band.playable", 2), area(page, ".roof-space", 1)
    assert ink(lit.crop(space)) > 0.02

    page.locator(".roof-band").evaluate_all("all => all.forEach((band) => (band.hidden = true))")
    assert change(lit.crop(line), greys(page).crop(line)) > 0.04

    game.play(next(move for move in game.legal_moves() if str(move).startswith("line")))
    while not str(move := game.legal_moves()[0]).startswith("carry"):
        game.play(move)
    puppet.show(frame_of(game))
    assert ink(greys(page).crop(area(page, ".roof-space.open", 1))) > 0.25


@pytest.mark.parametrize("theme", THEMES)
def test_roasts_levels_choices_and_hints_show_in_high_contrast(person, theme):
    game = camp(["mallow", "chocolate", "gram"], (stick(1, 1), stick(1, 4)))
    puppet = high_contrast(person, theme, game)
    page = puppet.page
    before = greys(page)
    low, high = (area(page, f'[data-key="stick 0{letter}"] .roast-gauge') for letter in "ab")
    assert change(before.crop(low), before.crop(high)) > 0.3

    card = area(page, '[data-key="hand mallow 0"]')
    press(page, "hand mallow 0")
    assert change(before.crop(card), greys(page).crop(card)) > 0.3

    button = area(page, '[data-key="smore b"]', 8)
    puppet.highlight(["smore b"])
    assert change(before.crop(button), greys(page).crop(button)) > 0.1


def doubled_text(person, game):
    """As the browser's own setting does it, so that media queries follow."""
    ana = person()
    session = ana.context.new_cdp_session(ana.page)
    session.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    return sit_down(ana, game)


def test_at_double_size_roasts_cards_keep_every_word_whole(person):
    page = doubled_text(person, full_table(8))
    words = ".roast-hand .roast-card > :is(b, .roast-card-text)"
    needs = [Need(".roast-card, .roast-fuel, .kit-prompt", text=22, present=True)]
    for size in SCREENS:
        resize(page, size)
        assert faults(page, [Need(".kit-actions .button", 44, 22, present=True)]) == []
        assert faults(page, needs, scrolls=True) == []
        assert page.locator(words).evaluate_all(_BROKEN_WORDS) == []
        widths = page.locator(words).evaluate_all("all => all.map((each) => each.clientWidth)")
        assert len(widths) == 16
        assert min(widths) > 100
    resize(page, SCREENS[0])
    press(page, "hand bandit 0")
    press(page, "use")
    assert faults(page, [Need(".roast-target:focus", present=True)]) == []


def test_at_double_size_nothing_covers_roofs_board(person):
    page = doubled_text(person, crowded())
    parts = ".roof-street, .roof-player, .roof-market, .roof-pile, .roof-hand, .kit-prompt"
    needs = [
        Need(".roof-tile, .roof-space", tap=17, text=0, present=True),
        Need(".roof-player, .roof-label, .kit-prompt", text=22, cut=".kit-name", present=True),
    ]
    for size in SCREENS:
        resize(page, size)
        assert faults(page, [Need(".kit-actions .button", 44, 22, present=True)]) == []
        assert faults(page, needs, scrolls=True) == []
        boxes = page.locator(parts).evaluate_all(
            "all => all.map((each) => each.getBoundingClientRect().toJSON())"
        )
        for a, b in combinations(boxes, 2):
            across = min(a["right"], b["right"]) - max(a["left"], b["left"])
            down = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(across, down) < 1, (size, a, b)
