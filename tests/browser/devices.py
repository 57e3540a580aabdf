"""Sparing each test a new browser context, and the page's files."""

from collections import defaultdict


class Devices:
    """Browser contexts, which are handed on from test to test for the sake of their caches."""

    def __init__(self, browser, scale=1):
        self._browser = browser
        self._scale = scale
        self._spare = defaultdict(list)
        self._lent = []

    def lend(self, url, has_touch, stored):
        """A context with no cookies, and only this in its `localStorage`."""
        spare = self._spare[url, has_touch]
        keeper = spare.pop() if spare else self._new_keeper(url, has_touch)
        keeper.context.clear_cookies()
        keeper.evaluate(
            "stored => { localStorage.clear(); Object.assign(localStorage, stored) }", stored
        )
        self._lent.append((keeper, spare))
        return keeper.context

    def take_back(self):
        while self._lent:
            keeper, spare = self._lent.pop()
            # Playwright cannot give a context its true clock back.
            if keeper.evaluate("Date.name") != "Date":
                keeper.context.close()
                continue
            for page in keeper.context.pages[1:]:
                page.close()
            spare.append(keeper)

    def _new_keeper(self, url, has_touch):
        """An idle tab, through which the context's storage can be reached."""
        keeper = self._browser.new_context(
            base_url=url, has_touch=has_touch, device_scale_factor=self._scale
        ).new_page()
        keeper.goto("/static/art/icon.svg")
        return keeper
