"""The pocket edition's size, its waits and its bots, in Chromium.

    python -m benchmarks.pocket FOLDER visit
    python -m benchmarks.pocket FOLDER bots --game roof --games 200 --share 0.1

FOLDER is what `fireside site` wrote. This needs the test extra. On a busy machine, the processor
time of all the browser's processes stands in for a wait: it is about what one idle core would take.
"""

import argparse
import importlib
import inspect
import json
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright

import fireside
from benchmarks.strength import FIRST_SEED, WHOLE_WIN, shown
from fireside import games
from fireside.lab.estimates import Ratio
from fireside.pocket.engine import THINK_SECONDS
from fireside.table import thinking

# The tests' helpers have no types.
static_host = importlib.import_module("tests.browser.static_host")
READY = "Ready to play with no network."
VISITS = 5


def play_deal(name: str, seed: int, seconds: float) -> tuple[float, float]:
    """Runs in the worker: `hard`'s wins from both seats of a deal, and its longest turn."""
    advised = {rule.key: True for rule in games.find(name).house_rules if 2 in rule.advised_for}
    wins = longest = 0.0
    for own in range(2):
        game, turn = fireside.new_game(name, 2, seed, advised), 0.0
        while (seat := game.to_act) is not None:
            began, before = time.monotonic(), game.move_count
            for move in thinking.bot_gesture(game, "hard" if seat == own else "medium", 1, seconds):
                game.play(move)
            turn += time.monotonic() - began
            longest = max(longest, turn)
            if any(event.kind == "turn" for event in game.events(before)):
                turn = 0.0
        wins += (own in game.winners()) / len(game.winners())
    return wins, longest


def bots(page: Page, name: str, count: int, share: float) -> None:
    imports = "import json, time, fireside\nfrom fireside import games\n"
    imports += "from fireside.table import thinking\n"
    static_host.run_python(page, imports + inspect.getsource(play_deal))
    wins, longest, seconds = Ratio(), 0.0, THINK_SECONDS * share
    for deal in range(1, count // 2 + 1):
        call = f"json.dumps(play_deal({name!r}, {FIRST_SEED + deal}, {seconds}))"
        won, slowest = json.loads(static_host.run_python(page, call))
        wins.add(round(won * WHOLE_WIN), 2 * WHOLE_WIN)
        longest = max(longest, slowest)
        if deal % 10 == 0 or deal == count // 2:
            rate = shown(wins.estimate(chance=True), ".1%")
            print(f"{name}, {2 * deal} games at {seconds} s a turn: hard wins {rate}", end=", ")
            print(f"longest turn {longest:.2f} s", flush=True)


def visit(page: Page, url: str) -> None:
    play = page.get_by_role("region", name="The Roof").get_by_role("button", name="Play now")

    def front_page() -> None:
        page.goto(url)
        play.wait_for()

    def first_move() -> None:
        front_page()
        play.click()
        page.locator("[data-key=deck]:not([aria-disabled])").click()
        page.locator(".live[data-step='1']").wait_for()

    for title, work in (("Front page", front_page), ("First move", first_move)):
        times = []
        for _ in range(VISITS):
            page.goto("about:blank")
            time.sleep(3)
            times.append(timed(work))
        clock, processor = (statistics.median(each) for each in zip(*times, strict=True))
        print(f"{title}: {clock:.1f} s by the clock, {processor:.1f} s of processor time")
    print(f"Each is the median of {VISITS} return visits. Load: {psutil.getloadavg()[0]:.1f}")


def timed(work: Callable[[], None]) -> tuple[float, float]:
    before, began = processor_times(), time.monotonic()
    work()
    took = time.monotonic() - began
    return took, sum(used - before.get(pid, 0) for pid, used in processor_times().items())


def processor_times() -> dict[int, float]:
    children: Any = psutil.Process().children(recursive=True)
    browser = [each for each in children if each.is_running() and "chrom" in each.name()]
    return {each.pid: sum(each.cpu_times()[:2]) for each in browser}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("what", choices=["visit", "bots"])
    parser.add_argument("--game", choices=games.names(), default="roof")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--share", type=float, default=1, help="of a bot's usual time for a turn")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        host = static_host.StaticHost(Path(name) / "host")
        shutil.copytree(asked.folder, host.folder)
        host.start()
        device = playwright.chromium.launch_persistent_context(
            Path(name) / "profile",
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium"),
            viewport={"width": 390, "height": 664},
            reduced_motion="reduce",
        )
        device.set_default_timeout(300_000)
        page = device.new_page()
        page.goto(host.url)
        page.get_by_text(READY).wait_for()
        host.stop()
        print(f"A first visit: {sum(host.sent) / 1e6:.2f} MB from a host that compresses nothing")
        if asked.what == "visit":
            visit(page, host.url)
        else:
            bots(page, asked.game, asked.games, asked.share)
        device.close()


if __name__ == "__main__":
    main()
