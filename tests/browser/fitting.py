"""Checking by geometry that what a player needs is in sight, whole and within reach."""

from dataclasses import asdict, dataclass
from pathlib import Path

# What is left of a screen once the browser has drawn its own bars.
UPRIGHT = [(320, 500), (360, 540), (360, 560), (390, 664), (430, 740)]
SIDEWAYS = [(568, 300), (667, 320), (740, 340), (740, 360), (780, 304), (932, 380)]
LARGE = [(600, 500), (768, 950), (1024, 690), (1280, 800), (1920, 1000)]
SIZES = UPRIGHT + SIDEWAYS + LARGE
TIGHTEST = [(320, 500), (568, 300)]

_MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Need:
    """Everything drawn that matches `selector` must be in sight and uncovered.

    `tap` is its least width and height, and `text` its least type size, in pixels. Its words must
    be whole, except that a name (a `<bdi>`, or whatever matches `cut`) may be cut short once it
    is `name` ems wide. With `present`, something must match.
    """

    selector: str
    tap: float = 0
    text: float = 11
    name: float = 4
    cut: str = "bdi"
    present: bool = False


# What surrounds a scene, at a table, in a lesson or in a replay. A hint may lie over the bars.
SHELL = [
    Need(".screen:not(:has(.callout.remark)) :is(.bar, .strip, .stepper) .tool", tap=40),
    Need(".live.ours:not(:has(.callout.remark)) .banner", text=12),
    Need(".callout:not(:empty), .lesson-words p, .caption", text=12),
    Need(":is(.strip, .lesson-guide) .button", tap=36, text=12),
]


def faults(page, needs, *, scrolls=False):
    """What is wrong at the present size. A page that `scrolls` may do so up and down."""
    return page.evaluate(_MEASURE, {"needs": [asdict(need) for need in needs], "scrolls": scrolls})


def resize(page, size):
    wanted = {"width": size[0], "height": size[1]}
    if page.viewport_size != wanted:
        page.set_viewport_size(wanted)
    # A scene fits itself to a new size just before the next paint.
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")


def sweep(page, needs, sizes=SIZES, *, scrolls=False):
    """What is wrong at each size. The page is left at the size that it had."""
    before = page.viewport_size
    found = []
    for width, height in sizes:
        resize(page, (width, height))
        found += [f"{width}x{height}: {fault}" for fault in faults(page, needs, scrolls=scrolls)]
    resize(page, (before["width"], before["height"]))
    return found


def expect_fitting(page, needs, sizes=SIZES, *, scrolls=False):
    found = sweep(page, needs, sizes, scrolls=scrolls)
    assert not found, "\n".join(found)
