"""How long a guest waits for the join screen on a slow connection, in Chromium.

A relay on loopback delays each packet and each new connection, and shares one narrow link between
them. The baseline is the same page fetched file by file from /static. This needs the test extra.
"""

import argparse
import asyncio
import json
import re
import secrets
import shutil
import statistics
import urllib.request
from contextlib import suppress

from playwright.async_api import Browser, BrowserContext, async_playwright

from benchmarks.server.load import fireside_server
from fireside.core.po_files import languages

ROUND_TRIP = 0.150
BYTES_A_SECOND = 1_600_000 / 8
PACKET = 1460
# When the name's field is first on a painted screen.
SHOWN = """() => new Promise((shown) => {
  const look = () => requestAnimationFrame(() =>
    document.querySelector("form input") ? shown(performance.now()) : look());
  look();
})"""


class SlowLink:
    def __init__(self, port: int, loose: bool) -> None:
        self._port = port
        self._loose = loose
        # When each direction will have sent all that it has been given.
        self._free = [0.0, 0.0]
        self.requests = self.received = 0

    async def carry(self, asks: asyncio.StreamReader, told: asyncio.StreamWriter) -> None:
        await asyncio.sleep(ROUND_TRIP)
        answers, asked = await asyncio.open_connection("127.0.0.1", self._port)
        with suppress(OSError, asyncio.CancelledError):
            await asyncio.gather(self._one_way(asks, asked, 0), self._one_way(answers, told, 1))

    async def _one_way(
        self, source: asyncio.StreamReader, to: asyncio.StreamWriter, way: int
    ) -> None:
        loop, arrival = asyncio.get_running_loop(), 0.0
        while data := await source.read(1 << 16):
            if way:
                self.received += len(data)
            elif re.match(rb"[A-Z]+ /", data):
                self.requests += 1
                data = re.sub(rb"^GET /assets/\w+", b"GET /static", data) if self._loose else data
            for start in range(0, len(data), PACKET):
                packet = data[start : start + PACKET]
                self._free[way] = max(self._free[way], loop.time()) + len(packet) / BYTES_A_SECOND
                arrival = self._free[way] + ROUND_TRIP / 2
                loop.call_at(arrival, deliver, to, packet)
        loop.call_at(arrival + 0.001, to.close)


def deliver(to: asyncio.StreamWriter, packet: bytes) -> None:
    if not to.is_closing():
        to.write(packet)


def new_lobby(port: int) -> str:
    body = json.dumps({"game": "roast", "seats": [{}] * 4}).encode()
    token = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
    request = urllib.request.Request(f"http://127.0.0.1:{port}/api/tables", body, token)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
        return str(json.load(answer)["id"])


async def visit(phone: BrowserContext, link: SlowLink, address: str) -> tuple[float, int, int]:
    """Seconds until the join screen, and the requests and bytes of the whole visit."""
    link.requests = link.received = 0
    page = await phone.new_page()
    await page.goto(address, wait_until="commit")
    seconds = await page.evaluate(SHOWN) / 1000
    await asyncio.sleep(2)
    await page.close()
    return seconds, link.requests, link.received


async def guest(
    browser: Browser, port: int, loose: bool, language: str
) -> list[tuple[float, int, int]]:
    link = SlowLink(port, loose)
    relay = await asyncio.start_server(link.carry, "127.0.0.1", 0)
    address = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}/t/{new_lobby(port)}"
    phone = await browser.new_context(
        viewport={"width": 390, "height": 664}, has_touch=True, locale=language
    )
    visits = [await visit(phone, link, address), await visit(phone, link, address)]
    await phone.close()
    relay.close()
    return visits


async def compare(port: int, rounds: int, languages: list[str]) -> None:
    async with async_playwright() as playwright:
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        browser = await playwright.chromium.launch(executable_path=program)
        ways = [(f"As served, {code}", False, code) for code in languages]
        for name, loose, code in [*ways, ("File by file, en", True, "en")]:
            guests = [await guest(browser, port, loose, code) for _ in range(rounds)]
            for which, visits in zip(("first", "return"), zip(*guests, strict=True), strict=True):
                seconds, requests, sizes = zip(*visits, strict=True)
                print(
                    f"{name:16} {which:6} visit: {statistics.median(seconds):.2f} s "
                    f"({min(seconds):.2f} to {max(seconds):.2f}), {max(requests)} requests, "
                    f"{max(sizes) / 1000:.0f} kB"
                )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--languages", nargs="+", default=list(languages()))
    options = parser.parse_args()
    with fireside_server() as (_, port):
        asyncio.run(compare(port, options.rounds, options.languages))


if __name__ == "__main__":
    main()
