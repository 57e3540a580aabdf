"""The user's own `cloudflared`: finding it, running a quick tunnel, and reading what it prints."""

import asyncio
import os
import platform
import re
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

from fireside.core.errors import InputError
from fireside.core.i18n import tr

# Errors name api.trycloudflare.com, which is not the tunnel.
ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?=\s)")
# A quick tunnel has just one connection. Older releases print the second form.
CONNECTED = re.compile(r" INF (Registered tunnel connection|Connection \S+ registered)")
DISCONNECTED = re.compile(
    r" (INF|WRN|ERR) (Retrying connection|Connection terminated|Unregistered tunnel connection)"
)
# Cloudflare has dropped the tunnel, as after a long sleep, and cloudflared would retry for ever.
FORGOTTEN = re.compile(r" (WRN|ERR) Register tunnel error .*Unauthorized")

_RELEASES = "https://github.com/cloudflare/cloudflared/releases"
_LONGEST_LINE = 2000


def find_cloudflared() -> str:
    folders = [*os.get_exec_path(), *_installers_folders()]
    if found := shutil.which("cloudflared", path=os.pathsep.join(folders)):
        return found
    needed = tr("Inviting over the internet needs Cloudflare's free program cloudflared.")
    raise InputError(f"{needed} {_how_to_get()}")


def _installers_folders() -> list[str]:
    """Where installers put it. A server that is already running would not see a new PATH."""
    if platform.system() == "Darwin":
        return ["/usr/local/bin", "/opt/homebrew/bin"]
    on_windows = {
        "PROGRAMFILES(X86)": "cloudflared",
        "PROGRAMFILES": "cloudflared",
        "LOCALAPPDATA": "Microsoft/WinGet/Links",
    }
    return [str(Path(os.environ[k], within)) for k, within in on_windows.items() if k in os.environ]


def _how_to_get() -> str:
    """Advice on installing it, with the right one of the dozens of files if that is known."""
    chip = "arm64" if platform.machine() == "arm64" else "amd64"
    installers = {"Windows": "windows-amd64.msi", "Darwin": f"{chip}.pkg"}
    if installer := installers.get(platform.system()):
        url = f"{_RELEASES}/latest/download/cloudflared-{installer}"
        # Translators: The page shows {url} as a link that reads "its installer".
        return tr("Download {url} and open it. Then try again.", url=url)
    # Translators: The page shows {url} as a link that reads "its download page".
    return tr("Get it from {url} and put it on the PATH. Then try again.", url=_RELEASES)


class Cloudflared:
    """One run of it. It has a thread, since Windows' selector loop cannot read a pipe."""

    def __init__(self, program: str, port: int) -> None:
        # What it prints, and then None.
        self.lines: asyncio.Queue[str | None] = asyncio.Queue()
        # The user's own settings could publish some other service, or silence the log.
        command = [program, "tunnel", "--config", os.devnull, "--no-autoupdate"]
        # A quick tunnel would otherwise try only QUIC, which needs UDP. Many networks block that.
        command += ["--protocol", "http2", "--url", f"http://127.0.0.1:{port}"]
        settings = {k: v for k, v in os.environ.items() if not k.startswith("TUNNEL_")}
        self._watchdog = subprocess.Popen(
            [sys.executable, "-I", "-S", str(Path(__file__).with_name("watchdog.py")), *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=settings,
            # Out of Ctrl-C's way, so that visitors are told of the stop before the tunnel goes.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._read, args=[asyncio.get_running_loop()], daemon=True).start()

    async def end(self) -> None:
        assert self._watchdog.stdin is not None
        self._watchdog.stdin.close()
        await asyncio.to_thread(self._watchdog.wait)

    def _read(self, loop: asyncio.AbstractEventLoop) -> None:
        assert self._watchdog.stdout is not None
        # The loop may have closed.
        with suppress(RuntimeError), self._watchdog.stdout as output:
            while line := output.readline(_LONGEST_LINE):
                loop.call_soon_threadsafe(self.lines.put_nowait, line.decode(errors="replace"))
            loop.call_soon_threadsafe(self.lines.put_nowait, None)


def complaint_in(line: str) -> str | None:
    """The error in a line of its output, if any. A fatal one may have no time or level."""
    text = re.sub(r"^\S+ (ERR|FTL) ", "", line)
    if re.match(r"\S+ (DBG|INF|WRN) ", text) or f"{os.devnull} was empty" in text:
        return None
    # One visitor's failed request is not the tunnel's fault, and its address may hold a join code.
    if re.search(r" (dest|originService)=", text):
        return None
    return "".join(filter(str.isprintable, text))[:200].strip() or None
