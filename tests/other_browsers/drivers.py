"""Firefox and WebKit, driven by Selenium. Playwright can drive only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

ROOT = Path(__file__).parents[2]
# WebKitGTK's window goes no narrower than about 447 px.
SIZES = {"firefox": (360, 560), "webkit": (450, 560)}

# Nothing may leave the machine.
_QUIET_FIREFOX = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.forceResolve": "127.0.0.1",
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}


def _program(*names):
    path = os.pathsep.join([os.environ["PATH"], str(ROOT / ".venv" / "gecko" / "bin")])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    if found is None:
        stop = pytest.fail if os.environ.get("FIRESIDE_REQUIRE_ALL") == "1" else pytest.skip
        stop(f"{names[0]} is not installed")
    return found


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    for name, value in (_QUIET_FIREFOX | {"ui.prefersReducedMotion": 1}).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver"))) as driver:
        width, height = SIZES["firefox"]
        driver.browsing_context.set_viewport(
            context=driver.current_window_handle, viewport={"width": width, "height": height}
        )
        yield driver


@contextmanager
def webkit(settings_folder):
    driver_path = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    # GTK's switch is what WebKit takes for reduced motion, which stills the flames.
    (settings_folder / "gtk-3.0").mkdir()
    (settings_folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
    with _screen() as display:
        own = {"DISPLAY": display, "XDG_CONFIG_HOME": str(settings_folder), "NO_AT_BRIDGE": "1"}
        service = webdriver.WebKitGTKService(driver_path, env=os.environ | own)
        with webdriver.WebKitGTK(options=options, service=service) as driver:
            frame = driver.execute_script("return outerHeight - innerHeight")
            driver.set_window_size(SIZES["webkit"][0], SIZES["webkit"][1] + frame)
            yield driver


@contextmanager
def _screen():
    command = [
        _program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "900x900x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
