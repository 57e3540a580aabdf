"""The pocket edition's size, its waits and its bots, in Chromium.

    python benchmarks/pocket.py FOLDER visit
    python benchmarks/pocket.py FOLDER turns
    python benchmarks/pocket.py FOLDER strength --game roof --games 200 --share 0.1

FOLDER is what `fireside site` wrote. This needs the test extra. Each wait is given by the clock,
and as the processor time of all the browser's processes, which a busy machine distorts far less.
"""

import argparse
import importlib
import inspect
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import psutil
from playwright.sync_api import Page, sync_playwright
from strength import FIRST_SEED, WHOLE_WIN, shown

import fireside
from fireside import games
from fireside.lab.estimates import Ratio
from fireside.pocket.engine import THINK_SECONDS
from fireside.table import thinking

# The tests' helpers, which have no types.
sys.path.append(str(Path(__file__).parents[1]))
static_host = importlib.import_module("tests.browser.static_host")
clicking = importlib.import_module("tests.browser.clicking")
READY = "Ready to play with no network."
VISITS = 3


def play_turn(game: fireside.Game, own: int, seconds: float) -> bool:
    """Runs in the worker, with `hard` in its own seat. Returns whether the game is over."""
    while (seat := game.to_act) is not None:
        before = game.move_count
        for move in thinking.bot_gesture(game, "hard" if seat == own else "medium", 1, seconds):
            game.play(move)
        if any(event.kind == "turn" for event in game.events(before)):
            break
    return game.over


def deal(page: Page, name: str, seed: int) -> None:
    advised = {rule.key: True for rule in games.find(name).house_rules if 2 in rule.advised_for}
    imports = "import fireside\nfrom fireside.table import thinking\n"
    dealing = f"game = fireside.new_game({name!r}, 2, {FIRST_SEED + seed}, {advised})"
    static_host.run_python(page, imports + inspect.getsource(play_turn) + dealing)


def strength(page: Page, name: str, count: int, share: float) -> None:
    wins, seconds = Ratio(), THINK_SECONDS * share
    for seed in range(1, count // 2 + 1):
        won = 0
        for own in range(2):
            deal(page, name, seed)
            static_host.run_python(page, f"while not play_turn(game, {own}, {seconds}): pass")
            credit = f"{WHOLE_WIN} * ({own} in game.winners()) // len(game.winners())"
            won += static_host.run_python(page, credit)
        wins.add(won, 2 * WHOLE_WIN)
        if seed % 10 == 0 or seed == count // 2:
            rate = shown(wins.estimate(chance=True), ".1%")
            print(f"{name}, {2 * seed} games at {seconds} s a turn: hard wins {rate}", flush=True)


def turns(page: Page) -> None:
    for name in games.names():
        deal(page, name, 1)
        hard_turn = f"play_turn(game, game.to_act, {THINK_SECONDS})"
        times = []
        while not static_host.run_python(page, "game.over"):
            times.append(timed(partial(static_host.run_python, page, hard_turn)))
        clock, processor = (max(each) for each in zip(*times, strict=True))
        print(f"{name}, the longest of {len(times)} turns: {_seconds(clock, processor)}")


def visit(page: Page, url: str) -> None:
    # In Roast the player starts, so no bot's pauses are counted.
    play = page.get_by_role("region", name="Roast").get_by_role("button", name="Play now")

    def front_page() -> None:
        page.goto(url)
        play.wait_for()

    def first_move() -> None:
        front_page()
        play.click()
        clicking.make_move(page)
        page.locator(".live[data-step]:not([data-step='0'])").wait_for()

    for title, work in (("First move", first_move), ("Front page", front_page)):
        times = []
        for _ in range(VISITS):
            page.goto("about:blank")
            time.sleep(3)
            times.append(timed(work))
        clock, processor = (statistics.median(each) for each in zip(*times, strict=True))
        print(f"{title}, the median of {VISITS} return visits: {_seconds(clock, processor)}")


def _seconds(clock: float, processor: float) -> str:
    load = psutil.getloadavg()[0]
    return f"{processor:.1f} s of processor time, {clock:.1f} s by the clock at load {load:.0f}"


def timed(work: Callable[[], object]) -> tuple[float, float]:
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
    parser.add_argument("what", choices=["visit", "turns", "strength"])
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
        elif asked.what == "turns":
            turns(page)
        else:
            strength(page, asked.game, asked.games, asked.share)
        device.close()


if __name__ == "__main__":
    main()
