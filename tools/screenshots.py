"""Take the README's screenshots from the real page: `python -m tools.screenshots`.

Run it from the repository's root, with the `test` extra and Chromium installed.
"""

import io
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageOps
from playwright.sync_api import Page, sync_playwright

import fireside
from fireside import games
from fireside.core.game import Observation
from tests.browser.devices import Devices
from tests.browser.people import DESKTOP, Person
from tests.server.running import Server

IMAGES = Path(__file__).parent.parent / "docs" / "images"
# Each screen's size, and its pixels to a point.
SCREENS = {"desktop": (DESKTOP, 1), "phone": ({"width": 390, "height": 760}, 1.5)}
PLAYERS = 4
MAX_BYTES = 300_000


def a_full_fire(seen: Observation) -> bool:
    view = seen.to_dict()
    return (
        view["fires"] == 0
        and len({stick["level"] for stick in view["sticks"][0] if stick}) == 2
        and all(any(sticks) for sticks in view["sticks"])
        and len(view["hand"]) == 7
        and len(set(view["hand"])) >= 6
        and "smore a" in view["legal_moves"]
        and view["scores"][0] > 0
    )


def a_long_line(seen: Observation) -> bool:
    view = seen.to_dict()
    if view["phase"] != "line" or len(view["yard"]) < 10 or len(set(view["market"])) < 4:
        return False
    return any(len(line["keep"]) >= 4 for line in games.hooks(seen.box).guide(seen)["lines"])


def find(name: str, worth_showing: Callable[[Observation], bool]) -> fireside.Game:
    """The first moment, in games between bots, that seat 0 would want a picture of."""
    preselected = games.find(name).presets[0].key
    for seed in range(500):
        game = fireside.new_game(name, PLAYERS, seed, rules={"preset": preselected})
        bot = fireside.make_bot("medium", seed)
        while game.to_act is not None:
            seen = game.observe(game.to_act)
            if game.to_act == 0 and worth_showing(seen):
                return game
            game.play(bot.choose(seen))
    raise SystemExit(f"no game of {name} had a moment worth showing")


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    picture, path = Image.open(io.BytesIO(page.screenshot())).convert("RGB"), IMAGES / name
    # Give up the lowest bits of each colour, one at a time, until the file is small enough.
    for bits in range(8, 3, -1):
        ImageOps.posterize(picture, bits).save(path, optimize=True)
        if path.stat().st_size <= MAX_BYTES:
            break
    print(f"{name}: {path.stat().st_size // 1000} kB, {bits} bits a colour")


def main() -> None:
    IMAGES.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(folder) as server,
        sync_playwright() as playwright,
    ):
        path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=path)
        for game in (find("roast", a_full_fire), find("roof", a_long_line)):
            for screen, (size, scale) in SCREENS.items():
                host = Person(Devices(browser, scale), server, "Host", size=size)
                page = host.open(server.deal(game, [host.seat, *["medium"] * (PLAYERS - 1)]))
                for line in page.locator(".roof-line").all()[:1]:
                    line.click()
                save(page, f"{game.name}-{screen}.png")


if __name__ == "__main__":
    main()
