"""Chromium 112, the oldest that the page claims, as Qt's WebEngine 6.6.3 has it."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.server.running import eventually, free_port

# `.ci/run` installs it here.
QT = Path(__file__).parents[2] / ".venv" / "qt"

_WINDOW = """
import sys
from PySide6.QtWebEngineCore import QWebEnginePage, QWebEngineProfile
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication

application = QApplication(["oldest"])
profile = QWebEngineProfile("oldest")
profile.setPersistentStoragePath(sys.argv[1])
profile.setCachePath(sys.argv[1])
view = QWebEngineView()
view.setPage(QWebEnginePage(profile, view))
view.loadFinished.connect(lambda _: print("Loaded", flush=True))
view.resize(360, 640)
view.load("about:blank")
view.show()
application.exec()
"""


@contextmanager
def oldest_page(chromium, folder):
    """Its one tab, driven through Playwright's `chromium`."""
    if not (QT / "PySide6").is_dir():
        stop = pytest.fail if os.environ.get("FIRESIDE_REQUIRE_ALL") == "1" else pytest.skip
        stop(f"PySide6 6.6.3.1 is not installed in {QT}")
    flags = "--disable-gpu --disable-background-networking --force-prefers-reduced-motion"
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    settings = {
        "PYTHONPATH": str(QT),
        "QT_QPA_PLATFORM": "offscreen",
        "QTWEBENGINE_REMOTE_DEBUGGING": f"127.0.0.1:{free_port()}",
        "QTWEBENGINE_CHROMIUM_FLAGS": f"{flags} --no-sandbox" if as_root else flags,
    }
    log = folder / "log"
    # Without site-packages, since this Qt cannot use the NumPy that is there.
    command = [sys.executable, "-S", "-c", _WINDOW, str(folder)]
    with (
        log.open("w") as output,
        subprocess.Popen(command, env=os.environ | settings, stdout=output, stderr=output) as qt,
    ):
        try:
            eventually(lambda: "Loaded" in log.read_text() or qt.poll() is not None)
            assert qt.poll() is None, log.read_text()
            address = re.search(r"ws://\S+", log.read_text())[0]
            browser = chromium.connect_over_cdp(address, no_defaults=True)
            [page] = browser.contexts[0].pages
            assert "Chrome/112." in page.evaluate("navigator.userAgent")
            yield page
            browser.close()
        finally:
            qt.kill()
