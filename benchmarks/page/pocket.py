"""The pocket edition's size, its waits and its bots, in Chromium.

    python -m benchmarks.page.pocket FOLDER visit
    python -m benchmarks.page.pocket FOLDER bots

FOLDER is what `fireside site` wrote. This needs the test extra. Each wait is given by the clock,
and as the processor time of all the browser's processes, which a busy machine distorts far less.
Bots think by the clock, as they do at a table there, so give them an idle machine.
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
from benchmarks.bots.strength import DECKS, FIRST_SEED, WHOLE_WIN, Deck, shown
from fireside import games
from fireside.lab.statistics.estimates import Ratio
from fireside.pocket.engine import THINK_SECONDS
from fireside.table import thinking

# The tests' helpers, which have no types.
static_host = importlib.import_module("tests.browser.static_host")
clicking = importlib.import_module("tests.browser.clicking")
READY = "Ready to play with no network."
VISITS = 5
# The tables that *Play now* deals.
PLAYERS = 3
TABLES = {"roast": DECKS["campout"], "roof": DECKS["roof"]}
# Has a worker begin some Python, and answers without waiting for it.
BEGIN = """async source => {
  const python = await (await import(new URL("python.js", location.href))).startPython();
  setTimeout(() => python.runPython(source), 100);
}"""


def play_deals(
    deck: Deck, pair: list[str], seeds: range, minutes: float
) -> list[tuple[int, float]]:
    """Runs in a worker. For each deal, played from every seat: one bot's wins and longest turn."""
    end, deals, (name, rules) = time.monotonic() + 60 * minutes, [], deck
    for seed in seeds:
        won, longest = 0, 0.0
        for own in range(PLAYERS):
            game, thought = fireside.new_game(name, PLAYERS, seed, rules), 0.0
            while (seat := game.to_act) is not None:
                level, made = pair[seat != own], game.move_count
                began = time.monotonic()
                for move in thinking.bot_gesture(game, level, seed, THINK_SECONDS):
                    game.play(move)
                thought += (time.monotonic() - began) * (seat == own)
                longest = max(longest, thought)
                if any(event.kind == "turn" for event in game.events(made)):
                    thought = 0.0
            won += WHOLE_WIN * (own in game.winners()) // len(game.winners())
        deals.append((won, longest))
        if time.monotonic() > end:
            break
    return deals


def bots(tabs: list[Page], name: str, pair: list[str], minutes: float) -> None:
    """Each tab has an engine, and plays deals of its own until the time is up."""
    preamble = (
        "import json, time, fireside\n"
        "from fireside.table import thinking\nfrom fireside.pocket.engine import THINK_SECONDS\n"
        f"WHOLE_WIN = {WHOLE_WIN}\nPLAYERS = {PLAYERS}\nDeck = deals = None\n"
        + inspect.getsource(play_deals)
    )
    for tab in tabs:
        static_host.run_python(tab, preamble)
    for number, tab in enumerate(tabs):
        seeds = range(FIRST_SEED + number, 2 * FIRST_SEED, len(tabs))
        call = f"deals = play_deals({TABLES[name]}, {pair}, {seeds}, {minutes})"
        tab.workers[0].evaluate(BEGIN, call)
    time.sleep(60 * minutes)
    deals = [
        deal
        for tab in tabs
        for deal in json.loads(static_host.run_python(tab, "json.dumps(deals)"))
    ]
    wins = Ratio()
    for won, _ in deals:
        wins.add(won, PLAYERS * WHOLE_WIN)
    rate, longest = shown(wins.estimate(chance=True), ".1%"), max(turn for _, turn in deals)
    print(
        f"{name}, {PLAYERS * len(deals)} games: {pair[0]} wins {rate}; longest turn {longest:.2f} s"
    )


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
            time.sleep(2)
            times.append(timed(work))
            # As in any real visit, the browser gets time to store what it has compiled.
            time.sleep(2)
        clock, processor = (statistics.median(each) for each in zip(*times, strict=True))
        print(f"{title}, on the first return: {_seconds(*times[0])}")
        print(f"{title}, the median of {VISITS} returns: {_seconds(clock, processor)}")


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
    parser.add_argument("what", choices=["visit", "bots"])
    parser.add_argument("--game", choices=games.names(), help="only this one")
    parser.add_argument("--pair", nargs=2, default=["hard", "medium"], help="a bot and its rival")
    parser.add_argument("--minutes", type=float, default=2, help="of bots' play, for each game")
    parser.add_argument("--tabs", type=int, default=2, help="that play at once: one to a core")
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
            tabs = [page, *(device.new_page() for _ in range(asked.tabs - 1))]
            for tab in tabs[1:]:
                with tab.expect_worker():
                    tab.goto(host.url)
            for name in [asked.game] if asked.game else games.names():
                bots(tabs, name, asked.pair, asked.minutes)
        device.close()


if __name__ == "__main__":
    main()
